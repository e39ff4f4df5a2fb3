package study

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestTheHeaderAndThePlayersFollowTheGame(t *testing.T) {
	d := openGame(t, annotated)
	d.WantWords("Club *final*", "1-0 · 2019-01-20 · Standard", "Ann", "2100", "Bo")
	d.keys(fyne.KeyRight, fyne.KeyRight)
	d.WantWords("3:00")
	d.waitForWords("Sicilian Defense")
	d.keys(fyne.KeyRight)
	d.WantWords("2:41")
	if got := d.screen.Headline(); got != "Ann – Bo" {
		t.Errorf("the headline is %q", got)
	}
}

func TestAVariantThatIsNotPlayedGoesByItsName(t *testing.T) {
	d := openGame(t, `[Variant "Atomic"] 1. e4 *`)
	d.WantWords("Atomic")
	d.WantNoWords("Standard")
}

func TestOnlyADamagedGameSaysSo(t *testing.T) {
	d := openGame(t, "1. d4 d5 2. Kd3 *")
	d.WantWords(text.Get("study.damaged"))
	d.goTo(screen.Analyse{Start: board.Start(board.Standard)})
	d.WantNoWords(text.Get("study.damaged"))
}

func TestKeysStepAndChooseAmongAlternatives(t *testing.T) {
	d := openGame(t, annotated)
	for _, step := range []struct {
		key fyne.KeyName
		at  string
	}{
		{fyne.KeyLeft, ""}, {fyne.KeyDown, ""}, {fyne.KeyEnd, "e4 c5 Nf3"}, {fyne.KeyRight, "e4 c5 Nf3"}, {fyne.KeyLeft, "e4 c5"},
		{fyne.KeyDown, "e4 e5"}, {fyne.KeyRight, "e4 e5 Nf3"}, {fyne.KeyDown, "e4 e6"}, {fyne.KeyDown, "e4 e6"},
		{fyne.KeyUp, "e4 e5"}, {fyne.KeyHome, ""},
	} {
		d.Key(step.key)
		d.wantAt(step.at)
	}
	d.Board().Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -25}})
	d.wantAt("e4")
}

func TestShowFindsAPositionOnTheMainLine(t *testing.T) {
	d := openGame(t, annotated)
	d.goTo(screen.StudyGame{Game: d.game, At: after(t, "e4 c5").Hash()})
	d.wantAt("e4 c5")
	d.goTo(screen.Study)
	d.wantAt("e4 c5")
	d.goTo(screen.StudyGame{Game: d.game, At: after(t, "e4 e5").Hash()})
	d.wantAt("")
}

func TestABlankBoardSaysHowToBegin(t *testing.T) {
	d := openGame(t, annotated)
	d.goTo(screen.Analyse{Start: board.Start(board.Standard)})
	d.WantWords(text.Get("study.analysis"), text.Get("study.no-moves"))
	d.Drag("d2", "d4")
	d.WantNoWords(text.Get("study.no-moves"))
}

func TestCopyingAndPlayingOn(t *testing.T) {
	d := openGame(t, annotated)
	d.keys(fyne.KeyRight)
	clipboard, want := fyne.CurrentApp().Clipboard(), after(t, "e4").FEN()
	d.screen.commands().CopyFEN.Run()
	if clipboard.Content() != want {
		t.Errorf("copied %q, want %q", clipboard.Content(), want)
	}
	d.WantWords(text.Get("study.copied-fen"))
	d.typeComment("Unfinished")
	d.screen.commands().CopyPGN.Run()
	if !strings.Contains(clipboard.Content(), "Unfinished") {
		t.Errorf("copied %q", clipboard.Content())
	}
	d.screen.commands().PlayFrom.Run()
	if route := d.ComeBack(); route != (screen.PlayFrom{Position: *after(t, "e4")}) {
		t.Errorf("went to %v", route)
	}
}

func TestNoGameStartsFromMate(t *testing.T) {
	d := openGame(t, "1. f3 e5 2. g4 Qh4# 0-1")
	d.keys(fyne.KeyEnd)
	if d.screen.commands().PlayFrom.Enabled() {
		t.Error("Play from here is offered")
	}
}

func TestEveryTagCanBeSeen(t *testing.T) {
	d := openGame(t, annotated)
	d.screen.commands().Tags.Run()
	d.WantWords("Annotator", "Cy", "WhiteElo")
}

func TestFlipTurnsThePictureToo(t *testing.T) {
	d := openGame(t, annotated)
	d.Press("action.flip")
	if d.screen.board.Snapshot().Bottom != board.Black {
		t.Error("White is still at the bottom")
	}
}

func TestTheExplorerPlaysMovesAndOpensGames(t *testing.T) {
	d := openGame(t, annotated)
	d.Press("study.explorer")
	d.waitForWords("1 game")
	d.PressLabel("e4")
	d.wantAt("e4")
	d.waitForWords("c5")
	before := d.screen.cursor
	d.PressLabel("Ann 2100 – Bo")
	if now := d.screen.cursor; now == before || now.study.Ref() != d.game {
		t.Errorf("opened %v", now.study.Ref())
	}
	d.wantAt("e4")
	d.screen.Router.Back()
	if d.screen.cursor != before {
		t.Error("Back did not return to the board")
	}
}

func TestAPlayersPageLeadsToTheirGamesInTheExplorer(t *testing.T) {
	d := openGame(t, annotated)
	d.screen.Router.Go(screen.ExplorePlayer{Name: "Bo", Side: board.Black, Moves: "e2e4"})
	d.wantAt("e4")
	d.waitForWords("1 game")
	d.Choose(text.Get("insights.as-white"))
	d.waitForWords(text.Get("explore.no-match"))
	if d.screen.cursor.study.Kept() || d.screen.board.Bottom() != board.White {
		t.Error("the board is stored, or is seen from the opponent's side")
	}
}

func TestDetailsAreEditedHereOrInGamesWithoutForkingTheGame(t *testing.T) {
	d := openGame(t, annotated)
	d.screen.editDetails()
	d.Fill("details.event-hint", "Spring Cup")
	d.Press("action.save")
	d.WantWords("Spring Cup")

	d.screen.Router.Go(screen.Games)
	_, err := d.Library.SetDetails(library.DetailEdits{d.game: {library.BlackName: "Cy"}}, nil)
	apptest.Must(t, err)
	d.screen.Router.Go(screen.Study)
	d.WantWords("Spring Cup", "Cy")

	apptest.Must(t, d.Library.Remove(d.game))
	d.screen.Router.Go(screen.Study)
	d.WantWords(text.Get("study.analysis"))
}

func TestATallWindowShowsMovesAndExplorerTogether(t *testing.T) {
	d := openGame(t, annotated)
	d.WantNoWords(text.Get("explorer.searching"))
	d.screen.Window.Resize(fyne.NewSize(1200, 1000))
	d.waitForWords("1 game")
	d.WantWords("!?")
	d.WantNoWords(text.Get("study.explorer"))
}

func TestAWideWindowLeavesHalfItsHeightToTheMoves(t *testing.T) {
	d := openReviewed(t)
	for _, size := range []fyne.Size{{Width: 1210, Height: 690}, {Width: 1296, Height: 710}, {Width: 1370, Height: 830}, {Width: 1850, Height: 1020}} {
		d.screen.Window.Resize(size)
		moves, second := d.screen.panel.tabs.moves, d.screen.panel.second.content
		if right := second.Position().X + second.Size().Width; !second.Visible() || right > size.Width || moves.Size().Height < size.Height/2 {
			t.Errorf("%v: the moves are %v high, and the second panel ends at %v", size, moves.Size().Height, right)
		}
	}
}

func TestAGameOpensAtAPly(t *testing.T) {
	d := openGame(t, annotated)
	d.screen.Router.Go(screen.StudyGame{Game: d.game, Ply: 2})
	d.wantAt("e4 c5")
}
