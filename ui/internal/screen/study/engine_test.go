package study

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

func (s *student) waitForLines() {
	s.t.Helper()
	s.waitFor(func() bool { return !s.Analyser.Result().Thinking })
	if result := s.Analyser.Result(); len(result.Lines) != 3 {
		s.t.Fatalf("the engine gave %d lines, and the error %v", len(result.Lines), result.Err)
	}
}

func TestTheEngineShowsLinesAndArrowsThatAreNotStored(t *testing.T) {
	s := openGame(t, scholars)
	s.goToMove(6)
	s.Press("analysis.switch")
	s.waitForLines()
	s.WantWords("Built-in engine", "#1", "4. Qxf7#")
	if arrows := s.Board().Advice().Moves; len(arrows) != 1 || s.screen.Position().SAN(arrows[0]) != "Qxf7#" || !s.screen.bar.Visible() {
		t.Errorf("the arrows are %v, and the bar's visibility is %v", arrows, s.screen.bar.Visible())
	}
	s.screen.keepShapes()
	if strings.Contains(s.stored(), "%cal") {
		t.Errorf("an arrow was stored: %s", s.stored())
	}
	if !settings.Open(s.Config.DataFolder).Current().Analysis {
		t.Error("the switch was not remembered")
	}

	s.Key(fyne.KeyRight)
	s.WantWords("White wins")
	s.screen.TypedRune('l')
	if s.Says("Built-in engine") || s.screen.bar.Visible() || len(s.Board().Advice().Moves) > 0 {
		t.Error("the key left the engine on show")
	}
}

func TestAClickInALinePlaysItAsOneEdit(t *testing.T) {
	s := openGame(t, scholars)
	s.goToMove(5)
	s.screen.TypedRune('l')
	s.waitForLines()
	before, position, line := s.stored(), *s.screen.Position(), s.Analyser.Result().Lines[0].Moves
	position.PlayUnchecked(line[0])
	s.PressLabel(text.Numbered(&position, line[1]))
	position.PlayUnchecked(line[1])
	if s.screen.Position().FEN() != position.FEN() {
		t.Errorf("the board shows %s, want %s", s.screen.Position().FEN(), position.FEN())
	}
	s.wantStored("(3... ")
	s.screen.Commands().Undo.Do()
	if s.stored() != before {
		t.Errorf("one Undo left %s", s.stored())
	}
}

func TestTheEngineStopsOutOfSightAndStartsAfterANullMove(t *testing.T) {
	s := openGame(t, "1. e4 -- 2. d4 *\n")
	s.Key(fyne.KeyEnd)
	s.screen.TypedRune('l')
	s.waitForLines()
	if got := s.Analyser.Result().Game.Current().FEN(); got != s.screen.Position().FEN() {
		t.Errorf("the engine was given %s", got)
	}
	s.goTo(screen.Games)
	s.SettingsChanged.Publish()
	if s.Analyser.Result().Game.Exists() {
		t.Error("the engine works out of sight")
	}
}

func TestAnEngineThatFailsSaysWhy(t *testing.T) {
	s := openGame(t, scholars)
	apptest.Must(t, s.Settings.AddEngine(settings.Engine{Name: "Gone", Rules: board.AllRules(), Path: filepath.Join(s.Config.DataFolder, "gone-engine")}))
	apptest.Must(t, s.Settings.Update(func(chosen *settings.Settings) { chosen.AnalysisEngine = "Gone" }))
	s.screen.TypedRune('l')
	s.waitForWords("gone-engine")
	apptest.Must(t, s.Settings.UpdateEngine(settings.Engine{Name: "Gone", Rules: board.AllRules(), Path: ucitest.File(t, ucitest.Healthy)}))
	s.Press("analysis.restart")
	s.waitForLines()
	s.WantNoWords("gone-engine")
}

func TestTheEngineIsChosenAtItsName(t *testing.T) {
	s := openGame(t, scholars)
	for name, rules := range map[string]board.Rules{"Gone": board.Standard, "Shuffler": board.Chess960} {
		apptest.Must(t, s.Settings.AddEngine(settings.Engine{Name: name, Rules: []board.Rules{rules}, Path: filepath.Join(s.Config.DataFolder, "gone-engine")}))
	}
	offered := func(label string) *fyne.MenuItem {
		items := s.screen.engineMenu().Items
		return items[slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label })]
	}
	s.screen.TypedRune('l')
	if !offered("Built-in engine").Checked || offered("Gone").Checked || offered("Gone").Disabled || !offered("Shuffler").Disabled {
		t.Error("the menu misstates which engine is at work, or which ones could be")
	}
	offered("Gone").Action()
	s.waitForWords("gone-engine")
	if got := settings.Open(s.Config.DataFolder).Current().AnalysisEngine; got != "Gone" {
		t.Errorf("the stored choice is %q", got)
	}

	s.PressLabel("Gone")
	if !s.InDialog() {
		t.Fatal("the name of an engine that has failed opens no menu")
	}
	s.screen.Window.Canvas().Overlays().Top().Hide()
	offered("Built-in engine").Action()
	s.waitForLines()
	offered(text.Get("engines.open")).Action()
	s.WantWords(text.Get("engines.help"))
}

func TestTheEngineCostsTheMovesNoRoomInASmallWindow(t *testing.T) {
	s := openGame(t, scholars)
	s.screen.Window.Resize(fyne.NewSize(740, 570))
	s.goToMove(2)
	before := s.screen.panel.notes.list.Size().Height
	s.screen.TypedRune('l')
	s.waitForLines()
	if got := s.screen.panel.notes.list.Size().Height; got < before {
		t.Errorf("the moves shrank from %v to %v", before, got)
	}
	if !slices.ContainsFunc(s.screen.moreMenu().Items, func(item *fyne.MenuItem) bool { return item.Label == text.Get("review.game") && !item.Disabled }) {
		t.Error("a review is out of reach")
	}
}

func TestAGameInProgressGetsNoHelp(t *testing.T) {
	s := openReviewed(t)
	apptest.Must(t, s.Room.PlayOn(store.Game{Record: s.screen.review.mainLine, Players: record.Against(record.AtLevel(1), board.Black)}, 6))
	room := s.Room.Game()
	s.screen.TypedRune('l')
	s.WantWords(text.Get("analysis.in-progress"))
	if s.Analyser.Result().Game.Exists() {
		t.Error("the engine works on another game meanwhile")
	}

	apptest.Must(t, s.Library.SaveReview(library.RoomRef(room.ID), s.screen.review.account.Review))
	s.goTo(screen.StudyGame{Game: library.RoomRef(room.ID)})
	s.goToMove(6)
	s.screen.showReview()
	s.WantWords(text.Get("analysis.in-progress"), text.Get("review.in-progress"), "You", "Computer, level 1", text.ListedRoom(room.Room))
	if s.Analyser.Result().Game.Exists() || s.Says("Blunder") || strings.Contains(s.screen.pgn(), "%eval") {
		t.Errorf("the screen says %q", uitest.WordsIn(s.Front()))
	}
}

func TestASmallWindowShowsOneLineBesideAReview(t *testing.T) {
	s := openReviewed(t)
	s.screen.Window.Resize(fyne.NewSize(740, 570))
	s.screen.TypedRune('l')
	s.waitForLines()
	brief := s.screen.panel.lines.Content.Size().Height
	s.Press("study.moves")
	if full := s.screen.panel.lines.Content.Size().Height; brief >= full {
		t.Errorf("the lines take %v beside the review, and %v beside the notes", brief, full)
	}
}
