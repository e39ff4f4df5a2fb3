package study

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

func TestTheHeaderAndThePlayersFollowTheGame(t *testing.T) {
	s := openGame(t, annotated)
	s.WantWords("Club *final*", "1-0 · 2019-01-20 · Standard", "Ann", "2100", "Bo")
	s.keys(fyne.KeyRight, fyne.KeyRight)
	s.WantWords("3:00")
	s.waitForWords("Sicilian Defense")
	s.keys(fyne.KeyRight)
	s.WantWords("2:41")
	if got := s.Headline(); got != "Ann – Bo" {
		t.Errorf("the headline is %q", got)
	}
}

func TestAVariantThatIsNotPlayedGoesByItsName(t *testing.T) {
	s := openGame(t, `[Variant "Atomic"] 1. e4 *`)
	s.WantWords("Atomic")
	s.WantNoWords("Standard")
}

func TestOnlyADamagedGameSaysSo(t *testing.T) {
	s := openGame(t, "1. d4 d5 2. Kd3 *")
	s.WantWords(text.Get("study.damaged"))
	s.Show(s.library.Analyse(board.Start(board.Standard)), 0)
	s.WantNoWords(text.Get("study.damaged"))
}

func TestKeysStepAndChooseAmongAlternatives(t *testing.T) {
	s := openGame(t, annotated)
	for _, step := range []struct {
		key fyne.KeyName
		at  string
	}{
		{fyne.KeyLeft, ""}, {fyne.KeyDown, ""}, {fyne.KeyEnd, "e4 c5 Nf3"}, {fyne.KeyRight, "e4 c5 Nf3"}, {fyne.KeyLeft, "e4 c5"},
		{fyne.KeyDown, "e4 e5"}, {fyne.KeyRight, "e4 e5 Nf3"}, {fyne.KeyDown, "e4 e6"}, {fyne.KeyDown, "e4 e6"},
		{fyne.KeyUp, "e4 e5"}, {fyne.KeyHome, ""},
	} {
		s.Key(step.key)
		s.wantAt(step.at)
	}
	s.Board().Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -25}})
	s.wantAt("e4")
}

func TestShowFindsAPositionOnTheMainLine(t *testing.T) {
	s := openGame(t, annotated)
	s.Show(s.reopen(), after(t, "e4 c5").Hash())
	s.wantAt("e4 c5")
	s.Show(s.Study(), 0)
	s.wantAt("e4 c5")
	s.Show(s.reopen(), after(t, "e4 e5").Hash())
	s.wantAt("")
}

func TestABlankBoardJoinsTheLibraryWithItsFirstMove(t *testing.T) {
	s := openGame(t, annotated)
	s.Show(s.library.Analyse(board.Start(board.Standard)), 0)
	s.WantWords(text.Get("study.analysis"), text.Get("study.no-moves"))
	s.Drag("d2", "d4")
	s.WantNoWords(text.Get("study.no-moves"))
	s.Save()
	if s.Study().ID() == 0 {
		t.Error("the board was not saved")
	}
}

func TestCopyingAndPlayingOn(t *testing.T) {
	s := openGame(t, annotated)
	s.keys(fyne.KeyRight)
	clipboard, want := fyne.CurrentApp().Clipboard(), after(t, "e4").FEN()
	s.Commands().CopyFEN.Run()
	if clipboard.Content() != want {
		t.Errorf("copied %q, want %q", clipboard.Content(), want)
	}
	s.WantWords(text.Get("study.copied-fen"))
	s.typeComment("Unfinished")
	s.Commands().CopyPGN.Run()
	if !strings.Contains(clipboard.Content(), "Unfinished") {
		t.Errorf("copied %q", clipboard.Content())
	}
	s.Commands().PlayFrom.Run()
	if len(s.begun) != 1 || s.begun[0].FEN() != want {
		t.Errorf("began %v", s.begun)
	}
}

func TestNoGameStartsFromMate(t *testing.T) {
	s := openGame(t, "1. f3 e5 2. g4 Qh4# 0-1")
	s.keys(fyne.KeyEnd)
	if s.Commands().PlayFrom.Possible() {
		t.Error("Play from here is offered")
	}
}

func TestEveryTagCanBeSeen(t *testing.T) {
	s := openGame(t, annotated)
	s.Commands().Tags.Run()
	s.WantWords("Annotator", "Cy", "WhiteElo")
}

func TestFlipTurnsThePictureToo(t *testing.T) {
	s := openGame(t, annotated)
	s.Press("action.flip")
	if s.Still().Bottom != board.Black {
		t.Error("White is still at the bottom")
	}
}

func TestTheExplorerPlaysMovesAndOpensGames(t *testing.T) {
	s := openGame(t, annotated)
	s.Press("study.explorer")
	s.waitForWords("1 game")
	s.PressLabel("e4")
	s.wantAt("e4")
	s.waitForWords("c5")
	s.PressLabel("Ann 2100 – Bo")
	if len(s.opened) != 1 || s.opened[0].ID != s.Study().ID() {
		t.Errorf("opened %v", s.opened)
	}
	s.Fill("explorer.player", "bo")
	s.waitForWords("1 game")
	s.Choose(text.Get("explorer.as-white"))
	s.waitForWords(text.Get("explorer.empty-player"))
}

func TestATallWindowShowsMovesAndExplorerTogether(t *testing.T) {
	s := openGame(t, annotated)
	s.WantNoWords(text.Get("explorer.searching"))
	s.window.Resize(fyne.NewSize(1600, 1000))
	s.waitForWords("1 game")
	s.WantWords("!?")
	s.WantNoWords(text.Get("study.explorer"))
}
