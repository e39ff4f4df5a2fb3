package study

import (
	"errors"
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
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

func (s *student) waitForLines() {
	s.t.Helper()
	s.waitFor(func() bool { return !s.analyser.Result().Thinking })
	if result := s.analyser.Result(); len(result.Lines) != 3 {
		s.t.Fatalf("the engine gave %d lines, and the error %v", len(result.Lines), result.Err)
	}
}

func TestTheEngineShowsLinesAndArrowsThatAreNotStored(t *testing.T) {
	s := openGame(t, scholars)
	s.goToMove(6)
	s.Press("analysis.switch")
	s.waitForLines()
	s.WantWords("Built-in engine", "#1", "4. Qxf7#")
	if arrows := s.Board().Advice().Moves; len(arrows) != 1 || s.Position().SAN(arrows[0]) != "Qxf7#" || !s.bar.Visible() {
		t.Errorf("the arrows are %v, and the bar's visibility is %v", arrows, s.bar.Visible())
	}
	s.keepShapes()
	if strings.Contains(s.stored(), "%cal") {
		t.Errorf("an arrow was stored: %s", s.stored())
	}
	if !settings.Open(s.folder).Current().Analysis {
		t.Error("the switch was not remembered")
	}

	s.Key(fyne.KeyRight)
	s.WantWords("White wins")
	s.TypedRune('l')
	if s.Says("Built-in engine") || s.bar.Visible() || len(s.Board().Advice().Moves) > 0 {
		t.Error("the key left the engine on show")
	}
}

func TestAClickInALinePlaysItAsOneEdit(t *testing.T) {
	s := openGame(t, scholars)
	s.goToMove(5)
	s.TypedRune('l')
	s.waitForLines()
	before, position, line := s.stored(), *s.Position(), s.analyser.Result().Lines[0].Moves
	position.PlayUnchecked(line[0])
	s.PressLabel(text.Numbered(&position, line[1]))
	position.PlayUnchecked(line[1])
	if s.Position().FEN() != position.FEN() {
		t.Errorf("the board shows %s, want %s", s.Position().FEN(), position.FEN())
	}
	s.wantStored("(3... ")
	s.Undo()
	if s.stored() != before {
		t.Errorf("one Undo left %s", s.stored())
	}
}

func TestTheEngineStopsOutOfSightAndStartsAfterANullMove(t *testing.T) {
	s := openGame(t, "1. e4 -- 2. d4 *\n")
	s.Key(fyne.KeyEnd)
	s.TypedRune('l')
	s.waitForLines()
	if got := s.analyser.Result().Game.Current().FEN(); got != s.Position().FEN() {
		t.Errorf("the engine was given %s", got)
	}
	s.Leave()
	s.SettingsChanged()
	if s.analyser.Result().Game.Exists() {
		t.Error("the engine works out of sight")
	}
}

func TestAnEngineThatFailsSaysWhy(t *testing.T) {
	s := openGame(t, scholars)
	uitest.Must(t, s.config.Settings.AddEngine(settings.Engine{Name: "Gone", Rules: board.AllRules(), Path: filepath.Join(s.folder, "gone-engine")}))
	uitest.Must(t, s.config.Settings.Update(func(chosen *settings.Settings) { chosen.Analyst = "Gone" }))
	s.TypedRune('l')
	s.waitForWords("gone-engine")
	uitest.Must(t, s.config.Settings.RemoveEngine("Gone"))
	s.Press("analysis.restart")
	s.waitForLines()
	s.WantNoWords("gone-engine")
}

func TestTheEngineIsChosenAtItsName(t *testing.T) {
	s := openGame(t, scholars)
	for name, rules := range map[string]board.Rules{"Gone": board.Standard, "Shuffler": board.Chess960} {
		uitest.Must(t, s.config.Settings.AddEngine(settings.Engine{Name: name, Rules: []board.Rules{rules}, Path: filepath.Join(s.folder, "gone-engine")}))
	}
	offered := func(label string) *fyne.MenuItem {
		items := s.engineMenu().Items
		return items[slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label })]
	}
	s.TypedRune('l')
	if !offered("Built-in engine").Checked || offered("Gone").Checked || offered("Gone").Disabled || !offered("Shuffler").Disabled {
		t.Error("the menu misstates which engine is at work, or which ones could be")
	}
	offered("Gone").Action()
	s.waitForWords("gone-engine")
	if got := settings.Open(s.folder).Current().Analyst; got != "Gone" {
		t.Errorf("the stored choice is %q", got)
	}

	s.PressLabel("Gone")
	if !s.InDialog() {
		t.Fatal("the name of an engine that has failed opens no menu")
	}
	s.window.Canvas().Overlays().Top().Hide()
	offered("Built-in engine").Action()
	s.waitForLines()
	offered(text.Get("engines.open")).Action()
	s.WantWords(text.Get("engines.help"))
}

func TestTheEngineCostsTheMovesNoRoomInASmallWindow(t *testing.T) {
	s := openGame(t, scholars)
	s.window.Resize(fyne.NewSize(740, 570))
	s.goToMove(2)
	before := s.panel.notes.list.Size().Height
	s.TypedRune('l')
	s.waitForLines()
	if got := s.panel.notes.list.Size().Height; got < before {
		t.Errorf("the moves shrank from %v to %v", before, got)
	}
	if !slices.ContainsFunc(s.moreMenu().Items, func(item *fyne.MenuItem) bool { return item.Label == text.Get("review.game") && !item.Disabled }) {
		t.Error("a review is out of reach")
	}
}

func TestAGameInProgressGetsNoHelp(t *testing.T) {
	s := openReviewed(t)
	room := store.Game{ID: store.NewID(), Record: s.review.mainLine, Opponent: record.Opponent{Level: 1, Side: board.Black}}
	s.playing = room.ID
	s.TypedRune('l')
	s.WantWords(text.Get("analysis.in-progress"))
	if s.analyser.Result().Game.Exists() {
		t.Error("the engine works on another game meanwhile")
	}

	opened, err := s.config.Library.OpenRoom(room)
	err = errors.Join(err, s.config.Library.SaveReview(library.SubjectOf(room), s.review.account.Review))
	if err != nil {
		t.Fatal(err)
	}
	s.Show(opened, 0)
	s.goToMove(6)
	s.Review()
	s.WantWords(text.Get("analysis.in-progress"), text.Get("review.in-progress"), "You", "Computer, level 1", text.ListedRoom(room.Room))
	if s.analyser.Result().Game.Exists() || s.Says("Blunder") || strings.Contains(s.PGN(), "%eval") {
		t.Errorf("the screen says %q", uitest.WordsIn(s.Front()))
	}
}

func TestASmallWindowShowsOneLineBesideAReview(t *testing.T) {
	s := openReviewed(t)
	s.window.Resize(fyne.NewSize(740, 570))
	s.TypedRune('l')
	s.waitForLines()
	brief := s.panel.lines.Content.Size().Height
	s.Press("study.moves")
	if full := s.panel.lines.Content.Size().Height; brief >= full {
		t.Errorf("the lines take %v beside the review, and %v beside the notes", brief, full)
	}
}
