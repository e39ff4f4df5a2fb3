package backup_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/backup"
	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/store"
)

const longGame = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8"

func twoRooms(t *testing.T) folder {
	t.Helper()
	f := newFolder(t)
	f.play(1, "e2e4 e7e5")
	f.play(5, "d2d4 d7d5")
	return f
}

// ageBackup makes today's backup of the rooms one of an earlier day.
func (f folder) ageBackup(day int) {
	f.t.Helper()
	today := f.file("backups", time.Now().Format("rooms-2006-01-02.db"))
	must(f.t, os.Rename(today, f.file("backups", fmt.Sprintf("rooms-2020-01-%02d.db", day))))
}

// unbacked runs work that no backup covers, as if the program had been killed after it.
func (f folder) unbacked(work func()) {
	f.t.Helper()
	saved := filepath.Join(f.t.TempDir(), "backups")
	must(f.t, os.CopyFS(saved, os.DirFS(f.file("backups"))))
	work()
	must(f.t, errors.Join(os.RemoveAll(f.file("backups")), os.CopyFS(f.file("backups"), os.DirFS(saved))))
}

func TestDamageToAnyPageOfTheRoomsIsOfferedBackWhole(t *testing.T) {
	sound := newFolder(t)
	sound.run(func(rooms *store.Store, _ *library.Library) {
		for range 40 {
			_, err := rooms.Save(store.Game{ID: store.NewID(), Record: chesstest.Game(t, board.Standard, "", longGame)}, true)
			must(t, err)
		}
	})
	want := sound.contents()
	eachPage(t, sound.file("rooms.db"), func(t *testing.T, zero func([]byte) []byte) {
		f := sound.copyFor(t)
		damaged := alter(t, f.file("rooms.db"), zero)
		f.save() // A backup reads every page.
		if kept := bytesOf(t, filepath.Join(f.wantOffer().Folder, "rooms.db")); !bytes.Equal(kept, damaged) {
			t.Error("the damaged file was altered")
		}
		// A page holds the headers of 21 of these games at most.
		if left := f.contents(); len(left) < 19 || len(without(left, want)) > 0 {
			t.Errorf("%d games are left, of which these are wrong: %q", len(left), without(left, want))
		}
		f.accept()
		f.wantContents(want)
	})
}

func TestADamagedIndexOrHeaderCostsNoGameEvenWithoutABackup(t *testing.T) {
	sound := twoRooms(t)
	want := sound.contents()
	must(t, os.RemoveAll(sound.file("backups")))
	f := sound.copyFor(t)
	alter(t, f.file("rooms.db"), func(data []byte) []byte {
		const indexLeaf = 10
		for page := range slices.Chunk(data, pageSize) {
			if page[0] == indexLeaf || page[0] == 'S' {
				clear(page)
			}
		}
		return data
	})
	f.wantContents(want)
}

func TestAWrongMoveIsRepairedFromTheBackupWithTheMovesSince(t *testing.T) {
	for _, wrong := range []string{"e7e4", "e7e6", "\x00\x00\x00\x00"} {
		f := twoRooms(t)
		f.unbacked(func() { f.play(1, "e2e4 e7e5 g1f3 b8c6") })
		want := f.contents()
		alter(t, f.file("rooms.db"), func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("e7e5"), []byte(wrong)) })
		f.wantText(map[string]int{"1. e4": 0, "1. d4 d5": 1})
		if damage := f.wantOffer(); !slices.Equal(damage.Unreadable, []store.Number{1}) {
			t.Errorf("%+v", damage)
		}
		f.accept()
		f.wantContents(want)
	}
}

func TestTheGoodBackupOfAnUnreadRoomNeverRotatesAway(t *testing.T) {
	f := twoRooms(t)
	f.ageBackup(1)
	tamper(t, f.file("rooms.db"), "UPDATE moves SET move = 'e7e4' WHERE move = 'e7e5'")
	for room := range store.Number(7) {
		f.play(10+room, "c2c4")
	}
	if daily := f.glob("backups", "rooms-20*.db"); len(daily) != 1 {
		t.Errorf("backups: %v", daily)
	}
	f.wantOffer()
	f.accept()
	f.wantText(map[string]int{"1. e4 e5": 1, "1. c4": 7})
}

func TestADeclinedRoomKeepsTheMovesBeforeItsDamage(t *testing.T) {
	f := twoRooms(t)
	tamper(t, f.file("rooms.db"), "UPDATE moves SET move = 'e7e4' WHERE move = 'e7e5'")
	f.contents()
	must(t, backup.DismissDamage(f.path))
	f.wantText(map[string]int{"1. e4 *": 1})
	f.wantNoDamage()
	f.restore(f.glob("damaged", "*", "rooms-20*.db")[0])
	f.wantText(map[string]int{"1. e4": 1, "1. e4 e5 *": 1})
}

func TestRestoredRoomsKeepTheirNumbersUnlessTaken(t *testing.T) {
	f := twoRooms(t)
	must(t, os.Remove(f.file("rooms.db")))
	f.run(func(rooms *store.Store, _ *library.Library) {
		for _, room := range []store.Number{0, 1} {
			_, err := rooms.Save(store.Game{ID: store.NewID(), Room: room, Record: chesstest.Game(t, board.Standard, "", "a2a3")}, false)
			must(t, err)
		}
	})
	if !f.wantOffer().Missing || f.accept().Games != 2 {
		t.Error("two games should have been missing")
	}
	f.run(func(rooms *store.Store, _ *library.Library) {
		for room, want := range map[store.Number]string{1: "a3", 5: "d4", 6: "a3", 7: "e4"} {
			game, err := rooms.Load(room)
			if first, _ := game.Record.Entry(1); err != nil || first.SAN != want {
				t.Errorf("room %v begins with %q, want %s (%v)", room, first.SAN, want, err)
			}
		}
	})
}

func TestTheGameInProgressOutlivesDamageThatTheLastBackupFinds(t *testing.T) {
	f := twoRooms(t)
	f.run(func(rooms *store.Store, _ *library.Library) {
		_, err := rooms.Save(store.Game{ID: store.NewID(), Record: chesstest.Game(t, board.Standard, "", "b2b3 g7g6")}, true)
		must(t, err)
		tamper(t, f.file("rooms.db"), "UPDATE moves SET move = 'x' WHERE move = 'b2b3'")
	})
	f.wantText(map[string]int{"1. b3 g6": 1})
}

func TestTodaysBackupFollowsEachChangeAndFiveAreKept(t *testing.T) {
	f := twoRooms(t)
	for day := 1; day <= 6; day++ {
		f.ageBackup(day)
		f.play(1, "e2e4")
	}
	f.play(1, "e2e4 c7c5")
	backups := f.glob("backups", "*.db")
	if len(backups) != 5 || !strings.HasSuffix(backups[0], "2020-01-03.db") {
		t.Fatalf("backups: %v", backups)
	}
	other := newFolder(t)
	other.restore(backups[4])
	other.wantContents(f.contents())
}

// The first release set a damaged file aside unread, and noted whether it had games.
func TestAnOfferOfTheFirstReleaseStillRestores(t *testing.T) {
	f := twoRooms(t)
	want := f.contents()
	must(t, errors.Join(os.RemoveAll(f.file("backups")), os.MkdirAll(f.file("damaged", "2026-01-01-7"), 0o700)))
	must(t, os.Rename(f.file("rooms.db"), f.file("damaged", "2026-01-01-7", "rooms.db")))
	note := `{"folder":"/moved/damaged/2026-01-01-7","backup":"0001-01-01T00:00:00Z","rooms":5,"missing":false,"readable":true}`
	must(t, os.WriteFile(f.file("damaged", "unanswered.json"), []byte(note), 0o600))
	f.wantOffer()
	f.accept()
	f.wantContents(want)
}

func TestDamageToARoomsDetailsIsRepairedWithTheMovesSince(t *testing.T) {
	for _, change := range []string{
		"white = 'Eve'", "result = '0-1', reason = 'timeout'", "plies = 2", "last_fen = 'x'",
		"uid = 'x'", "room = 1025", "start_fen = 'x'", "white_base_ms = 64",
	} {
		t.Run(change, func(t *testing.T) {
			f := twoRooms(t)
			f.unbacked(func() { f.play(5, "d2d4 d7d5 c2c4") })
			f.unbacked(func() { tamper(t, f.file("rooms.db"), "UPDATE games SET "+change+" WHERE room = 5") })
			f.contents()
			f.wantOffer()
			f.accept()
			f.wantText(map[string]int{"[Room ": 2, `[Room "5"]`: 1, "1. d4 d5 2. c4": 1, "Eve": 0, `[TimeControl "-"]`: 2})
		})
	}
}

func TestADamagedLastMoveCostsNoOther(t *testing.T) {
	f := twoRooms(t)
	f.unbacked(func() { f.play(1, "e2e4 e7e5 g1f3 b8c6") })
	tamper(t, f.file("rooms.db"), "UPDATE moves SET move = 'x' WHERE move = 'b8c6'")
	f.contents()
	f.accept()
	f.wantText(map[string]int{"1. e4 e5 2. Nf3 *": 1})
}

func TestAChangedSchemaOrVersionCostsNothing(t *testing.T) {
	sound := usedFolder(t)
	want := sound.contents()
	version := func(to byte) func([]byte) []byte {
		return func(data []byte) []byte {
			data[63] = to
			return data
		}
	}
	renamed := func(column string) func([]byte) []byte {
		return func(data []byte) []byte {
			return bytes.Replace(data, []byte(column), []byte("x"+column[1:]), 1)
		}
	}
	for name, changes := range map[string][]func([]byte) []byte{
		"rooms.db":   {version(0), version(1), version(2), version(3), version(4), version(5), version(7), renamed("last_fen")},
		"library.db": {version(1), version(2), version(3), version(4), version(13), renamed("added_ms")},
	} {
		for _, change := range changes {
			f := sound.copyFor(t)
			alter(t, f.file(name), change)
			f.wantContents(want)
			f.wantNoDamage()
		}
	}
}

func TestWhatAKillLeftUnbackedIsBackedUpByTheNextRun(t *testing.T) {
	f := twoRooms(t)
	f.unbacked(func() { f.play(9, "c2c4") })
	must(t, os.Chtimes(f.glob("backups", "*.db")[0], time.Time{}, time.Now().Add(-time.Hour)))
	want := f.contents()
	must(t, library.New(f.path).CatchUpBackups())
	must(t, os.Remove(f.file("rooms.db")))
	f.contents()
	f.accept()
	f.wantContents(want)
}

func TestAFailingDailyBackupIsToldAtTheNextLaunch(t *testing.T) {
	f := newFolder(t)
	must(t, os.WriteFile(f.file("backups"), nil, 0o600))
	f.play(1, "e2e4")
	wantError[*store.AccessError](t, library.New(f.path).CatchUpBackups())
	must(t, errors.Join(os.Remove(f.file("backups")), library.New(f.path).CatchUpBackups()))
	if backups := f.glob("backups", "rooms-*.db"); len(backups) != 1 {
		t.Errorf("backups: %v", backups)
	}
}

func TestARuinedDailyBackupIsNoSuccess(t *testing.T) {
	f := twoRooms(t)
	f.ageBackup(1)
	f.play(9, "c2c4")
	f.ageBackup(2)
	must(t, errors.Join(os.Remove(f.file("rooms.db")), os.WriteFile(f.file("backups", "rooms-2020-01-01.db"), []byte("x"), 0o600)))
	tamper(t, f.file("backups", "rooms-2020-01-02.db"), "PRAGMA user_version = 99")
	f.contents()
	if restored := f.accept(); !restored.Incomplete {
		t.Errorf("%+v", restored)
	}
}

func TestAMergeFillsInNames(t *testing.T) {
	here := twoRooms(t)
	there := here.copyFor(t)
	there.run(func(rooms *store.Store, _ *library.Library) {
		game, err := rooms.Load(1)
		must(t, err)
		game.Names[board.White] = "Ann"
		_, err = rooms.Save(game, false)
		must(t, err)
	})
	here.play(1, "e2e4 e7e5 g1f3")
	here.restore(there.save())
	here.wantText(map[string]int{"[Room ": 2, `[White "Ann"]`: 1, "2. Nf3": 1})
}
