package play

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/remote"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

func (d driver) chooseAnotherComputer() {
	d.t.Helper()
	uitest.VisibleIn[*controls.Check](d.screen.board.Content)[0].SetChecked(true)
}

func friendNamed(t *testing.T, name string) *apptest.Program {
	friend := apptest.Open(t, t.TempDir())
	apptest.Must(t, friend.SetName(name))
	return friend
}

// hosting returns a window that has White against Ben, after some moves.
func hosting(t *testing.T, moves ...string) (driver, *apptest.Program) {
	t.Helper()
	d, ben := launch(t, t.TempDir()), friendNamed(t, "Ben")
	d.PressLabel(text.Rules(board.Standard))
	d.chooseAnotherComputer()
	d.Fill("remote.name-hint", "Ann")
	d.Choose(text.Allowance(clock.Presets()[0]))
	d.Press("action.start")
	d.WantWords(d.Remote.Status().Code.Grouped(), text.Get("remote.nobody-yet"))
	ben.Join(d.Program)
	for i, move := range moves {
		[]*apptest.Program{d.Program, ben}[i%2].Play(move)
		d.Until(ben, func() bool { return d.Room.Record().Len() == ben.Room.Record().Len() })
	}
	return d, ben
}

func (d driver) see(other *apptest.Program, words string) {
	d.t.Helper()
	d.Until(other, func() bool { return d.Says(words) })
}

func TestAPremoveAnswersAFriendsMove(t *testing.T) {
	d, ben := hosting(t, "e4")
	d.Drag("e4", "d5")
	ben.Play("d5")
	d.Until(ben, func() bool { return ben.Room.Record().Len() == 3 })
	d.WantStored(1, "e4 d5 exd5 *")
	ben.WantStored(1, "e4 d5 exd5 *")
	if names := ben.Stored(1).Names; names != (record.Names{"Ann", "Ben"}) {
		t.Errorf("the guest has the names %q", names)
	}
}

func TestOffersAreMadeAndAnsweredInThePanel(t *testing.T) {
	d, ben := hosting(t, "e4", "e5")
	asked := func() bool { _, asked := ben.Remote.Asked(); return asked }
	d.Press("action.undo")
	d.WantWords("You have asked to take back your move.")
	d.Until(ben, asked)
	ben.Remote.Decline()
	d.see(ben, "Ben declines the takeback.")

	apptest.Must(t, ben.TogglePause())
	d.see(ben, "Ben asks for a pause.")
	d.Press("remote.accept")
	d.WantWords(text.Get("remote.paused"))

	d.Press("action.draw")
	d.Press("action.offer-draw")
	d.wantGame("White to move", 2)
	d.Until(ben, func() bool { return ben.Remote.Status().Offer.Kind == remote.Draw })
	ben.OfferDraw(func(err error) { apptest.Must(t, err) })
	d.Until(ben, func() bool { return !ben.Room.Running() })
	d.WantStored(1, "e4 e5 1/2-1/2")
	if !d.screen.Commands().Review.Enabled() {
		t.Error("the finished game cannot be reviewed")
	}

	d.Press("action.rematch")
	d.Until(ben, asked)
	apptest.Must(t, ben.Rematch(ben.Room.Game()))
	d.Until(ben, ben.Room.Running)
	if d.Room.Game().Room != 2 || d.screen.board.Bottom() != board.Black {
		t.Errorf("the rematch is in room %v, with %v at the bottom", d.Room.Game().Room, d.screen.board.Bottom())
	}
}

func TestNoEngineHelpsInASharedGameAndItsClockRunsOutOfSight(t *testing.T) {
	d, _ := hosting(t, "e4", "e5")
	commands := d.screen.Commands()
	if commands.Hint.Enabled() || commands.PlayOn.Enabled() || commands.Review.Enabled() {
		t.Error("an engine is on offer")
	}
	for ply, want := range []bool{false, true, true} {
		moves := record.New(*d.Room.Record().Position(record.Ply(ply)))
		refusal := d.Analyse(library.GameRef{}, review.AnalystFor(d.Settings, moves.Rules()), moves, analysis.Options{Lines: 1})
		d.Analyser.Stop()
		if (refusal == "remote.same-position") != want {
			t.Errorf("an analysis board at ply %d is answered %q", ply, refusal)
		}
	}
	line := func(moves ...string) record.Record {
		game := record.New(board.Start(board.Standard))
		for _, typed := range moves {
			move, err := game.Current().ParseTyped(typed)
			apptest.Must(t, err)
			game, err = game.Play(move.Request())
			apptest.Must(t, err)
		}
		return game
	}
	entered, imported := &library.GameSummary{MadeHere: true}, &library.GameSummary{}
	if d.ReviewRefusal(entered, line("e4", "e5", "Ba6")) == "" || d.ReviewRefusal(imported, line("e4", "e5", "Ba6")) != "" {
		t.Error("a candidate move may be reviewed, or an imported game may not")
	}
	if refusal := d.Analyse(library.GameRef{}, review.AnalystFor(d.Settings, board.Standard), line("e4", "e6", "d4"), analysis.Options{Lines: 1}); refusal != "" {
		t.Errorf("another opening is answered %q", refusal)
	}
	d.Analyser.Stop()
	d.SetVisibility(app.Hidden)
	d.Pass(2 * time.Second)
	if left := d.Room.Clock().Left()[board.White]; left != 58*time.Second {
		t.Errorf("White has %v", left)
	}
}

func TestThePanelSaysWhenTheFriendHasGoneAndTheyComeBackFromGames(t *testing.T) {
	d, ben := hosting(t, "e4", "e5")
	game := ben.Room.Game().ID
	apptest.Must(t, ben.Close())
	d.see(ben, text.Format("remote.left", text.Args{"Name": "Ben"}))
	d.Press("action.undo")
	d.WantWords(text.Get("remote.error.not-connected"))
	d.play("Nf3")

	ben = apptest.Open(t, ben.Config.DataFolder)
	apptest.Must(t, ben.OpenRoom(game))
	d.see(ben, text.Get("remote.paused"))
	ben.WantStored(1, "e4 e5 Nf3 *")
}

func TestJoiningSaysWhatIsWrongAndThenOpensTheGame(t *testing.T) {
	ann, d := friendNamed(t, "Ann"), launch(t, t.TempDir())
	invitation := ann.Host(clock.Control{})
	d.chooseAnotherComputer()
	d.Press("remote.join-room")
	try := func(typed, answer string) {
		t.Helper()
		d.Fill("join.code-hint", typed)
		d.Press("join.join")
		d.see(ann, answer)
	}
	try("123456", text.Get("join.pick"))
	try("10.0.0.2/123456", text.Explain(&remote.InvitationError{Text: "10.0.0.2/123456"}))
	wrong := invitation
	wrong.Code = invitation.Code[:5] + map[bool]remote.Code{true: "1", false: "0"}[invitation.Code[5] == '0']
	try(wrong.String(), text.Get("remote.reason.wrong-code"))

	d.Current().(*joiner).rooms.update([]remote.NearbyRoom{nearbyRoom("Ann", invitation, ann)})
	try(invitation.Code.Grouped(), text.Get("remote.connected"))
	if d.Current() != d.screen || d.screen.board.Bottom() != board.Black || !d.Says("Ann") {
		t.Errorf("the window shows %q", uitest.WordsIn(d.Front()))
	}
}

func nearbyRoom(name string, invitation remote.Invitation, host *apptest.Program) (room remote.NearbyRoom) {
	room.Name, room.Share, room.Version, room.Open, room.Addresses = name, host.Room.Link().Share, remote.Version, true, invitation.Addresses
	return room
}

func TestAWatcherCanDoNothingToTheGame(t *testing.T) {
	ann, ben, d := friendNamed(t, "Ann"), friendNamed(t, "Ben"), launch(t, t.TempDir())
	ann.Host(clock.Even(clock.Presets()[0]))
	ben.Join(ann)
	d.Join(ann)
	ann.Play("e4")
	d.Until(ann, func() bool { return d.Room.Record().Len() == 1 })
	d.Drag("e7", "e5")
	commands := d.screen.Commands()
	for _, command := range []controls.Command{commands.Undo, commands.Hint, commands.Resign, commands.Draw, commands.Pause, commands.Rematch} {
		if command.Enabled() {
			t.Error("a watcher has a player's command")
		}
	}
	d.WantWords("Ann", "Ben", text.Get("remote.watching"))
	d.WantStored(1, "e4 *")
	if d.screen.board.View().Premove != 0 {
		t.Error("a watcher has made a premove")
	}
}

func TestTheHostChoosesAColourAndCopiesTheInvitation(t *testing.T) {
	d := launch(t, t.TempDir())
	d.chooseAnotherComputer()
	d.screen.changeSettings(func(chosen *settings.Settings) { chosen.Opponent.Colour = settings.AsBlack })
	if d.Remote.Status().Active() {
		t.Fatal("the network is in use before Start")
	}
	d.Press("action.start")
	d.Press("remote.copy")
	invitation, err := remote.ParseInvitation(fyne.CurrentApp().Clipboard().Content())
	if err != nil || invitation.Code != d.Remote.Status().Code || !d.Room.OpponentToMove() {
		t.Errorf("the invitation is %v, %v", invitation, err)
	}
	d.Press("action.end")
	if d.Remote.Status().Active() {
		t.Error("the network is in use after End")
	}
}

func TestARoomStaysListedThroughLostAnswers(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	list, rooms := newNearbyList(func() {}), make([]remote.NearbyRoom, 2)
	rooms[0].Share, rooms[1].Share, rooms[0].Addresses, rooms[1].Addresses = "A", "B", []string{"10.0.0.1:1"}, []string{"10.0.0.2:1"}
	list.update(rooms)
	if _, chosen := list.chosenRoom(); chosen {
		t.Error("one of two rooms was chosen unasked")
	}
	for misses := 1; misses <= missesAllowed+1; misses++ {
		list.update(rooms[1:])
		if gone := len(list.rows) == 1; gone != (misses > missesAllowed) {
			t.Errorf("after %d misses there are %d rows", misses, len(list.rows))
		}
	}
}
