package play

import (
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

const testLevel record.Level = 4

func (d driver) chooseComputer(colour text.Key) {
	d.t.Helper()
	d.Press("opponent.computer")
	d.Choose(text.RatingChoice(testLevel.Rating()))
	d.Press(colour)
}

// againstComputer starts a game with the player as White.
func againstComputer(t *testing.T, rules board.Rules) driver {
	t.Helper()
	d := launch(t, t.TempDir())
	d.PressLabel(text.Rules(rules))
	d.chooseComputer("colour.white")
	d.Press("action.start")
	return d
}

// exchange plays moves in turn for the player and the computer.
func (d driver) exchange(moves ...string) {
	d.t.Helper()
	for _, move := range moves {
		if d.Room.ComputerToMove() {
			d.Script.Reply(move)
		} else {
			d.play(move)
		}
	}
}

func (d driver) wantOpponent(want record.Players, bottom board.Color) {
	d.t.Helper()
	if got := d.Room.Players(); got != want || d.screen.board.Bottom() != bottom {
		d.t.Errorf("against %+v with %v at the bottom, want %+v and %v", got, d.screen.board.Bottom(), want, bottom)
	}
}

func TestTheChoiceOfOpponentIsRememberedAndBlackTurnsTheBoard(t *testing.T) {
	folder := t.TempDir()
	d := launch(t, folder)
	d.WantNoWords(text.Get("options.level"))
	d.chooseComputer("colour.black")

	d = launch(t, folder)
	d.Press("action.start")
	against := record.Against(record.AtLevel(testLevel), board.White)
	d.wantOpponent(against, board.Black)
	d.WantWords(text.Computer(record.AtLevel(testLevel)), text.Strength(testLevel.Rating()), text.Get("header.thinking"))
	d.exchange("e4", "e5")
	d.WantStored(1, "e4 e5 *")

	d.screen.panel.optionsToggle.Press()
	d.Press("opponent.friend")
	d.Press("action.start")
	d.wantOpponent(record.Players{}, board.White)
}

func TestFullStrengthIsOfferedAndRemembered(t *testing.T) {
	folder := t.TempDir()
	d := launch(t, folder)
	d.Press("opponent.computer")
	d.Choose(text.Get("opponent.full"))

	d = launch(t, folder)
	d.Press("action.start")
	d.wantOpponent(record.Against(record.AtRating(record.FullStrength), board.Black), board.White)
	d.WantWords(text.Get("opponent.built-in-full"))
}

func TestARandomColourIsTossedForEachGame(t *testing.T) {
	d := launch(t, t.TempDir())
	d.chooseComputer("colour.random")
	seen := map[board.Color]bool{}
	for range 50 {
		d.Press("action.start")
		_, side := d.Room.Players().Opponent()
		seen[side] = true
		if len(seen) == 2 {
			return
		}
	}
	t.Errorf("the computer only ever had %v", seen)
}

func TestAGameResumesOnTheComputersTurn(t *testing.T) {
	folder := t.TempDir()
	d := launch(t, folder)
	d.chooseComputer("colour.white")
	d.Choose(text.Allowance(clock.Presets()[0]))
	d.Press("action.start")
	d.exchange("e4", "e5", "Nf3")
	apptest.Must(t, d.Room.Close())

	d = launch(t, folder)
	apptest.Must(t, d.Room.Reopen())
	d.Script.Reply("Nc6")
	d.WantStored(1, "e4 e5 Nf3 Nc6 *")
	d.WantWords(text.Get("header.paused"))
}

func TestTwoCopiesPlayOneReply(t *testing.T) {
	folder := t.TempDir()
	first := launch(t, folder)
	first.chooseComputer("colour.black")
	first.Press("action.start")
	second := launch(t, folder)
	apptest.Must(t, second.Room.Reopen())

	first.Script.Reply("e4")
	second.Script.Reply("d4")
	second.WantStored(1, "e4 *")
	second.wantGame(blackToMove, 1)
	if second.Computer.Thinking() || second.Computer.Failure() != nil {
		t.Error("the copy that was behind did not settle on the player's turn")
	}
}

func TestLeavingThePositionStopsTheSearchAndDropsALateReply(t *testing.T) {
	for name, leave := range map[string]func(driver){
		"undo":            func(d driver) { d.Press("action.undo") },
		"end":             func(d driver) { d.Press("action.end") },
		"start":           func(d driver) { d.Press("action.start") },
		"resign":          func(d driver) { d.Press("action.resign"); d.Press("action.resign") },
		"another room":    func(d driver) { d.Seed("d4") },
		"quit":            func(d driver) { apptest.Must(d.t, d.Close()) },
		"undo and repeat": func(d driver) { d.Press("action.undo"); d.play("e4") },
	} {
		t.Run(name, func(t *testing.T) {
			d := againstComputer(t, board.Standard)
			d.play("e4")
			asked := d.Script.Asked()
			late := d.Script.Answer(asked, "e5")
			leave(d)
			before := d.Room.Record().Len()
			late()
			if !asked.IsStopped() || d.Room.Record().Len() != before {
				t.Errorf("stopped: %v; %d plies became %d", asked.IsStopped(), before, d.Room.Record().Len())
			}
		})
	}
}

func TestTheComputerIsGivenTheMovesAndClocksAndWaitsThroughAPause(t *testing.T) {
	d := launch(t, t.TempDir())
	d.chooseComputer("colour.white")
	d.Choose(text.Allowance(clock.Allowance{Base: 3 * time.Minute, Increment: 2 * time.Second}))
	d.Press("action.start")
	d.exchange("e4", "e5", "Nf3")
	asked := d.Script.Asked()
	if len(asked.Game.Moves) != 3 || asked.Limits.Left != d.Room.Clock().Left() || asked.Limits.Increment[board.Black] != 2*time.Second {
		t.Errorf("asked about %d moves with %+v", len(asked.Game.Moves), asked.Limits)
	}
	d.Press("action.pause")
	if !asked.IsStopped() || d.Computer.Thinking() {
		t.Error("the computer thinks on during a pause")
	}
	d.Press("action.unpause")
	d.Script.Reply("Nc6")
	d.wantGame(whiteToMove, 4)
	if d.Computer.Thinking() {
		t.Error("the computer thinks on the player's turn")
	}
}

func TestThePlayerCannotActForTheComputer(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.play("e4")
	d.Click("e7", "e5")
	d.Drag("d7", "d5")
	d.TypeLine("e5")
	d.WantWords(text.Get("opponent.its-turn"))
	d.wantGame(blackToMove, 1)
	d.Press("action.resign")
	d.Press("action.resign")
	d.wantGame("You lost", 1)
}

func TestAReplyDoesNotDisturbThePlayer(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.play("e4")
	d.screen.Commands().Back.Run()
	d.Script.Reply("e5")
	d.WantWords(text.Get("headline.looking-back"))

	d.play("Nf3")
	d.screen.panel.optionsToggle.Press()
	d.Script.Reply("Nc6")
	d.WantWords(text.Get("options.opponent"))
}

func TestRematchPlayOnAndSetUpKeepTheComputer(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.exchange("f3", "e5", "g4", "Qh4")
	d.screen.Commands().Back.Run()
	d.Press("action.play-from-here")
	d.Press("colour.white")
	d.Press("action.start")
	d.Script.Reply("Qh4")
	d.WantStored(2, "f3 e5 g4 Qh4# 0-1")

	d.Press("action.rematch")
	d.wantOpponent(record.Against(record.AtLevel(testLevel), board.White), board.Black)

	position, err := board.ParseFEN(board.Standard, "7k/8/8/8/8/8/R7/K7 b - - 0 1")
	apptest.Must(t, err)
	apptest.Must(t, d.screen.startFrom(position))
	d.Script.Reply("Kg8")
	d.WantStored(4, "Kg8 *")
}

func TestADrawOfferIsAnsweredByTheComputer(t *testing.T) {
	d := againstComputer(t, board.Standard)
	offer := func() {
		d.Press("action.draw")
		d.Press("action.offer-draw")
		d.WantWords(text.Get("opponent.considering"))
	}
	offer()
	d.Script.Judge(false)
	d.WantWords(text.Get("opponent.declined"))
	d.play("e4")
	d.WantNoWords(text.Get("opponent.declined"))
	offer()
	d.Script.Reply("e5")
	d.WantWords(text.Get("opponent.declined"))
	offer()
	d.Script.Judge(true)
	d.wantGame(text.Get("winner.draw"), 2)
}

func TestTheComputerAcceptsADrawThatThePanelOffers(t *testing.T) {
	d := againstComputer(t, board.KingCapture)
	d.exchange("Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8")
	d.Press("action.accept-draw")
	d.wantGame(text.Get("winner.draw"), 8)
}

func TestARunOfResultsSuggestsAnotherLevel(t *testing.T) {
	for loser, want := range map[board.Color]record.Level{board.Black: testLevel + 1, board.White: testLevel - 1} {
		d := againstComputer(t, board.Standard)
		label := text.Format("action.play-level", text.Args{"Level": text.LevelNumber(want)})
		for game := 1; game <= 3; game++ {
			d.Press("action.start")
			d.exchange("e4", "e5")
			apptest.Must(t, d.Room.Resign(loser))
			if suggested := d.Button(label) != nil; suggested != (game == 3) {
				t.Fatalf("after game %d, level %d suggested: %v", game, want, suggested)
			}
		}
		d.PressLabel(label)
		d.wantOpponent(record.Against(record.AtLevel(want), board.White), board.Black)
		if got := d.Settings.Current().Opponent.Strength.Rating(); got != want.Rating() {
			t.Errorf("level %d is remembered, want %d", got, want)
		}
	}
}
