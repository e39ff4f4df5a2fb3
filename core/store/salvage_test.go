package store

import (
	"bytes"
	"os"
	"testing"
)

// sinceBackup returns a closed store in which one game has gone on, and one been added, since the backup.
func sinceBackup(t *testing.T) (s *Store, backedUp, latest []Game) {
	t.Helper()
	s, backedUp = withBackup(t)
	latest = []Game{save(t, s, played(t, backedUp[0], "e7e5")), backedUp[1], save(t, s, newGame(t, "c2c4"))}
	must(t, s.Close())
	return s, backedUp, latest
}

func findDamage(t *testing.T, s *Store) {
	t.Helper()
	file, err := identify(s.path())
	must(t, err)
	must(t, s.setAside(file))
}

func wantRestoration(t *testing.T, s *Store, want Restored) {
	t.Helper()
	if got, err := s.Restore(); err != nil || got != want {
		t.Errorf("restored %+v, %v; want %+v", got, err, want)
	}
}

func TestADamagedIndexCostsNoGame(t *testing.T) {
	for _, index := range []string{"moves_by_parent", "moves_by_game", "sqlite_autoindex_games_1", "sqlite_autoindex_games_2"} {
		s, _, latest := sinceBackup(t)
		damaged := ruinTable(t, s.path(), index)
		findDamage(t, s)
		damage := wantSetAside(t, s, damaged)
		fresh := save(t, s, newGame(t, "a2a3"))
		wantRestoration(t, s, Restored{Games: 3})
		wantStored(t, s, append(latest, inRoom(7, fresh))...)
		wantContents(t, damage.Folder+"/"+fileName, damaged)
	}
}

func TestGamesAreSalvagedWithoutABackup(t *testing.T) {
	s, _, latest := sinceBackup(t)
	must(t, os.RemoveAll(s.backups.path("")))
	ruinTable(t, s.path(), "moves_by_parent")
	findDamage(t, s)
	wantRestoration(t, s, Restored{Games: 3})
	wantStored(t, s, latest...)
}

func TestLostMovesFallBackOnTheBackupAndAreTold(t *testing.T) {
	s, backedUp, _ := sinceBackup(t)
	ruinTable(t, s.path(), "moves")
	findDamage(t, s)
	wantRestoration(t, s, Restored{Games: 2, Incomplete: true})
	wantStored(t, s, backedUp...)
}

func TestGamesBeyondADamagedPageAreSalvaged(t *testing.T) {
	s, _ := withBackup(t)
	var games []Game
	for range 60 {
		games = append(games, save(t, s, newGame(t, "e2e4")))
	}
	must(t, s.Close())
	data := contents(t, s.path())
	for page := range len(data) / pageSize {
		const tableLeaf = 0x0d
		if content := data[page*pageSize:][:pageSize]; content[0] == tableLeaf && bytes.Contains(content, []byte(games[25].ID)) {
			clear(content)
		}
	}
	must(t, os.WriteFile(s.path(), data, 0o600))
	findDamage(t, s)
	if restored, err := s.Restore(); err != nil || !restored.Incomplete {
		t.Errorf("restored %+v, %v", restored, err)
	}
	wantStored(t, s, games[0], games[59])
}

func TestAMissingDatabaseIsNoticed(t *testing.T) {
	for name, use := range map[string]func(*Store){
		"reading": func(s *Store) { wantRooms(t, s, "[]") },
		"writing": func(s *Store) { save(t, s, newGame(t, "")) },
	} {
		s, games := withBackup(t)
		ageBackup(t, s, "rooms-2020-01-01.db")
		must(t, os.Remove(s.path()))
		use(s)
		must(t, s.Close())
		if damage, _ := s.Damage(); !damage.Missing || len(s.backups.list()) != 1 {
			t.Errorf("%s: %+v, with backups %v", name, damage, s.backups.list())
		}
		wantRestoration(t, s, Restored{Games: 2, Incomplete: true})
		wantStored(t, s, games...)
	}
}

func TestADeclinedBackupIsNotOfferedAgain(t *testing.T) {
	s, _ := withBackup(t)
	must(t, os.Remove(s.path()))
	wantRooms(t, s, "[]")
	must(t, s.DismissDamage())
	wantRooms(t, s, "[]")
	if damage, unanswered := s.Damage(); unanswered {
		t.Errorf("offered again: %+v", damage)
	}
}
