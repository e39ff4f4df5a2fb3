package study

import (
	"errors"

	"rookery/core/board"
	"rookery/core/record"
)

// runEdit is Editor.Replace or Editor.Insert.
type runEdit func(record.Editor, record.Branch, record.Run) (record.NodeID, error)

// intent is what the next move that the player makes is for.
type intent uint8

const (
	replacing intent = iota
	inserting
)

func (i intent) edit() runEdit {
	if i == inserting {
		return record.Editor.Insert
	}
	return record.Editor.Replace
}

// correction is a branch that the player has chosen to correct. It lapses with any edit.
type correction struct {
	tree   *record.Tree
	branch record.Branch
	intent intent
}

func (c *cursor) correcting() bool {
	return c.correction.tree == c.tree() && c.correction.branch.After == c.at
}

// beginCorrection goes to the position before a branch, where the new move is to be made.
func (c *cursor) beginCorrection(branch record.Branch, purpose intent) {
	c.goTo(branch.After)
	c.preview = nil
	c.correction = correction{c.tree(), branch, purpose}
}

// stop returns the pending move that the board stands before, if there is one.
func (c *cursor) stop() (record.Stop, bool) {
	if c.correcting() {
		return c.tree().Stop(c.correction.branch)
	}
	return c.tree().Stop(record.Branch{After: c.at})
}

// awaitsCorrection reports whether the next move corrects a line, rather than adding to the tree.
func (c *cursor) awaitsCorrection() bool {
	return c.preview == nil && (c.correcting() || c.tree().StopsAt(c.at))
}

// correctable refuses a correction of the current move.
func (c *cursor) correctable() error {
	if c.at == record.Root || !c.onSavedMove() {
		return record.ErrPlayedLine
	}
	return c.study.Editor(c.tree()).Correctable(c.tree().BranchOf(c.at))
}

// written returns a move on the board as a run.
func (c *cursor) written(request board.Request) (record.Run, error) {
	move, err := c.position().Resolve(request)
	if err != nil {
		return nil, err
	}
	return record.Run{record.WrittenOf(c.position(), move)}, nil
}

// enter puts a run after a node, or where a correction has been begun. A result goes to a game that has none.
func (c *cursor) enter(after record.NodeID, run record.Run, result record.Result) error {
	correcting, begun := c.correcting() && after == c.at, c.correction
	if !correcting {
		begun.branch = record.Branch{}
	}
	return c.editLines(begun.branch, func(e record.Editor) (err error) {
		if correcting {
			c.at, err = begun.intent.edit()(e, begun.branch, run)
		} else {
			c.at, err = e.Enter(after, run)
		}
		if result != record.Unfinished && !e.Fixed && e.Tree.Tags.Result() == record.Unfinished && e.Tree.End(record.Root) == c.at {
			e.Tree.Tags.Set("Result", result.String())
		}
		return err
	})
}

// branchEdit is Editor.Omit, Editor.SwapSides or Editor.Discard.
type branchEdit func(record.Editor, record.Branch) error

func (c *cursor) editBranch(change branchEdit, branch record.Branch) error {
	return c.editLines(branch, func(e record.Editor) error {
		first := record.NodeID(e.Tree.Size())
		err := change(e, branch)
		c.at = branch.After
		if branch.Line > 0 && e.Tree.Has(first) { // Stay in the variation.
			c.at = first
		}
		return err
	})
}

// editLines is edit for a change that may leave a variation pending from its first
// move. The cursor then turns to that, as it does by itself where a line stops.
func (c *cursor) editLines(changed record.Branch, change func(record.Editor) error) error {
	before := c.study.Tree()
	if err := c.edit(change); err != nil || !before.Has(c.at) || c.tree().Next(c.at) == record.Root {
		return err
	}
	others := len(before.Notes(c.at).Pending)
	if changed.After == c.at {
		if _, wasPending := before.Stop(changed); wasPending {
			others--
		}
	}
	if pending := len(c.notes().Pending); pending > others {
		c.turnToStop(c.at, pending-1)
	}
	return nil
}

// turnToStop goes to one of a node's pending runs, ready for the correction that it most likely needs.
func (c *cursor) turnToStop(after record.NodeID, run int) {
	tree := c.study.Tree() // A preview adds moves, but no pending ones.
	branch := tree.PendingBranch(after, run)
	if stop, _ := tree.Stop(branch); errors.Is(stop.Cause, record.ErrOtherSide) {
		c.beginCorrection(branch, inserting)
	} else {
		c.beginCorrection(branch, replacing)
	}
}
