package study

import (
	"iter"
	"slices"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
)

// cursor is the current node of a study. It stays valid through every edit.
type cursor struct {
	study *library.Study
	at    record.NodeID
	// editedAt is where each edit was made, so that Undo shows what it takes back.
	editedAt []record.NodeID
	// preview is nil unless the cursor is on a previewed line.
	preview *previewLine
	// typed is the tree after the latest keystroke of a comment, so that the next joins the same edit.
	typed      *record.Tree
	cachedInfo nodeInfo
	// bottom is how the board was turned when the study was last left.
	bottom     board.Color
	correction correction
	comment    commentPlace
}

// commentPlace is the comment that the player has chosen to edit, for as long as the cursor is on its move.
type commentPlace struct {
	node  record.NodeID
	place record.Place
}

// place says which of the current move's comments is being edited.
func (c *cursor) place() record.Place {
	if c.comment.node != c.at {
		return record.AfterMove
	}
	return c.comment.place
}

func newCursor(study *library.Study, at board.Hash) *cursor {
	c, tree := &cursor{study: study}, study.Tree()
	position := tree.Position(record.Root)
	if at == 0 && study.Entering() {
		c.at = tree.End(record.Root)
	}
	if at == 0 || position.Hash() == at {
		return c
	}
	for id := range tree.Line(record.Root) {
		record.Advance(position, tree.Move(id))
		if position.Hash() == at {
			c.at = id
			break
		}
	}
	return c
}

// tree is the one on show.
func (c *cursor) tree() *record.Tree {
	if c.preview != nil {
		return c.preview.tree
	}
	return c.study.Tree()
}

func (c *cursor) position() *board.Position { return new(c.info().position) }
func (c *cursor) notes() record.Notes       { return c.tree().Notes(c.at) }

// moves yields the moves that lead here.
func (c *cursor) moves() iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		for _, id := range c.info().path {
			if !yield(c.tree().Move(id)) {
				return
			}
		}
	}
}

func (c *cursor) previous() record.NodeID { return c.tree().Parent(c.at) }

func (c *cursor) next() record.NodeID {
	if c.preview != nil {
		return c.preview.after(c.at)
	}
	if next := c.tree().Next(c.at); next != record.Root {
		return next
	}
	return c.at
}

func (c *cursor) last() record.NodeID {
	if line := c.preview; line != nil {
		return line.nodes[len(line.nodes)-1]
	}
	return c.tree().End(c.at)
}

// alternative returns the move some places below or above this one. Where this
// one has no siblings, it starts from the first move of its variation.
func (c *cursor) alternative(places int) record.NodeID {
	for _, from := range []record.NodeID{c.at, c.tree().VariationOf(c.at)} {
		if siblings := slices.Collect(c.tree().Children(c.tree().Parent(from))); from != record.Root && len(siblings) > 1 {
			if i := slices.Index(siblings, from) + places; i >= 0 && i < len(siblings) {
				return siblings[i]
			}
			break
		}
	}
	return c.at
}

func (c *cursor) edit(change func(record.Editor) error) error {
	saved, shown, at := c.study.Tree(), c.tree(), c.at
	err := c.study.Edit(func(e record.Editor) error {
		if err := c.savePreview(e); err != nil {
			return err
		}
		return change(e)
	})
	switch {
	case err != nil:
		c.at = at
	case c.study.Tree() == saved:
		c.goTo(c.at)
	default:
		for !saved.Has(at) { // Undo will remove a preview that this edit saved.
			at = shown.Parent(at)
		}
		c.editedAt, c.preview = append(c.editedAt, at), nil
		c.climbToExisting(shown)
	}
	return err
}

// climbToExisting moves the cursor from a deleted node to its nearest ancestor that is still in the tree.
func (c *cursor) climbToExisting(earlier *record.Tree) {
	for !c.tree().Has(c.at) {
		c.at = earlier.Parent(c.at)
	}
}

func (c *cursor) playLine(moves []board.Move) error {
	return c.edit(func(e record.Editor) error {
		nodes, err := playLine(e, c.at, moves)
		if err == nil && len(nodes) > 0 {
			c.at = nodes[len(nodes)-1]
		}
		return err
	})
}

func (c *cursor) annotate(notes record.Notes) {
	_ = c.edit(setNotes(c.at, notes)) // This change cannot fail.
}

func setNotes(id record.NodeID, notes record.Notes) func(record.Editor) error {
	return func(e record.Editor) error {
		e.Tree.SetNotes(id, notes)
		return nil
	}
}

// typeComment joins all keystrokes until finishTyping into one edit, for Undo.
func (c *cursor) typeComment(comment record.Comment) {
	before, notes := c.study.Tree(), c.notes().With(c.place(), comment)
	if before == c.typed {
		_ = c.study.Amend(setNotes(c.at, notes)) // This change cannot fail.
	} else {
		c.annotate(notes)
	}
	if c.study.Tree() != before {
		c.typed = c.study.Tree()
	}
}

// lineEdit is Editor.Promote or Editor.Delete.
type lineEdit func(record.Editor, record.NodeID) error

func (c *cursor) editLine(change lineEdit) error {
	return c.edit(func(e record.Editor) error { return change(e, c.at) })
}

func (c *cursor) undo() {
	if !c.study.CanUndo() {
		return
	}
	c.endPreview()
	before := c.tree()
	c.correction = correction{}
	c.study.Undo()
	if last := len(c.editedAt) - 1; last >= 0 {
		c.at, c.editedAt = c.editedAt[last], c.editedAt[:last]
	} else {
		c.climbToExisting(before)
	}
}

// walk goes along some moves, as far as the tree has them.
func (c *cursor) walk(moves iter.Seq[board.Move]) {
	for move := range moves {
		children := slices.Collect(c.tree().Children(c.at))
		at := slices.IndexFunc(children, func(id record.NodeID) bool { return c.tree().Move(id) == move })
		if at < 0 {
			return
		}
		c.at = children[at]
	}
}
