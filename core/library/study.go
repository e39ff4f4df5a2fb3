package library

import (
	"bytes"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/record"
)

// maxUndo is how many edits can be taken back.
const maxUndo = 200

// Unnamed is the Event tag of an analysis board that has not been given a name.
const Unnamed = "Analysis"

// Study is one game that is open for annotating. Every edit saves itself. It belongs
// to one goroutine, except for the saves that SaveWith hands to others.
type Study struct {
	library *Library
	tree    *record.Tree
	played  bool
	damaged bool
	// imported is set for a game from a file or a site.
	imported bool
	// entering is true while the player enters the main line, and unkept while an analysis board is only in memory.
	entering, unkept bool
	history          []*record.Tree

	// target is guarded by saver.mu.
	target saveTarget
	saver  saver
}

// Analyse returns an analysis board, which joins the library once it is kept or annotated.
func (l *Library) Analyse(start board.Position) *Study {
	tree := record.NewTree(start)
	tree.Tags = record.Tags{{Name: "Event", Value: Unnamed}, {Name: "Date", Value: time.Now().Format(dateLayout)}}
	return &Study{library: l, tree: tree, unkept: true}
}

// Tree returns the game as it is now. Edits replace it, and only Edit may change it.
func (s *Study) Tree() *record.Tree { return s.tree }

// Played reports whether the main line was played, so that moves which are tried become variations.
func (s *Study) Played() bool { return s.played && !s.entering }

// Fixed reports whether the main line is a room's, which cannot even be corrected.
func (s *Study) Fixed() bool { return s.currentTarget().room.ID != "" }

// Entering reports whether the main line of a game is being entered.
func (s *Study) Entering() bool { return s.entering }

// SetEntering opens the main line to new moves, whatever the result, or closes it again. It leaves a room alone.
func (s *Study) SetEntering(entering bool) {
	if !s.Fixed() {
		s.entering, s.played = entering, wasPlayed(s.tree)
	}
}

func wasPlayed(tree *record.Tree) bool {
	return tree.Tags.Result() != record.Unfinished && tree.Next(record.Root) != record.Root
}

// Editor returns an editor for a copy of the tree, which allows what Edit would.
func (s *Study) Editor(tree *record.Tree) record.Editor {
	return record.Editor{Tree: tree, Played: s.Played(), Fixed: s.Fixed()}
}

// Kept is false for an analysis board that is only in memory.
func (s *Study) Kept() bool { return !s.unkept }

// Keep stores an analysis board, and its edits from now on.
func (s *Study) Keep() {
	if s.unkept {
		s.unkept = false
		s.requestSave()
	}
}

// Rename sets the Event tag, and keeps the study. Undo leaves the name alone.
func (s *Study) Rename(name string) {
	named := func(tree *record.Tree) *record.Tree {
		tree = tree.Clone()
		tree.Tags.Set("Event", name)
		return tree
	}
	for i, earlier := range s.history {
		s.history[i] = named(earlier)
	}
	s.tree, s.unkept = named(s.tree), false
	s.requestSave()
}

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
	if err := change(s.Editor(edited)); err != nil {
		return err
	}
	if !bytes.Equal(edited.Encode(), s.tree.Encode()) {
		s.unkept = s.unkept && !edited.Annotated() && slices.Equal(details(edited), details(s.tree))
		s.tree = edited
		s.requestSave()
	}
	return nil
}

// details returns the tags but for the result, which a run of moves may bring along.
func details(tree *record.Tree) record.Tags {
	return slices.DeleteFunc(slices.Clone(tree.Tags), func(tag record.Tag) bool { return tag.Name == "Result" })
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
		Event: tags.Get("Event"), Date: ParseDate(tags.Get("Date")), Rules: s.tree.Rules(), MadeHere: !s.imported && !s.Fixed(),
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
