package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"
)

const pageSize = 4096

// withBackup returns a closed store, with two games that are also in today's backup.
func withBackup(t *testing.T) (*Store, []Game) {
	t.Helper()
	s := storeIn(t, t.TempDir())
	games := []Game{save(t, s, newGame(t, "e2e4")), save(t, s, inRoom(5, newGame(t, "d2d4 d7d5")))}
	must(t, s.Close())
	return s, games
}

func ruin(t *testing.T, path string) {
	t.Helper()
	must(t, os.WriteFile(path, bytes.Repeat([]byte("junk"), pageSize), 0o600))
}

// ruinTable overwrites the first page of a table or index, and returns the whole file.
func ruinTable(t *testing.T, path, name string) []byte {
	t.Helper()
	db, err := open(path, "mode=ro&immutable=1", patience)
	must(t, err)
	var page int
	must(t, db.QueryRow("SELECT rootpage FROM sqlite_schema WHERE name = ?", name).Scan(&page))
	must(t, db.Close())
	data := contents(t, path)
	copy(data[(page-1)*pageSize:], bytes.Repeat([]byte{0xff}, pageSize))
	must(t, os.WriteFile(path, data, 0o600))
	return data
}

func wantSetAside(t *testing.T, s *Store, want []byte) Damage {
	t.Helper()
	damage, found := s.Damage()
	if !found {
		t.Fatal("no damage is reported")
	}
	wantContents(t, filepath.Join(damage.Folder, fileName), want)
	return damage
}

func wantRestored(t *testing.T, s *Store, want int) {
	t.Helper()
	restored, err := s.Restore()
	must(t, err)
	if _, unanswered := s.Damage(); restored.Games != want || unanswered {
		t.Errorf("restored %d, want %d; still unanswered: %v", restored.Games, want, unanswered)
	}
}

func ageBackup(t *testing.T, s *Store, name string) {
	t.Helper()
	names := s.backups.list()
	must(t, os.Rename(s.backups.path(names[len(names)-1]), s.backups.path(name)))
}

func TestDamageAtOpenIsSetAsideAndTheBackupRestored(t *testing.T) {
	for name, harm := range map[string]func([]byte) []byte{
		"junk":      func([]byte) []byte { return []byte("this is not a database, nor was it ever one") },
		"emptied":   func([]byte) []byte { return nil },
		"cut short": func(data []byte) []byte { return data[:pageSize+100] },
		"tables":    func(data []byte) []byte { clear(data[pageSize:]); return data },
	} {
		t.Run(name, func(t *testing.T) {
			s, games := withBackup(t)
			damaged := harm(contents(t, s.path()))
			must(t, os.WriteFile(s.path(), damaged, 0o600))

			wantRooms(t, s, "[]")
			damage := wantSetAside(t, storeIn(t, s.folder), damaged)
			wantRestored(t, s, 2)
			wantStored(t, s, games...)
			wantContents(t, filepath.Join(damage.Folder, fileName), damaged)
		})
	}
}

func TestDamageInPlayIsSetAsideAndTheOtherCopyLeavesItAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot move a file that is open")
	}
	for _, copies := range []int{1, 2} {
		s, games := withBackup(t)
		other := storeIn(t, s.folder)
		damaged := ruinTable(t, s.path(), "moves_by_parent")
		if copies == 2 {
			wantRooms(t, other, "[1 5]")
		}
		must(t, s.MarkInProgress(games[0].ID, true)) // This leaves something in the log.
		log := contents(t, s.path()+"-wal")

		ours := save(t, s, played(t, games[0], "e7e5"))
		theirs := save(t, other, played(t, games[1], "c2c4"))
		must(t, other.Close())
		wantStored(t, s, ours, theirs)
		damage := wantSetAside(t, s, damaged)
		wantContents(t, filepath.Join(damage.Folder, fileName+"-wal"), log)
	}
}

func TestDamageFoundByTheBackupKeepsTheGameInProgress(t *testing.T) {
	s, games := withBackup(t)
	ageBackup(t, s, "rooms-2020-01-01.db")
	damaged := ruinTable(t, s.path(), "moves_by_parent")
	must(t, s.MarkInProgress(games[1].ID, true))
	must(t, s.Close())

	if runtime.GOOS != "windows" { // There, closing comes first and writes the log into it.
		wantSetAside(t, s, damaged)
	}
	game, _, err := s.InProgress()
	if must(t, err); describe(game) != describe(games[1]) || len(s.backups.list()) != 1 {
		t.Errorf("in progress: %q; backups %v", game.ID, s.backups.list())
	}
	wantRestored(t, s, 1)
}

func TestRestoreKeepsNumbersAndLaterGames(t *testing.T) {
	s, games := withBackup(t)
	ruin(t, s.path())
	fresh := save(t, s, newGame(t, "a2a3"))
	intruder := save(t, s, inRoom(1, newGame(t, "b2b3")))
	wantRestored(t, s, 2)
	wantStored(t, s, inRoom(6, fresh), intruder, inRoom(7, games[0]), games[1])
}

func TestRestoreLeavesAGameThatHasGoneOn(t *testing.T) {
	s, games := withBackup(t)
	ruin(t, s.path())
	longer := save(t, s, played(t, games[0], "e7e5"))
	wantRestored(t, s, 1)
	wantStored(t, s, longer, games[1])
}

func TestAnUnreadableGameInTheBackupCostsNoOther(t *testing.T) {
	s, games := withBackup(t)
	tamper(t, s.backups.path(s.backups.list()[0]), "UPDATE moves SET move = 'x' WHERE id = 1")
	ruin(t, s.path())
	wantRooms(t, s, "[]")
	wantRestored(t, s, 1)
	wantStored(t, s, games[1])
}

func TestADamagedBackupIsPassedOver(t *testing.T) {
	s, games := withBackup(t)
	latest := s.backups.path(s.backups.list()[0])
	must(t, os.WriteFile(s.backups.path("rooms-2020-01-01.db"), contents(t, latest), 0o600))
	ruinTable(t, latest, "moves")
	ruin(t, s.path())
	wantRooms(t, s, "[]")
	wantRestored(t, s, 2)
	wantStored(t, s, games...)
}

func TestBackupsAreDailyAndFiveAreKept(t *testing.T) {
	s, _ := withBackup(t)
	for day := 1; day <= 6; day++ {
		ageBackup(t, s, fmt.Sprintf("rooms-2020-01-0%d.db", day))
		save(t, s, newGame(t, ""))
		must(t, s.Close())
	}
	today := time.Now().Format(backupLayout)
	want := []string{"rooms-2020-01-03.db", "rooms-2020-01-04.db", "rooms-2020-01-05.db", "rooms-2020-01-06.db", today}
	if got := s.backups.list(); !slices.Equal(got, want) {
		t.Fatalf("backups %v, want %v", got, want)
	}
	before := contents(t, s.backups.path(today))
	save(t, s, newGame(t, ""))
	must(t, s.Close())
	wantContents(t, s.backups.path(today), before)
}

func TestNoBackupIsMadeWhileDamageIsUnanswered(t *testing.T) {
	s, _ := withBackup(t)
	ageBackup(t, s, "rooms-2020-01-01.db")
	ruin(t, s.path())
	for _, want := range []int{1, 2} {
		save(t, s, newGame(t, ""))
		if must(t, s.Close()); len(s.backups.list()) != want {
			t.Errorf("backups %v, want %d", s.backups.list(), want)
		}
		must(t, s.DismissDamage())
	}
}
