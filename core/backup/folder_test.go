package backup_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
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
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

const pageSize = 4096

func TestMain(m *testing.M) {
	log.SetOutput(io.Discard) // Every repair is logged.
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder is a data folder. Each method is one run of the program, which ends with its backup.
type folder struct {
	t    *testing.T
	path string
}

func newFolder(t *testing.T) folder { return folder{t, t.TempDir()} }

func (f folder) copyFor(t *testing.T) folder {
	t.Helper()
	copied := newFolder(t)
	must(t, os.CopyFS(copied.path, os.DirFS(f.path)))
	return copied
}

func (f folder) file(name ...string) string { return filepath.Join(f.path, filepath.Join(name...)) }

func (f folder) glob(pattern ...string) []string {
	found, err := filepath.Glob(f.file(pattern...))
	must(f.t, err)
	return found
}

func (f folder) run(work func(*store.Store, *library.Library)) {
	f.t.Helper()
	rooms, games := store.New(f.path), library.New(f.path)
	games.DescribeMove = func(review.MoveReview) string { return "" }
	work(rooms, games)
	games.Close()
	must(f.t, rooms.Close())
}

// play stores a room with these moves, whatever it had.
func (f folder) play(room store.Number, moves string) {
	f.t.Helper()
	f.run(func(rooms *store.Store, _ *library.Library) {
		game, err := rooms.Load(room)
		if _, empty := errors.AsType[*store.NoGameError](err); empty {
			game, err = store.Game{ID: store.NewID(), Room: room, Created: time.Now()}, nil
		}
		must(f.t, err)
		game.Record, game.Played = chesstest.Game(f.t, board.Standard, "", moves), time.Now()
		_, err = rooms.Save(game, true)
		must(f.t, err)
	})
}

func (f folder) imports(name, text string) (report library.Report) {
	f.t.Helper()
	f.run(func(_ *store.Store, games *library.Library) {
		var err error
		report, err = games.Import(f.t.Context(), name, strings.NewReader(text), int64(len(text)), pgn.Encoding{}, nil)
		must(f.t, err)
	})
	return report
}

// study opens "room 1", a new "board", or the first game that a search finds.
func (f folder) study(which string, work func(*library.Library, *library.Study)) {
	f.t.Helper()
	f.run(func(rooms *store.Store, games *library.Library) {
		study := games.Analyse(board.Start(board.Standard))
		if which == "room 1" {
			game, err := rooms.Load(1)
			must(f.t, err)
			study, err = games.Open(library.RoomRef(game.ID), func(store.ID) (store.Game, error) { return game, nil })
			must(f.t, err)
		} else if which != "board" {
			found, err := games.List(f.t.Context(), library.Query{Text: which})
			must(f.t, err)
			study, err = games.Open(found.Game(0).Ref, nil)
			must(f.t, err)
		}
		work(games, study)
	})
}

func (f folder) comment(which string, comment record.Comment) {
	f.t.Helper()
	f.study(which, func(_ *library.Library, study *library.Study) {
		must(f.t, study.Edit(func(e record.Editor) error {
			e.Tree.SetNotes(record.Root, record.Notes{After: comment})
			return nil
		}))
		must(f.t, study.SaveError())
	})
}

func (f folder) review(which string) {
	f.t.Helper()
	f.study(which, func(games *library.Library, study *library.Study) {
		ref := study.Ref()
		found := new(review.Review).For(chesstest.Game(f.t, board.Standard, "", "e2e4"))
		found.Engine = "reviewer of " + which
		must(f.t, games.SaveReview(ref, found))
	})
}

// someGames returns games with comments that do not compress, so that they fill pages.
func someGames(event string, count, commentBytes int) string {
	random := rand.New(rand.NewPCG(uint64(count), uint64(len(event))))
	var text strings.Builder
	for game := range count {
		fmt.Fprintf(&text, "[Event %q]\n[White \"%s%d\"]\n\n1. e4 {", event, event, game)
		for range commentBytes / 17 {
			fmt.Fprintf(&text, "%016x ", random.Uint64())
		}
		text.WriteString("} e5 *\n\n")
	}
	return text.String()
}

// usedFolder has some of everything that a player entrusts to the program.
func usedFolder(t *testing.T) folder {
	t.Helper()
	f := newFolder(t)
	f.play(1, "e2e4 e7e5 g1f3")
	f.play(5, "d2d4 d7d5")
	f.imports("spring.pgn", someGames("spring", 30, 3000))
	f.imports("autumn.pgn", someGames("autumn", 30, 100))
	f.imports("both.pgn", someGames("autumn", 30, 100)+someGames("winter", 3, 0))
	f.comment("spring1", "My note on a game.")
	f.comment("room 1", "My note on a room.")
	f.comment("board", "My analysis.")
	f.review("autumn2")
	f.review("room 1")
	f.run(func(_ *store.Store, games *library.Library) {
		must(t, games.AddAttempt(store.Attempt{Exercise: "fork", At: time.UnixMilli(1e12), Solved: true}))
	})
	return f
}

// contents lists all that the folder holds, one thing to a line and in no order.
func (f folder) contents() (all []string) {
	f.t.Helper()
	f.run(func(rooms *store.Store, games *library.Library) {
		var export strings.Builder
		err := games.ExportAll(f.t.Context(), &export, rooms)
		if _, unreadable := errors.AsType[*store.UnreadableError](err); !unreadable {
			must(f.t, err)
		}
		all = strings.Split(export.String(), "[Event ")[1:]
		reviews, err := games.Reviews()
		must(f.t, err)
		for ref := range reviews {
			found, err := games.Review(ref)
			must(f.t, err)
			all = append(all, found.Engine)
		}
		attempts, err := games.Attempts()
		must(f.t, err)
		for _, attempt := range attempts {
			all = append(all, fmt.Sprint(attempt))
		}
		sources, err := games.Sources()
		must(f.t, err)
		for _, source := range sources {
			all = append(all, fmt.Sprintf("import %q of %d", source.Name, source.Games))
		}
	})
	slices.Sort(all)
	return all
}

func without(all, these []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(one string) bool { return slices.Contains(these, one) })
}

func (f folder) wantContents(want []string) {
	f.t.Helper()
	if got := f.contents(); !slices.Equal(got, want) {
		f.t.Errorf("%d things, want %d\nmissing: %.200q\nextra: %.200q", len(got), len(want), without(want, got), without(got, want))
	}
}

func (f folder) wantText(counts map[string]int) {
	f.t.Helper()
	all := strings.Join(f.contents(), "\n")
	for text, want := range counts {
		if got := strings.Count(all, text); got != want {
			f.t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}
}

func (f folder) wantOffer() store.Damage {
	f.t.Helper()
	damages := store.Damages(f.path)
	if len(damages) != 1 || !damages[0].Restorable() {
		f.t.Fatalf("the damage is %+v, want one offer", damages)
	}
	return damages[0]
}

func (f folder) wantNoDamage() {
	f.t.Helper()
	if damages := store.Damages(f.path); damages != nil {
		f.t.Errorf("unanswered: %+v", damages)
	}
}

func (f folder) accept() backup.Restored {
	f.t.Helper()
	restored, err := backup.RestoreFromDaily(f.t.Context(), f.path)
	must(f.t, err)
	f.wantNoDamage()
	return restored
}

func (f folder) save() string {
	f.t.Helper()
	path := filepath.Join(f.t.TempDir(), "all #1?.db")
	must(f.t, backup.Save(f.t.Context(), f.path, path))
	return path
}

func (f folder) restore(path string) backup.Restored {
	f.t.Helper()
	restored, err := backup.Restore(f.t.Context(), f.path, path)
	must(f.t, err)
	return restored
}

// alter changes a file's bytes, and returns them.
func alter(t *testing.T, path string, change func([]byte) []byte) []byte {
	t.Helper()
	data := change(bytesOf(t, path))
	must(t, os.WriteFile(path, data, 0o600))
	return data
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// eachPage gives a test for each 4 KiB of a file that holds anything, with a function that zeroes it.
func eachPage(t *testing.T, path string, test func(t *testing.T, zero func([]byte) []byte)) {
	t.Helper()
	for number, page := range slices.Collect(slices.Chunk(bytesOf(t, path), pageSize)) {
		if len(bytes.Trim(page, "\x00")) == 0 {
			continue
		}
		t.Run(fmt.Sprint("page ", number), func(t *testing.T) {
			t.Parallel()
			test(t, func(data []byte) []byte {
				clear(data[number*pageSize:][:pageSize])
				return data
			})
		})
	}
}

// inDatabase works on a file as another program would.
func inDatabase(t *testing.T, path string, work func(*sql.DB) error) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	must(t, err)
	must(t, errors.Join(work(db), db.Close()))
}

func tamper(t *testing.T, path, statement string) {
	t.Helper()
	inDatabase(t, path, func(db *sql.DB) error {
		_, err := db.Exec(statement)
		return err
	})
}

// flipBit damages one part of the first block, and nothing else.
func flipBit(t *testing.T, path string, part store.Part) {
	t.Helper()
	inDatabase(t, path, func(db *sql.DB) error {
		var data []byte
		err := db.QueryRow("SELECT data FROM parts WHERE shelf = 1 AND part = ?", part).Scan(&data)
		if err == nil {
			data[len(data)/2] ^= 4
			_, err = db.Exec("UPDATE parts SET data = ? WHERE shelf = 1 AND part = ?", data, part)
		}
		return err
	})
}
