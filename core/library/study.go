package library

import (
	"bytes"
	"time"

	"rookery/core/board"
	"rookery/core/record"
)

// maxUndo is how many edits can be taken back.
const maxUndo = 200

// Study is one game that is open for annotating. Every edit saves itself. It belongs
// to one goroutine, except for the saves that SaveWith hands to others.
type Study struct {
	library *Library
	tree    *record.Tree
	played  bool
	damaged bool
	history []*record.Tree

	// target is guarded by saver.mu.
	target saveTarget
	saver  saver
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

// Damaged reports whether part of the game was lost on import, because of an error in its file.
func (s *Study) Damaged() bool { return s.damaged }

// Edit makes a change and saves it. If change fails, or changes nothing, there
// is nothing to undo. A failure to save refuses no edit: see SaveError.
func (s *Study) Edit(change func(record.Editor) error) error {
	before := s.tree
	err := s.Amend(change)
	if s.tree != before {
		s.history = append(s.history[max(0, len(s.history)-maxUndo+1):], before)
	}
	return err
}

// Amend is Edit for a change that belongs to the last one, so that one Undo takes back both.
func (s *Study) Amend(change func(record.Editor) error) error {
	edited := s.tree.Clone()
	if err := change(record.Editor{Tree: edited, Played: s.played}); err != nil {
		return err
	}
	if !bytes.Equal(edited.Encode(), s.tree.Encode()) {
		s.tree = edited
		s.requestSave()
	}
	return nil
}

// CanUndo reports whether there is an edit to take back.
func (s *Study) CanUndo() bool { return len(s.history) > 0 }

// Undo takes back the last edit, if there is one.
func (s *Study) Undo() {
	if last := len(s.history) - 1; last >= 0 {
		s.tree, s.history = s.history[last], s.history[:last]
		s.requestSave()
	}
}

// Forked reports whether the game was changed or removed elsewhere meanwhile.
// These edits then went to a copy among the analysis boards, so that both are kept.
func (s *Study) Forked() bool { return s.currentTarget().forked }

// Ref names the game. It is zero for an analysis board that is not stored yet.
func (s *Study) Ref() GameRef {
	target := s.currentTarget()
	if target.room.ID != "" {
		return RoomRef(target.room.ID)
	}
	return refOf(target.game)
}

// Summary says who played the game, where and when. A room's details are those from when it was opened.
func (s *Study) Summary() GameSummary {
	tags := s.tree.Tags
	game := GameSummary{
		Ref: s.Ref(), Names: record.Names{tags.Get("White"), tags.Get("Black")},
		Event: tags.Get("Event"), Date: ParseDate(tags.Get("Date")), Rules: s.tree.Rules(),
	}
	if room := s.currentTarget().room; room.ID != "" {
		game.Room, game.Names, game.Players = &room, room.Names, room.Players
	}
	return game
}

// Matches reports whether the study still equals one that has just been opened, and so can be edited further.
func (s *Study) Matches(fresh *Study) bool {
	return bytes.Equal(s.currentTarget().stored, fresh.currentTarget().stored) &&
		bytes.Equal(s.tree.Renumbered().Encode(), fresh.tree.Renumbered().Encode())
}
