package backup_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"rookery/core/backup"
	"rookery/core/library"
	"rookery/core/store"
)

const bodiesPart = 3

func TestDamageToAnyPageOfTheLibraryIsOfferedBackWhole(t *testing.T) {
	sound := usedFolder(t)
	want := sound.contents()
	eachPage(t, sound.file("library.db"), func(t *testing.T, zero func([]byte) []byte) {
		f := sound.copyFor(t)
		alter(t, f.file("library.db"), zero)
		left := f.contents()
		// One page holds games of two blocks at most, and the largest has 30.
		if games := strings.Count(strings.Join(left, ""), "1. e4"); games < 30 {
			t.Errorf("only %d games are left", games)
		}
		if !slices.Equal(left, want) {
			f.wantOffer()
		}
		f.accept()
		f.wantContents(want)
	})
}

func TestADamagedPageOfTheDailyBackupFallsBackOnTheOneBefore(t *testing.T) {
	sound := usedFolder(t)
	want, latest := sound.contents(), sound.glob("backups", "library-*.db")[0]
	must(t, os.WriteFile(sound.file("backups", "library-2020-01-01.db"), bytesOf(t, latest), 0o600))
	must(t, os.Remove(sound.file("library.db")))
	eachPage(t, latest, func(t *testing.T, zero func([]byte) []byte) {
		f := sound.copyFor(t)
		alter(t, f.glob("backups", "library-*.db")[1], zero)
		f.contents()
		f.accept()
		f.wantContents(want)
	})
}

func TestADeletedOrEmptiedLibraryIsNoticedAndRestored(t *testing.T) {
	sound := usedFolder(t)
	want := sound.contents()
	for name, harm := range map[string]func(path string) error{
		"deleted":  os.Remove,
		"emptied":  func(path string) error { return os.Truncate(path, 0) },
		"cut":      func(path string) error { return os.Truncate(path, 200_000) },
		"replaced": func(path string) error { return os.WriteFile(path, []byte("not a database"), 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			f := sound.copyFor(t)
			must(t, harm(f.file("library.db")))
			f.run(func(_ *store.Store, games *library.Library) { must(t, games.Check()) })
			if damage := f.wantOffer(); !damage.Library || damage.Missing != (name == "deleted") {
				t.Errorf("%+v", damage)
			}
			if restored := f.accept(); len(restored.Reimport) != 0 {
				t.Errorf("%+v", restored)
			}
			f.wantContents(want)
		})
	}
}

func TestWhatIsDerivedIsRebuiltWithNothingToAsk(t *testing.T) {
	sound := usedFolder(t)
	want := sound.contents()
	must(t, os.RemoveAll(sound.file("backups")))
	for part := range store.Part(bodiesPart) {
		f := sound.copyFor(t)
		flipBit(t, f.file("library.db"), part)
		f.wantContents(want)
		f.wantNoDamage()
		if report := f.imports("spring.pgn", someGames("spring", 30, 3000)); report.Duplicates != 30 {
			t.Errorf("part %d: %+v", part, report)
		}
	}
}

func TestLostBodiesKeepTheMovesAndTheNotesAndCanBeImportedAgain(t *testing.T) {
	f := usedFolder(t)
	want := f.contents()
	must(t, os.RemoveAll(f.file("backups")))
	flipBit(t, f.file("library.db"), bodiesPart)
	f.wantText(map[string]int{"My note on a game.": 1, `[White "spring`: 30, "1. e4 e5 *": 29 + 3})
	if damages := store.Damages(f.path); len(damages) != 1 || !slices.Equal(damages[0].Imports, []string{"spring.pgn"}) {
		t.Errorf("%+v", damages)
	}
	if report := f.imports("spring.pgn", someGames("spring", 30, 3000)); report.Replaced != 29 || report.Duplicates != 1 {
		t.Errorf("%+v", report)
	}
	f.wantContents(want)
}

func TestAFormatTwoLibraryWithDamagedHeadersKeepsItsEdit(t *testing.T) {
	sound := newFolder(t)
	must(t, os.CopyFS(sound.path, os.DirFS("../library/testdata/format-2")))
	f := sound.copyFor(t)
	flipBit(t, f.file("library.db"), 0)
	f.wantContents(sound.contents())
	f.run(func(_ *store.Store, games *library.Library) {
		_, err := games.RemoveImport(1)
		must(t, err)
	})
	f.wantText(map[string]int{"Slow.": 1})
}

func TestAChangedByteInThePlayersWorkIsNoticed(t *testing.T) {
	sound := usedFolder(t)
	want := sound.contents()
	for _, written := range []string{"My note on a room.", "fork", "reviewer of autumn2", "autumn.pgn"} {
		f := sound.copyFor(t)
		alter(t, f.file("library.db"), func(data []byte) []byte {
			return []byte(strings.ReplaceAll(string(data), written, "X"+written[1:]))
		})
		f.wantText(map[string]int{"X" + written[1:]: 0})
		f.wantOffer()
		f.accept()
		f.wantContents(want)
	}
}

func TestALargeImportAddsOnlyThePlayersWorkToTheBackup(t *testing.T) {
	f, large := usedFolder(t), someGames("large", 1500, 3500)
	size := func() int { return len(bytesOf(t, f.glob("backups", "library-*.db")[0])) }
	before := size()
	f.imports("large.pgn", large)
	f.comment("large700", "My note in a large import.")
	f.review("large800")
	if grown := size() - before; grown > 4*pageSize {
		t.Errorf("the backup grew by %d bytes", grown)
	}
	want := f.contents()

	must(t, os.Remove(f.file("library.db")))
	f.contents()
	if restored := f.accept(); !slices.Equal(restored.Reimport, []string{"large.pgn"}) {
		t.Errorf("%+v", restored)
	}
	f.wantText(map[string]int{"My note in a large import.": 1, "reviewer of large800": 1})
	f.imports("large.pgn", large)
	f.wantContents(want)
}

// Blocks of a large import are not read until they are needed.
func TestAnImportNeverTakesDamagedGamesForDuplicates(t *testing.T) {
	f, large := newFolder(t), someGames("large", 1500, 3500)
	f.imports("large.pgn", large)
	want := f.contents()
	flipBit(t, f.file("library.db"), bodiesPart)
	if report := f.imports("large.pgn", large); report.Replaced == 0 || report.Imported != report.Replaced || report.Imported+report.Duplicates != 1500 {
		t.Errorf("%+v", report)
	}
	f.wantContents(want)
}

func TestWorkDoneWhileTheOfferStandsIsBackedUpToo(t *testing.T) {
	f := usedFolder(t)
	for _, note := range []string{"Written after the first loss.", "Written after the second."} {
		must(t, os.Remove(f.file("library.db")))
		f.imports("notes.pgn", "{"+note+"} 1. c4 *")
	}
	f.accept()
	f.wantText(map[string]int{"My analysis.": 1, "after the first loss.": 1, "after the second.": 1})
}

func TestADeclinedBackupIsKeptAndNotOfferedAgain(t *testing.T) {
	f := usedFolder(t)
	want := f.contents()
	must(t, os.Remove(f.file("library.db")))
	f.contents()
	must(t, backup.DismissDamage(f.path))
	f.wantText(map[string]int{"My analysis.": 0})
	f.wantNoDamage()
	f.restore(f.glob("damaged", "*", "library-20*.db")[0])
	f.wantContents(want)
}
