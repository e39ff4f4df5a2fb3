package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

const oneGame, twoGames = "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 *\n", "1. c4 *\n\n1. d4 d5 2. Kd3 *\n"

const oneFEN = "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "club.pgn")
	apptest.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (d driver) drop(content string) {
	d.window.imports.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(fileWith(d.t, content))})
}

func (d driver) pasteText(content string) {
	d.watched.Clipboard().SetContent(content)
	d.pick("menu.paste")
}

func TestWhatIsPastedOpensWhereItBelongs(t *testing.T) {
	for content, headline := range map[string]string{
		oneGame:                        "Ada – Bo",
		twoGames:                       text.Get("games.title"),
		oneFEN:                         text.Get("study.analysis"),
		"8/8/8/8/8/8/8/R3K3 b - - 0 1": text.Get("editor.title"),
		"Dear diary":                   text.Get("headline.ready"),
	} {
		d := openWindow(t, t.TempDir())
		d.pasteText(content)
		d.wantTitle(headline)
	}
}

func TestAGivenFileIsListedAloneWithAReportToSave(t *testing.T) {
	d := openConfigured(t, Config{Name: "Rookery", DataFolder: t.TempDir(), Files: []string{fileWith(t, twoGames)}})
	d.startWith("e4")
	d.window.started()
	d.WantWords("club.pgn: 2 imported, 0 duplicates, 1 damaged.")
	d.WantNoWords(text.Room(1))
	d.Press("import.report")
	d.WantWords("club.pgn, line 3, game 2")
	d.Press("import.report-save")
	d.wantCopied("club.pgn, line 3, game 2")
}

func TestAFileThatHasGrownIsListedWithItsEarlierGames(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.drop(twoGames + "\n" + twoGames)
	d.drop(twoGames + "\n" + oneGame)
	d.WantWords(text.Count("games.count", 3))
}

func TestAPasteIsNamedByItsTime(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.pasteText(twoGames)
	d.WantWords("Pasted text (20")
}

func TestAnImportDoesNotTakeAPlayerFromTheGame(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith()
	d.Work.Hold()
	d.drop(oneGame)
	d.drop(twoGames)
	d.WantWords(text.Count("import.waiting", 1))
	d.TypeLine("e4")
	d.Work.Release()
	d.wantTitle("Black to move")
	d.Press("import.show")
	d.WantWords(text.Count("games.count", 4))
}

func TestGamesDoesNotCallItselfEmptyDuringTheFirstImport(t *testing.T) {
	for name, c := range map[string]struct {
		content string
		cancel  bool
		games   int
	}{"finished": {twoGames, false, 2}, "failed": {"Dear diary", false, 0}, "cancelled": {twoGames, true, 0}} {
		d := openWindow(t, t.TempDir())
		counts := func(games int) bool {
			return slices.Contains(uitest.WordsIn(d.window.Router.Content), text.Count("games.count", games))
		}
		d.pick("games.title")
		d.Work.Hold()
		d.drop(c.content)
		d.WantWords(text.Get("games.importing"))
		if counts(0) {
			t.Errorf("%s: Games says that it has none during the import", name)
		}
		if c.cancel {
			d.Press("action.cancel")
		}
		d.Work.Release()
		d.WantNoWords(text.Get("games.importing"))
		if !counts(c.games) {
			t.Errorf("%s: Games says %q", name, uitest.WordsIn(d.window.Router.Content))
		}
	}
}

func TestCancelDropsTheFilesThatWait(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.Work.Hold()
	d.drop(oneGame)
	d.drop(twoGames)
	d.Press("action.cancel")
	d.Work.Release()
	d.WantWords(text.Get("import.stopped"))
	d.WantNoWords("0 imported")
	d.pick("games.title")
	d.WantWords(text.Get("games.empty"))
}

func TestACancelBetweenTwoFilesIsStillACancel(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.Work.HoldAnswers()
	d.drop(oneGame)
	d.pasteText(twoGames)
	d.Press("action.cancel")
	d.Work.Release()
	d.WantWords("club.pgn: 1 imported, 0 duplicates, 0 damaged. " + text.Get("import.stopped"))
	d.wantTitle(text.Get("headline.ready"))
	d.Press("import.report")
	d.WantWords("Pasted text (20", text.Get("import.unread"))
}

// cancelLate presses Cancel when the import's work is done but the window has not yet heard so.
func cancelLate(t *testing.T, content string) driver {
	t.Helper()
	d := openWindow(t, t.TempDir())
	d.Work.HoldAnswers()
	d.drop(content)
	d.Press("action.cancel")
	d.Work.Release()
	return d
}

func TestAfterALateCancelAGameIsOnlyOffered(t *testing.T) {
	d := cancelLate(t, oneGame)
	d.wantTitle(text.Get("headline.ready"))
	d.Press("import.show")
	d.wantTitle("Ada – Bo")
}

func TestAfterALateCancelAPositionIsNotOpened(t *testing.T) {
	d := cancelLate(t, oneFEN)
	d.wantTitle(text.Get("headline.ready"))
	d.WantWords(text.Get("import.stopped"))
}

func TestAFileDroppedAfterCancelIsANewImport(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.Work.HoldAnswers()
	d.drop(twoGames)
	d.drop(oneGame)
	d.Press("action.cancel")
	d.drop(oneGame)
	d.Work.Release()
	d.wantTitle("Ada – Bo")
	d.WantNoWords(text.Get("import.stopped"))
}

func TestTheReportNamesAPositionAmongGames(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.Import(importqueue.Files(fileWith(t, oneFEN), fileWith(t, oneGame))...)
	d.Press("import.report")
	d.WantWords("club.pgn: " + text.Get("import.position"))
}

func TestAStoppedFileIsNotCalledUnreadable(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.Work.HoldAnswers()
	d.Import(importqueue.Files(filepath.Join(t.TempDir(), "gone.pgn"))...)
	d.drop(oneGame)
	d.Work.Hold()
	d.Work.DeliverAnswers()
	d.Press("action.cancel")
	d.Work.Release()
	d.WantWords("gone.pgn: "+text.Get("import.no-file"), text.Get("import.stopped"))
}

func TestStudyHoldsTheClockAndTakesTheMenus(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.PressLabel(text.Rules(board.Standard))
	d.Choose(text.Allowance(clock.Presets()[0]))
	d.startWith("e4", "c5")
	d.WantWords("Sicilian")
	d.pick("menu.study")
	d.Pass(2 * time.Minute)
	d.TypeLine("Nf3")
	d.pick("study.copy-pgn")
	tried := d.watched.Clipboard().Content()
	d.pick("menu.undo")
	d.pick("study.copy-fen")
	if !strings.Contains(tried, "Nf3") || d.watched.Clipboard().Content() != d.Room.Record().Current().FEN() {
		t.Errorf("copied %q, then %q", tried, d.watched.Clipboard().Content())
	}
	d.window.Router.Back()
	if !d.Room.Running() || d.Room.Paused() {
		t.Error("the clock did not wait and go on")
	}
	d.WantStored(1, "e4 c5 *")
}

func TestAStudyOutlastsAChangeOfLanguage(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4")
	d.pick("action.end")
	d.Press("menu.study")
	before := d.window.imports.location()
	d.window.applyLanguage()
	if after := d.window.imports.location(); !d.at(screen.Study) || after != before {
		t.Errorf("from %+v to %+v", before, after)
	}
}
