package library

import (
	"bytes"
	"errors"
	"time"

	"rookery/core/board"
	"rookery/core/library/internal/shelf"
	"rookery/core/record"
	"rookery/core/store"
)

// ErrGone reports a game that has been removed from the library.
var ErrGone = errors.New("the game is no longer in the library")

// mostUndone is how many edits can be taken back.
const mostUndone = 200

// Study is one game that is open for annotating. Every edit saves itself. It
// belongs to one goroutine.
type Study struct {
	library *Library
	tree    *record.Tree
	played  bool
	damaged bool
	undone  []*record.Tree

	// It is stored as game, or else with the notes of room; an analysis board is neither until its first edit.
	game GameID
	room store.Summary
	// stored is what was last read or written, which shows a change by another copy of the program.
	stored    []byte
	saveError error
	forked    bool
}

// Open returns a stored game for study.
func (l *Library) Open(game GameID) (*Study, error) {
	var body []byte
	var flags shelf.Flags
	if err := l.file.Read(func(from store.Shelves) (err error) {
		if body, err = bodyOf(from, game); err == nil {
			flags, err = flagsOf(from, game)
		}
		return err
	}); err != nil {
		return nil, err
	}
	if len(body) == 0 {
		return nil, ErrGone
	}
	tree := new(record.Tree)
	if err := tree.UnmarshalBinary(body); err != nil {
		return nil, err
	}
	played := tree.Tags.Result() != record.Unfinished && tree.Next(record.Root) != record.Root
	return &Study{library: l, tree: tree, played: played, damaged: flags&shelf.Damaged != 0, game: game, stored: body}, nil
}

// OpenRoom returns a room's game, with the notes that it has been given.
func (l *Library) OpenRoom(game store.Game) (*Study, error) {
	var notes []byte
	if err := l.file.Read(func(from store.Shelves) (err error) {
		notes, err = from.RoomNotes(game.ID)
		return err
	}); err != nil {
		return nil, err
	}
	tree, err := roomTree(game, notes)
	if err != nil {
		return nil, err
	}
	return &Study{library: l, tree: tree, played: true, room: game.Summary(), stored: notes}, nil
}

// roomTree joins a room's game with its stored notes, which may be nil.
func roomTree(game store.Game, notes []byte) (*record.Tree, error) {
	tree := record.TreeOf(game.Record)
	if notes != nil {
		if err := tree.UnmarshalBinary(notes); err != nil {
			return nil, err
		}
		tree.Follow(game.Record)
	}
	describe(tree, &game)
	return tree, nil
}

// Analyse returns an analysis board, which joins the library with its first edit.
func (l *Library) Analyse(start board.Position) *Study {
	tree := record.NewTree(start)
	tree.Tags = record.Tags{{Name: "Event", Value: "Analysis"}, {Name: "Date", Value: time.Now().Format(dateLayout)}}
	return &Study{library: l, tree: tree}
}

// Tree returns the game as it is now. Edits replace it, and only Edit may change it.
func (s *Study) Tree() *record.Tree { return s.tree }

// Played reports whether the main line was played, and so cannot be altered.
func (s *Study) Played() bool { return s.played }

// Damaged reports whether a fault in its file cost the game something when it was imported.
func (s *Study) Damaged() bool { return s.damaged }

// ID returns the game's place in the library, or 0 for a room and for an untouched analysis board.
func (s *Study) ID() GameID { return s.game }

// Room returns the room whose game this is, as it was when opened, and false for any other study.
func (s *Study) Room() (store.Summary, bool) { return s.room, s.room.ID != "" }

// Edit makes a change and saves it. If change fails, or changes nothing, there
// is nothing to undo. A failure to save refuses no edit: see SaveError.
func (s *Study) Edit(change func(record.Editor) error) error {
	edited := s.tree.Clone()
	if err := change(record.Editor{Tree: edited, Played: s.played}); err != nil {
		return err
	}
	if !bytes.Equal(encoded(edited), encoded(s.tree)) {
		s.undone = append(s.undone[max(0, len(s.undone)-mostUndone+1):], s.tree)
		s.tree = edited
		s.Save()
	}
	return nil
}

func encoded(tree *record.Tree) []byte {
	body, _ := tree.AppendBinary(nil) // It cannot fail.
	return body
}

// CanUndo reports whether there is an edit to take back.
func (s *Study) CanUndo() bool { return len(s.undone) > 0 }

// Undo takes back the last edit, if there is one.
func (s *Study) Undo() {
	if last := len(s.undone) - 1; last >= 0 {
		s.tree, s.undone = s.undone[last], s.undone[:last]
		s.Save()
	}
}

// SaveError says why the latest edits are only in memory, or is nil.
func (s *Study) SaveError() error { return s.saveError }

// Forked reports whether the game was changed or removed elsewhere meanwhile.
// These edits then went to a copy among the analysis boards, so that both are kept.
func (s *Study) Forked() bool { return s.forked }
