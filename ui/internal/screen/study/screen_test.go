package study

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/screen"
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
	if got := s.screen.Headline(); got != "Ann – Bo" {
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
	s.goTo(screen.Analyse{Start: board.Start(board.Standard)})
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
	s.goTo(screen.StudyGame{Game: s.game, At: after(t, "e4 c5").Hash()})
	s.wantAt("e4 c5")
	s.goTo(screen.Study)
	s.wantAt("e4 c5")
	s.goTo(screen.StudyGame{Game: s.game, At: after(t, "e4 e5").Hash()})
	s.wantAt("")
}

func TestABlankBoardJoinsTheLibraryWithItsFirstMove(t *testing.T) {
	s := openGame(t, annotated)
	s.goTo(screen.Analyse{Start: board.Start(board.Standard)})
	s.WantWords(text.Get("study.analysis"), text.Get("study.no-moves"))
	s.Drag("d2", "d4")
	s.WantNoWords(text.Get("study.no-moves"))
	s.screen.cursor.study.Save()
	if s.screen.cursor.study.Ref().IsZero() {
		t.Error("the board was not saved")
	}
}

func TestCopyingAndPlayingOn(t *testing.T) {
	s := openGame(t, annotated)
	s.keys(fyne.KeyRight)
	clipboard, want := fyne.CurrentApp().Clipboard(), after(t, "e4").FEN()
	s.screen.commands().CopyFEN.Run()
	if clipboard.Content() != want {
		t.Errorf("copied %q, want %q", clipboard.Content(), want)
	}
	s.WantWords(text.Get("study.copied-fen"))
	s.typeComment("Unfinished")
	s.screen.commands().CopyPGN.Run()
	if !strings.Contains(clipboard.Content(), "Unfinished") {
		t.Errorf("copied %q", clipboard.Content())
	}
	s.screen.commands().PlayFrom.Run()
	if route := s.ComeBack(); route != (screen.PlayFrom{Position: *after(t, "e4")}) {
		t.Errorf("went to %v", route)
	}
}

func TestNoGameStartsFromMate(t *testing.T) {
	s := openGame(t, "1. f3 e5 2. g4 Qh4# 0-1")
	s.keys(fyne.KeyEnd)
	if s.screen.commands().PlayFrom.Enabled() {
		t.Error("Play from here is offered")
	}
}

func TestEveryTagCanBeSeen(t *testing.T) {
	s := openGame(t, annotated)
	s.screen.commands().Tags.Run()
	s.WantWords("Annotator", "Cy", "WhiteElo")
}

func TestFlipTurnsThePictureToo(t *testing.T) {
	s := openGame(t, annotated)
	s.Press("action.flip")
	if s.screen.board.Still().Bottom != board.Black {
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
	before := s.screen.cursor
	s.PressLabel("Ann 2100 – Bo")
	if now := s.screen.cursor; now == before || now.study.Ref() != s.game {
		t.Errorf("opened %v", now.study.Ref())
	}
	s.wantAt("e4")
	s.Fill("explorer.player", "bo")
	s.waitForWords("1 game")
	s.Choose(text.Get("explorer.as-white"))
	s.waitForWords(text.Get("explorer.empty-player"))
}

func TestATallWindowShowsMovesAndExplorerTogether(t *testing.T) {
	s := openGame(t, annotated)
	s.WantNoWords(text.Get("explorer.searching"))
	s.screen.Window.Resize(fyne.NewSize(1600, 1000))
	s.waitForWords("1 game")
	s.WantWords("!?")
	s.WantNoWords(text.Get("study.explorer"))
}
