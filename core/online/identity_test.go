package online_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/online/onlinetest"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
)

const withClocks = "1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:02:58] }"

// asFile returns the first of onlinetest.Games with other moves, and with some of its text replaced.
func asFile(moves string, oldNew ...string) string {
	game := onlinetest.Games(1)[0]
	game.Moves = moves
	return strings.NewReplacer(oldNew...).Replace(game.PGN("Site", "https://lichess.org/game0000")) + "\n"
}

func (f fixture) comment(ref library.GameRef, text record.Comment) {
	f.t.Helper()
	open, err := f.Library.Open(ref, nil)
	must(f.t, err)
	must(f.t, open.Edit(func(e record.Editor) error {
		e.Tree.SetNotes(record.Root, record.Notes{After: text})
		return nil
	}))
}

func (f fixture) review(ref library.GameRef) {
	f.t.Helper()
	game, err := f.Library.Record(ref, nil)
	must(f.t, err)
	must(f.t, f.Library.SaveReview(ref, new(review.Review).For(game)))
}

func TestAFileImportedAfterAFetch(t *testing.T) {
	noted := func(text string) string { return asFile(withClocks + " {" + text + "}") }
	for name, c := range map[string]struct {
		file              string
		edited            bool
		imported, updated int
		kept              string
	}{
		"without clocks":   {file: asFile("1. e4 e5")},
		"with fewer tags":  {file: asFile(withClocks, `[WhiteElo "1500"]`+"\n", "", "2024.01.20", "????.??.??", "https:", "http:")},
		"while unfinished": {file: asFile("1. e4", "1-0", "*")},
		"since edited":     {file: asFile("1. e4 e5"), edited: true, kept: "Mine."},
		"with evaluations": {file: asFile(withEvals), updated: 1, kept: "[%eval #-3]"},
		"with another tag": {file: `[ECO "C20"]` + "\n" + asFile("1. e4 e5"), updated: 1, kept: `[ECO "C20"]`},
		"adding to edited": {file: noted("Theirs."), edited: true, imported: 1, kept: "Theirs."},
		"with other notes": {file: asFile("1. e4 {Nervous.} e5"), imported: 1, kept: "Nervous."},
		"two annotators":   {file: noted("One.") + noted("Two."), imported: 1, updated: 1, kept: "One."},
		"another day":      {file: asFile("1. e4 e5", "2024.01.20", "2024.01.21"), imported: 1},
		"other players":    {file: asFile("1. e4 e5", `"Bo"`, `"Cy"`), imported: 1},
		"a shorter game":   {file: asFile("1. e4"), imported: 1},
		"a longer game":    {file: asFile(withClocks + " 2. Nf3"), imported: 1},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, onlinetest.Games(1)...)
			if first := f.wantNew(lichess, 1).First; c.edited {
				f.comment(first, "Mine.")
			}
			if report := f.importText(c.file); report.Imported != c.imported || report.Updated != c.updated {
				t.Errorf("%+v", report)
			}
			if report := f.importText(c.file); report.Imported+report.Updated != 0 {
				t.Errorf("again: %+v", report)
			}
			f.wantNew(lichess, 0)
			f.wantExported("[%clk 0:02:58]", `[WhiteElo "1500"]`, c.kept)
		})
	}
}

func TestAnExportOfAGameThatGainedEvaluationsIsADuplicate(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		games := onlinetest.Games(1)
		f := newFixture(t, games...)
		f.wantNew(request, 1)
		games[0].Moves = strings.Replace(withEvals, "#-3", "9.5", 1)
		f.server.SetGames(games...)
		f.wantNew(request, 0)
		for _, content := range append(settings.ExportContents(), "") {
			var out strings.Builder
			must(t, f.Library.Exporter(content).All(t.Context(), &out, store.New(t.TempDir())))
			if report := f.importText(out.String()); report.Duplicates != 1 || report.Updated != 0 {
				t.Errorf("%+v for %s", report, &out)
			}
			if content == settings.WithReview && !strings.Contains(out.String(), "$4") {
				t.Errorf("no review in %s", &out)
			}
		}
	})
}

func TestARemovedGameStaysRemovedUntilItsImportIs(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		games := onlinetest.Games(90)
		f := newFixture(t, games[:89]...)
		first := f.wantNew(request, 89)
		f.server.SetGames(games...)
		alone := f.wantNew(request, 1).First // It has a block to itself, and the site will send it again.
		must(t, f.Library.Remove(first.First))
		must(t, f.Library.Remove(alone))
		for range 2 {
			if f.wantNew(request, 0); *f.sent > 1 {
				t.Errorf("%d games were downloaded", *f.sent)
			}
		}
		must(t, f.Accounts().Forget(first.Account))
		f.wantNew(request, 0)

		listing, err := f.Library.List(t.Context(), library.Query{})
		must(t, err)
		f.review(listing.Game(0).Ref) // It keeps the import.
		_, err = f.Library.RemoveImport(first.Source)
		must(t, err)
		f.wantNew(request, 89)
	})
}

func TestARemovedGameDoesNotHideWhatAnOlderLibraryLacks(t *testing.T) {
	games := onlinetest.Games(7)
	f := newFixture(t, games[:5]...)
	first := f.wantNew(lichess, 5).First
	path := filepath.Join(f.Folder, "library.db")
	older, err := os.ReadFile(path)
	must(t, err)
	f.server.SetGames(games...)
	f.wantNew(lichess, 2)
	must(t, f.Library.Remove(first))
	f.Library.Close()
	must(t, os.WriteFile(path, older, 0o600))
	f.Library = library.New(f.Folder)
	defer f.Library.Close()
	if stored, err := f.Library.Feed("Lichess / AdaPlays").Stored(); stored != 5 || err != nil {
		t.Errorf("counted %d, with %v", stored, err)
	}
	f.wantNew(lichess, 2)
}

func TestARevisedChapterReplacesOneThatThePlayerHasLeftAlone(t *testing.T) {
	const before, mended, otherMoves = "1. e4 {Teh best.} e5", "1. e4 {The best.} e5", "1. d4 {The best.}"
	edit := func(f fixture, ref library.GameRef) { f.comment(ref, "Mine.") }
	fromFile := func(f fixture, _ library.GameRef) { f.importText(strings.Replace(f.exported(), "e5", "e5 {Mine.}", 1)) }
	for name, c := range map[string]struct {
		work    func(fixture, library.GameRef)
		revised string
		added   int
	}{
		"mended":                {nil, mended, 0},
		"shortened":             {nil, "1. e4", 0},
		"edited":                {edit, mended, 1},
		"annotated in a file":   {fromFile, mended, 1},
		"reviewed":              {fixture.review, mended, 0},
		"reviewed, other moves": {fixture.review, otherMoves, 1},
	} {
		t.Run(name, func(t *testing.T) {
			chapters := onlinetest.Games(1)
			chapters[0].Moves = before
			f := newFixture(t, chapters...)
			if first := f.wantNew(study, 1).First; c.work != nil {
				c.work(f, first)
			}
			f.wantNew(study, 0)
			chapters[0].Moves, chapters[0].Opponent = c.revised, "Renamed"
			f.server.SetGames(chapters...)
			if report := f.wantNew(study, c.added); report.Updated != 1-c.added || strings.Contains(f.exported(), "Teh") != (c.added == 1) {
				t.Errorf("%+v left %s", report, f.exported())
			}
			if report := f.wantNew(study, 0); report.Updated != 0 {
				t.Errorf("again: %+v", report)
			}
			chapters[0].Moves = "1. c4"
			f.server.SetGames(chapters...)
			if c.added == 1 || c.work == nil {
				f.wantNew(study, 0)
				f.wantExported("1. c4")
			}
			f.wantExported(`[Black "Renamed"]`)
		})
	}
}

func TestChaptersWithOneAddressDoNotReplaceOneAnother(t *testing.T) {
	f := newFixture(t)
	chapter := func(move string) string {
		return fmt.Sprintf("[Event \"Plans\"]\n[Site \"https://lichess.org/study/%s\"]\n\n1. %s *\n\n", onlinetest.Study, move)
	}
	f.server.Override(studyPath, answer(chapter("e4")))
	f.wantNew(study, 1)
	f.server.Override(studyPath, answer(chapter("e4")+chapter("d4")))
	f.wantNew(study, 1)
	f.wantExported("1. e4", "1. d4")
}
