package recovery_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/recovery"
	"rookery/core/room"
	"rookery/core/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// machine has a data folder, a spare folder that cannot be written, and one that can, which is listed twice.
type machine struct {
	t     *testing.T
	data  string
	spare []string
}

func newMachine(t *testing.T) machine {
	blocker := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(blocker, nil, 0o600))
	spare := t.TempDir()
	return machine{t, filepath.Join(t.TempDir(), "data"), []string{blocker, spare, spare}}
}

// run is one launch of the program.
type run struct {
	*room.Room
	machine
	store   *store.Store
	library *library.Library
	files   *recovery.Files
}

func (m machine) launch() run {
	r := run{machine: m, store: store.New(m.data), library: library.New(m.data), files: recovery.New(m.data, m.spare)}
	r.Room = room.New(r.store, clock.System())
	r.OnUnsaved(r.files.KeepGames)
	m.t.Cleanup(r.end)
	return r
}

// end saves nothing more, like a kill.
func (r run) end() {
	r.files.Close()
	must(r.t, r.store.Close())
	r.library.Close()
}

func (r run) block() (unblock func()) {
	must(r.t, r.store.Close())
	must(r.t, os.MkdirAll(r.data, 0o700))
	must(r.t, os.Rename(r.data, r.data+".away"))
	must(r.t, os.WriteFile(r.data, nil, 0o600))
	return func() {
		must(r.t, os.Remove(r.data))
		must(r.t, os.Rename(r.data+".away", r.data))
	}
}

func (r run) start(moves string) {
	must(r.t, r.Start(room.Plan{Start: board.Start(board.Standard)}))
	r.play(moves)
}

func (r run) play(moves string) {
	for typed := range strings.FieldsSeq(moves) {
		move, err := r.Record().Current().ParseTyped(typed)
		must(r.t, err)
		must(r.t, r.Move(move.Request()))
	}
}

func (r run) wantRooms(want ...string) {
	r.t.Helper()
	rooms, err := r.store.Rooms()
	must(r.t, err)
	var got []string
	for _, number := range rooms {
		game, err := r.store.Load(number)
		must(r.t, err)
		var moves []string
		for _, entry := range game.Record.Entries() {
			moves = append(moves, entry.SAN)
		}
		got = append(got, strings.Join(append(moves, game.Record.Outcome().Result()), " "))
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("the rooms are %q, want %q", got, want)
	}
}

func (m machine) wantNoFiles() {
	m.t.Helper()
	if left, err := os.ReadDir(m.spare[1]); err != nil || len(left) > 0 {
		m.t.Errorf("%v is left (%v)", left, err)
	}
}

// leaveUnsaved saves 1. e4 in room 1, and is killed with 1... e5 and a second game waiting.
func (m machine) leaveUnsaved() {
	r := m.launch()
	r.start("e4")
	unblock := r.block()
	r.play("e5")
	r.start("d4")
	must(m.t, r.Resign(board.Black))
	r.end()
	unblock()
}

func TestWaitingGamesAreRestoredOnceAndOverwriteNothing(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile string
		want      []string
	}{
		"an untouched room":     {"", []string{"e4 e5 *", "d4 1-0"}},
		"the same move again":   {"e5 Nf3", []string{"e4 e5 Nf3 *", "d4 1-0"}},
		"another move was made": {"c5", []string{"e4 c5 *", "e4 e5 *", "d4 1-0"}},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			m.leaveUnsaved()
			r := m.launch()
			must(t, r.Reopen())
			r.play(c.meanwhile)
			offer := r.files.Offer()
			if offer.Games != 2 || offer.Studies != 0 {
				t.Fatalf("the offer is %+v", offer)
			}
			for range 2 {
				must(t, offer.Restore(r.Room, r.library))
				r.wantRooms(c.want...)
			}
			if open := r.Game(); open.Room != 1 || int(open.Record.Len()) != len(strings.Fields(c.want[0]))-1 {
				t.Errorf("room %v is open, with %d moves", open.Room, open.Record.Len())
			}
			m.wantNoFiles()
		})
	}
}

func TestNothingIsOfferedWhileItsRunLastsOrOnceItIsSaved(t *testing.T) {
	m := newMachine(t)
	r := m.launch()
	unblock := r.block()
	r.start("e4")
	if folder, kept := r.files.Folder(); !kept || !strings.HasPrefix(folder, m.spare[1]) || m.launch().files.Offer().Restorable() {
		t.Errorf("kept in %q (%v), or offered too soon", folder, kept)
	}
	unblock()
	must(t, r.Sync())
	m.wantNoFiles()
}

func TestAnOfferStandsUntilItIsStoredOrDiscarded(t *testing.T) {
	m := newMachine(t)
	m.leaveUnsaved()
	if recovery.New(t.TempDir(), m.spare).Offer().Restorable() {
		t.Error("the games were offered for another data folder")
	}
	r := m.launch()
	r.block()
	if err := r.files.Offer().Restore(r.Room, r.library); err == nil || r.files.Offer().Games != 2 {
		t.Errorf("restoring gave %v, and left %+v", err, r.files.Offer())
	}
	must(t, r.files.Offer().Discard())
	m.wantNoFiles()
}

func TestADamagedFileIsNamedAndKept(t *testing.T) {
	m := newMachine(t)
	m.leaveUnsaved()
	paths, err := filepath.Glob(filepath.Join(m.spare[1], "*", "*", "*.unsaved"))
	must(t, err)
	must(t, os.Truncate(paths[0], 100))
	if offer := m.launch().files.Offer(); offer.Restorable() || !slices.Equal(offer.Damaged, paths) {
		t.Errorf("the offer is %+v", offer)
	}
}

func TestStudyEditsAreKeptAndRestored(t *testing.T) {
	m := newMachine(t)
	r := m.launch()
	unblock := r.block()
	study := r.library.Analyse(board.Start(board.Standard))
	study.SaveWith(library.SaveOptions{Unsaved: r.files.KeepStudy})
	for _, comment := range []record.Comment{"Half", "Half and whole"} {
		must(t, study.Edit(func(e record.Editor) error {
			e.Tree.SetNotes(record.Root, record.Notes{After: comment})
			return nil
		}))
	}
	r.end()
	unblock()

	r = m.launch()
	must(t, r.files.Offer().Restore(r.Room, r.library))
	var all strings.Builder
	must(t, r.library.ExportAll(t.Context(), &all, r.store))
	if strings.Count(all.String(), "{Half") != 1 || !strings.Contains(all.String(), "{Half and whole}") {
		t.Error(all.String())
	}
	m.wantNoFiles()
}

func TestASharedRoomThatCouldNotBeSavedKeepsItsLink(t *testing.T) {
	m := newMachine(t)
	r := m.launch()
	unblock := r.block()
	shared := store.Game{
		Record: record.New(board.Start(board.Standard)), Players: record.Against(record.Player{Kind: record.Remote}, board.White),
		Link: store.Link{Role: store.Guest, Share: "SHARE", Address: "192.0.2.1:7465", Key: "KEY", Takebacks: 2},
	}
	must(t, r.Add(shared))
	r.end()
	unblock()

	r = m.launch()
	must(t, r.files.Offer().Restore(r.Room, r.library))
	game, err := r.store.Load(1)
	if err != nil || game.Link != shared.Link || game.Players != shared.Players {
		t.Errorf("the room is %+v, %v", game, err)
	}
}
