package study

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rookery/ui/internal/app/analysis"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

func (d *driver) waitForLines() {
	d.t.Helper()
	d.waitFor(func() bool { return !d.Analyser.Result().Thinking })
	if result := d.Analyser.Result(); len(result.Lines) != 3 {
		d.t.Fatalf("the engine gave %d lines, and the error %v", len(result.Lines), result.Err)
	}
}

func TestTheEngineShowsLinesAndArrowsThatAreNotStored(t *testing.T) {
	d := openGame(t, scholars)
	d.goToMove(6)
	d.Press("analysis.switch")
	d.waitForLines()
	d.WantWords("Built-in engine", "#1", "4. Qxf7#")
	if arrows := d.Board().AutoShapes().Moves; len(arrows) != 1 || d.screen.Position().SAN(arrows[0]) != "Qxf7#" || !d.screen.bar.Visible() {
		t.Errorf("the arrows are %v, and the bar's visibility is %v", arrows, d.screen.bar.Visible())
	}
	d.screen.saveShapes()
	if strings.Contains(d.stored(), "%cal") {
		t.Errorf("an arrow was stored: %s", d.stored())
	}
	if !settings.Open(d.Config.DataFolder).Current().Analysis {
		t.Error("the switch was not remembered")
	}

	d.Key(fyne.KeyRight)
	d.WantWords("White wins")
	d.screen.TypedRune('l')
	if d.Says("Built-in engine") || d.screen.bar.Visible() || len(d.Board().AutoShapes().Moves) > 0 {
		t.Error("the key left the engine on show")
	}
}

func TestAClickInALinePlaysItAsOneEdit(t *testing.T) {
	d := openGame(t, scholars)
	d.goToMove(5)
	d.screen.TypedRune('l')
	d.waitForLines()
	before, position, line := d.stored(), *d.screen.Position(), d.Analyser.Result().Lines[0].Moves
	position.PlayUnchecked(line[0])
	d.PressLabel(text.Numbered(&position, line[1]))
	position.PlayUnchecked(line[1])
	if d.screen.Position().FEN() != position.FEN() {
		t.Errorf("the board shows %s, want %s", d.screen.Position().FEN(), position.FEN())
	}
	d.wantStored("(3... ")
	d.screen.Commands().Undo.Do()
	if d.stored() != before {
		t.Errorf("one Undo left %s", d.stored())
	}
}

func TestTheEngineStopsOutOfSightAndStartsAfterANullMove(t *testing.T) {
	d := openGame(t, "1. e4 -- 2. d4 *\n")
	d.Key(fyne.KeyEnd)
	d.screen.TypedRune('l')
	d.waitForLines()
	if got := d.Analyser.Result().Game.Current().FEN(); got != d.screen.Position().FEN() {
		t.Errorf("the engine was given %s", got)
	}
	d.goTo(screen.Games)
	d.SettingsChanged.Publish()
	if d.Analyser.Result().Game.Exists() {
		t.Error("the engine works out of sight")
	}
}

func TestAnEngineThatFailsSaysWhy(t *testing.T) {
	d := openGame(t, scholars)
	apptest.Must(t, d.Settings.AddEngine(settings.Engine{Name: "Gone", Rules: board.AllRules(), Path: filepath.Join(d.Config.DataFolder, "gone-engine")}))
	apptest.Must(t, d.Settings.Update(func(chosen *settings.Settings) { chosen.AnalysisEngine = "Gone" }))
	d.screen.TypedRune('l')
	d.waitForWords("gone-engine")
	apptest.Must(t, d.Settings.UpdateEngine(settings.Engine{Name: "Gone", Rules: board.AllRules(), Path: ucitest.File(t, ucitest.Healthy)}))
	d.Press("analysis.restart")
	d.waitForLines()
	d.WantNoWords("gone-engine")
}

func TestTheEngineIsChosenAtItsName(t *testing.T) {
	d := openGame(t, scholars)
	for name, rules := range map[string]board.Rules{"Gone": board.Standard, "Shuffler": board.Chess960} {
		apptest.Must(t, d.Settings.AddEngine(settings.Engine{Name: name, Rules: []board.Rules{rules}, Path: filepath.Join(d.Config.DataFolder, "gone-engine")}))
	}
	offered := func(label string) *fyne.MenuItem {
		items := d.screen.engineMenu().Items
		return items[slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label })]
	}
	d.screen.TypedRune('l')
	if !offered("Built-in engine").Checked || offered("Gone").Checked || offered("Gone").Disabled || !offered("Shuffler").Disabled {
		t.Error("the menu misstates which engine is at work, or which ones could be")
	}
	offered("Gone").Action()
	d.waitForWords("gone-engine")
	if got := settings.Open(d.Config.DataFolder).Current().AnalysisEngine; got != "Gone" {
		t.Errorf("the stored choice is %q", got)
	}

	d.PressLabel("Gone")
	if !d.InDialog() {
		t.Fatal("the name of an engine that has failed opens no menu")
	}
	d.screen.Window.Canvas().Overlays().Top().Hide()
	offered("Built-in engine").Action()
	d.waitForLines()
	offered(text.Get("engines.open")).Action()
	d.WantWords(text.Get("engines.help"))
}

func TestTheEngineCostsTheMovesNoRoomInASmallWindow(t *testing.T) {
	d := openGame(t, scholars)
	d.screen.Window.Resize(fyne.NewSize(740, 570))
	d.goToMove(2)
	before := d.screen.panel.notes.list.Size().Height
	d.screen.TypedRune('l')
	d.waitForLines()
	if got := d.screen.panel.notes.list.Size().Height; got < before {
		t.Errorf("the moves shrank from %v to %v", before, got)
	}
	if !slices.ContainsFunc(d.screen.moreMenu().Items, func(item *fyne.MenuItem) bool { return item.Label == text.Get("review.game") && !item.Disabled }) {
		t.Error("a review is out of reach")
	}
}

func TestAGameInProgressGetsNoHelp(t *testing.T) {
	d := openReviewed(t)
	apptest.Must(t, d.Room.PlayOn(store.Game{Record: d.screen.review.mainLine, Players: record.Against(record.AtLevel(1), board.Black)}, 6))
	room := d.Room.Game()
	d.goToMove(2)
	d.screen.TypedRune('l')
	d.waitForLines()
	d.goToMove(6)
	d.waitForLines() // Another board has the engine, even at the game's position.

	apptest.Must(t, d.Library.SaveReview(library.RoomRef(room.ID), d.screen.review.model.Review))
	d.goTo(screen.StudyGame{Game: library.RoomRef(room.ID)})
	d.goToMove(6)
	d.screen.showReview()
	d.WantWords(text.Get("analysis.in-progress"), text.Get("review.in-progress"), "You", "Computer, level 1", text.ListedRoom(room.Room))
	if d.Analyser.Result().Game.Exists() || d.Says("Blunder") || strings.Contains(d.copied(), "%eval") {
		t.Errorf("the screen says %q", uitest.WordsIn(d.Front()))
	}
}

func TestASmallWindowShowsOneLineBesideAReview(t *testing.T) {
	d := openReviewed(t)
	d.screen.Window.Resize(fyne.NewSize(740, 570))
	d.screen.TypedRune('l')
	d.waitForLines()
	brief := d.screen.panel.lines.Content.Size().Height
	d.Press("study.moves")
	if full := d.screen.panel.lines.Content.Size().Height; brief >= full {
		t.Errorf("the lines take %v beside the review, and %v beside the notes", brief, full)
	}
}

func (d *driver) waitForThreat() {
	d.t.Helper()
	d.waitFor(func() bool { return d.Analyser.Result().Threat.State != analysis.Seeking })
}

func TestTheThreatIsARedArrowAndALine(t *testing.T) {
	d := openGame(t, "1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 4. Bxf7+ *\n")
	d.goToMove(5)
	d.screen.TypedRune('l')
	d.Press("analysis.threat")
	d.waitForThreat()
	d.WantWords("Threat: 4. Qxf7# (#1)")
	if got := d.Board().AutoShapes().Shapes; len(got) != 1 || got[0].Color != 'R' || got[0].From.String()+got[0].To.String() != "h5f7" {
		t.Errorf("the arrows are %v", got)
	}
	d.goToMove(7)
	d.WantWords(text.Get("analysis.threat-check"))
	d.goToMove(5)
	d.waitForThreat()
	d.Press("analysis.threat")
	if d.Says("Threat:") || len(d.Board().AutoShapes().Shapes) > 0 {
		t.Error("the threat is still on show")
	}
}

func TestTheNumberOfLinesIsRemembered(t *testing.T) {
	d := openGame(t, scholars)
	d.screen.TypedRune('l')
	d.screen.linesMenu().Items[4].Action()
	d.waitFor(func() bool { return !d.Analyser.Result().Thinking })
	d.WantWords("5 lines")
	if got, stored := len(d.Analyser.Result().Lines), settings.Open(d.Config.DataFolder).Current().AnalysisLines; got != 5 || stored != 5 {
		t.Errorf("%d lines are shown, and %d stored", got, stored)
	}
}

func TestKeepGoingLastsUntilStopOrAnotherScreen(t *testing.T) {
	d := openGame(t, scholars)
	d.screen.TypedRune('l')
	d.waitForLines()
	d.Press("analysis.keep-going")
	if !d.Analyser.Result().Thinking {
		t.Error("the engine rests")
	}
	d.Press("action.stop")
	d.waitForLines()
	d.Press("analysis.keep-going")
	d.goTo(screen.Games)
	d.goTo(screen.Study)
	d.waitForLines()
}

func TestPeoplesMovesAreShownForTheChosenRatingAndCanBePlayed(t *testing.T) {
	d := openGame(t, scholars)
	d.Press("analysis.switch")
	d.screen.ratingMenu().Items[3].Action()
	d.waitFor(func() bool { return len(d.People.Prediction().Moves) > 0 })
	first := d.People.Prediction().Moves[0]
	label := fmt.Sprintf("e4 %.0f%%", 100*first.Share)
	d.WantWords("Rated 800", label)
	for _, button := range uitest.VisibleIn[*controls.Pressable](d.screen.panel.lines.Content) {
		if slices.Contains(uitest.WordsIn(button), label) {
			button.Press()
		}
	}
	if d.screen.Position().Turn() != board.Black {
		t.Error("the move was not played")
	}
}

func TestAnalysingAStoppedGameTakesItOutOfTheRating(t *testing.T) {
	d := openGame(t, scholars)
	apptest.Must(t, d.Room.Start(room.Plan{Start: board.Start(board.Standard), Players: record.Against(record.AtLevel(3), board.Black)}))
	apptest.Must(t, d.Room.End())
	d.screen.Router.Go(screen.StudyGame{Game: library.RoomRef(d.Room.Game().ID)})
	if !d.Stored(d.Room.Game().Room).Rated {
		t.Fatal("looking at it took it out")
	}
	d.Press("analysis.switch")
	if d.Room.Game().Rated || d.Stored(d.Room.Game().Room).Rated {
		t.Error("it still counts")
	}
}
