package backup_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rookery/core/backup"
	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/store"
)

func wantError[E error](t *testing.T, err error) {
	t.Helper()
	if typed, ok := errors.AsType[E](err); !ok {
		t.Errorf("got %v, want a %T", err, typed)
	}
}

func TestABackupRestoresWholeElsewhereAndOnlyOnce(t *testing.T) {
	f, other := usedFolder(t), newFolder(t)
	f.comment("board", "My analysis.") // Two boards may be alike.
	chosen := settings.Open(f.path)
	must(t, errors.Join(chosen.AddEngine(settings.Engine{Name: "Fish", Path: "/fish"}), chosen.Update(func(s *settings.Settings) {
		s.OwnNames, s.Palette, s.Sound = "Ann", settings.Moss, false
	})))
	path := f.save()
	restored := other.restore(path)
	if restored.Merged != (library.Merged{Games: 67, Notes: 4, Reviews: 2, Attempts: 1}) || restored.Incomplete || len(restored.Reimport) > 0 {
		t.Errorf("%+v", restored)
	}
	must(t, settings.Open(other.path).Merge(restored.Settings))
	if there := settings.Open(other.path); there.Current() != chosen.Current() || !reflect.DeepEqual(there.Engines(), chosen.Engines()) {
		t.Errorf("%+v, %+v", there.Current(), there.Engines())
	}
	for _, into := range []folder{other, f} {
		if again := into.restore(path); again.Merged != (library.Merged{}) {
			t.Errorf("again: %+v", again)
		}
	}
	other.wantContents(f.contents())
	other.run(func(rooms *store.Store, _ *library.Library) {
		if game, _, err := rooms.InProgress(); err != nil || game.Room != 5 {
			t.Errorf("room %v is in progress (%v)", game.Room, err)
		}
	})
}

func TestMergedSettingsKeepEveryChoiceMadeHere(t *testing.T) {
	here, there := settings.Open(t.TempDir()), settings.Open(t.TempDir())
	must(t, here.Update(func(s *settings.Settings) { s.OwnNames, s.Palette = "Ann", settings.Slate }))
	must(t, there.Update(func(s *settings.Settings) { s.OwnNames, s.Palette, s.Sound = "ann77\nAnn", settings.Moss, false }))
	must(t, errors.Join(here.AddEngine(settings.Engine{Name: "Fish", Path: "/here"}), there.AddEngine(settings.Engine{Name: "Fish", Path: "/there"})))
	must(t, here.Merge(there))
	if got := here.Current(); got.OwnNames != "Ann\nann77" || got.Palette != settings.Slate || got.Sound || len(here.Engines()) != 1 || here.Engines()[0].Path != "/here" {
		t.Errorf("%+v, %+v", got, here.Engines())
	}
}

func TestAMergeKeepsBothVersionsOfWhatHasDiverged(t *testing.T) {
	here := usedFolder(t)
	there := here.copyFor(t)
	there.play(1, "e2e4 e7e5 g1f3 b8c6")
	here.play(5, "d2d4 d7d5 c2c4")
	there.play(5, "d2d4 d7d5 g1f3")
	here.play(6, "a2a3")
	there.play(6, "h2h3")
	here.comment("spring1", "Reworded here.")
	there.comment("spring1", "Reworded there.")
	here.comment("room 1", "A room's note here.")
	there.comment("room 1", "A room's note there.")
	there.comment("spring22", "Only there.")
	there.comment("analysis", "My analysis. And more.")
	there.review("winter1")
	there.imports("new.pgn", someGames("new", 2, 0))

	path := there.save()
	for range 2 {
		here.restore(path)
		here.wantText(map[string]int{
			"2. Nf3 Nc6": 2, "d5 2. c4": 1, "d5 2. Nf3": 1, "1. a3": 1, "1. h3": 1, "[Room ": 6,
			"Reworded here.": 1, "Reworded there.": 1, "note here.": 1, "note there.": 1, "Only there.": 1, `"spring22"`: 1,
			"My analysis.": 1, "And more.": 1, "reviewer of": 3, "fork": 1, `import "spring.pgn" of 31`: 1, `import "new.pgn" of 2`: 1,
		})
	}
}

func TestAnOlderBackupTakesNothingBack(t *testing.T) {
	f := usedFolder(t)
	path := f.save()
	f.play(1, "e2e4 e7e5 g1f3 b8c6")
	f.comment("spring1", "My note on a game. And more.")
	f.comment("autumn2", "A later note.")
	want := f.contents()
	f.restore(path)
	f.wantContents(want)
}

func TestDamageToAnyPageOfABackupCostsLittleAndIsTold(t *testing.T) {
	sound := usedFolder(t)
	want, path := sound.contents(), sound.save()
	eachPage(t, path, func(t *testing.T, zero func([]byte) []byte) {
		f, damaged := newFolder(t), filepath.Join(t.TempDir(), "damaged.db")
		must(t, os.WriteFile(damaged, zero(bytesOf(t, path)), 0o600))
		restored, got := f.restore(damaged), f.contents()
		if !slices.Equal(got, want) && !restored.Incomplete || strings.Count(strings.Join(got, ""), "1. e4") < 30 {
			t.Errorf("%+v, but these are missing: %.80q", restored, without(want, got))
		}
		f.restore(path)
		f.wantContents(want)
	})
}

func TestWhatIsNoBackupIsRefused(t *testing.T) {
	f, files := newFolder(t), t.TempDir()
	foreign := filepath.Join(files, "foreign.db")
	inDatabase(t, foreign, func(db *sql.DB) error {
		_, err := db.Exec("CREATE TABLE t (a, b); INSERT INTO t VALUES ('x', x'00')")
		return err
	})
	empty, games := filepath.Join(files, "empty"), filepath.Join(files, "games.pgn")
	must(t, errors.Join(os.WriteFile(empty, nil, 0o600), os.WriteFile(games, []byte(someGames("a", 50, 2000)), 0o600)))
	for _, path := range []string{foreign, empty, games, files} {
		_, err := backup.Restore(t.Context(), f.path, path)
		wantError[*store.NotABackupError](t, err)
	}
	newer := filepath.Join(files, "newer.db")
	must(t, backup.Save(t.Context(), twoRooms(t).path, newer))
	tamper(t, newer, "PRAGMA user_version = 99")
	_, err := backup.Restore(t.Context(), f.path, newer)
	if refusal, ok := errors.AsType[*store.AccessError](err); !ok || refusal.Problem != store.TooNew || len(f.glob("*.db")) != 0 {
		t.Errorf("%v, leaving %v", err, f.glob("*.db"))
	}
}

func TestABackupReplacesOnlyAnEarlierOneOfTheSameFolder(t *testing.T) {
	f := twoRooms(t)
	path := f.save()
	f.play(9, "c2c4")
	must(t, backup.Save(t.Context(), f.path, path))
	before := bytesOf(t, path)
	wantError[*backup.ExistsError](t, backup.Save(t.Context(), newFolder(t).path, path))
	wantError[*backup.ReservedError](t, backup.Save(t.Context(), f.path, f.file("rooms.db")))
	wantError[*backup.ReservedError](t, backup.Replace(t.Context(), f.path, f.file("library.db")))
	wantError[*backup.NoFolderError](t, backup.Save(t.Context(), f.path, f.file("nowhere", "all.db")))
	must(t, os.Remove(f.file("rooms.db")))
	wantError[*backup.ExistsError](t, backup.Save(t.Context(), f.path, path))
	if !bytes.Equal(bytesOf(t, path), before) {
		t.Error("the backup was replaced")
	}
	f.restore(path)
	f.wantNoDamage()
	f.wantText(map[string]int{"[Room ": 3})
	// It may still hold what the damage cost.
	wantError[*backup.ExistsError](t, backup.Save(t.Context(), f.path, path))
}

func TestEveryEarlierFormatCanBeRestoredFrom(t *testing.T) {
	fixtures, err := filepath.Glob("../*/testdata/format-*/*.db")
	if err != nil || len(fixtures) < 5 {
		t.Fatal(fixtures, err)
	}
	for _, fixture := range fixtures {
		opened, restored := newFolder(t), newFolder(t)
		must(t, os.CopyFS(opened.path, os.DirFS(filepath.Dir(fixture))))
		if result := restored.restore(fixture); result.Incomplete || result.Games == 0 {
			t.Errorf("%s: %+v", fixture, result)
		}
		restored.wantContents(opened.contents())
	}
}

// The fixture is usedFolder's backup, and never changes.
func TestTheFirstBackupFormatRestoresWhole(t *testing.T) {
	f := newFolder(t)
	if restored := f.restore("testdata/backup-6.db"); restored.Incomplete || restored.Settings.Current().OwnNames != "Ann" {
		t.Errorf("%+v", restored)
	}
	f.wantText(map[string]int{"[Room ": 2, "[White ": 66, "My note on": 2, "My analysis.": 1, "reviewer of": 2, "fork": 1, `import "both.pgn" of 33`: 1})
}
