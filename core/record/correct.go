package record

import (
	"errors"
	"slices"

	"rookery/core/board"
)

// Correctable refuses a branch that holds a room's played moves.
func (e Editor) Correctable(branch Branch) error {
	if e.Fixed && branch.Line == 0 && e.Tree.OnMainLine(branch.After) {
		return ErrPlayedLine
	}
	return nil
}

// Enter plays a run of moves after a node, and returns the last that is legal; the
// rest stay pending there. It follows the moves that the tree has already. Where a line has
// stopped it supplies the missing half-move, or else replaces the move that is not legal.
func (e Editor) Enter(after NodeID, run Run) (NodeID, error) {
	t, position := e.Tree, e.Tree.Position(after)
	if err := refuseLoneMove(position, run); err != nil {
		return after, err
	}
	for len(run) > 0 {
		move, err := run[0].Resolve(position)
		child := t.ChildWith(after, move)
		if err != nil || child == Root {
			break
		}
		t.SetNotes(child, t.Notes(child).merged(run[0].Notes))
		for _, alternative := range run[0].Alternatives {
			if first, err := alternative[0].Resolve(position); err != nil || first == move || t.ChildWith(after, first) == Root {
				t.addRun(after, *position, alternative)
			} else if _, err := e.Enter(after, alternative); err != nil {
				return after, err
			}
		}
		Advance(position, move)
		after, run = child, run[1:]
	}
	if len(run) == 0 {
		return after, nil
	}
	if stop, stopped := t.Stop(Branch{After: after}); stopped {
		return e.splice(stop.Branch, run, !errors.Is(stop.Cause, ErrOtherSide))
	}
	if e.endsPlayedLine(after) {
		if after == Root {
			return after, ErrPlayedLine
		}
		return e.Enter(t.repeat(after), run)
	}
	return t.lastOf(after, t.putIn(t.PendingBranch(after, 0), run), len(run)), nil
}

// refuseLoneMove refuses a single move that is not legal, since there is no rest to keep.
func refuseLoneMove(position *board.Position, run Run) error {
	if len(run) != 1 {
		return nil
	}
	_, err := run[0].Resolve(position)
	return err
}

// lastOf returns the end of some moves that were put in after a node, as far as they were legal.
func (t *Tree) lastOf(after, first NodeID, moves int) NodeID {
	for id := first; id != Root && moves > 0; id, moves = t.Next(id), moves-1 {
		after = id
	}
	return after
}

// Replace puts a run in place of a branch's first move, whose notes it takes over. What
// followed is kept, as far as it is legal and otherwise pending. It returns the run's last node.
func (e Editor) Replace(branch Branch, run Run) (NodeID, error) {
	if err := refuseLoneMove(e.Tree.Position(branch.After), run); err != nil {
		return branch.After, err
	}
	return e.splice(branch, run, true)
}

// Insert is Replace, but keeps the branch's first move after the run.
func (e Editor) Insert(branch Branch, run Run) (NodeID, error) {
	if err := refuseLoneMove(e.Tree.Position(branch.After), run); err != nil {
		return branch.After, err
	}
	return e.splice(branch, run, false)
}

func (e Editor) splice(branch Branch, run Run, replace bool) (NodeID, error) {
	if err := e.Correctable(branch); err != nil {
		return branch.After, err
	}
	run, rest := slices.Clone(run), e.Tree.takeOut(branch).withoutEvaluations()
	for i := 0; i < len(run) && len(rest) > 0; i++ {
		// A player who types on past the correction repeats moves that are there already.
		if i == 0 && replace || i > 0 && run[i].reads(rest[0]) {
			run[i], rest = run[i].inPlaceOf(rest[0]), rest[1:]
		} else if i == 0 && branch.Line > 0 { // These two comments enclose the whole variation.
			old, notes := &rest[0].Notes, &run[0].Notes
			notes.Before, notes.AfterVariation = old.Before.joined(notes.Before), old.AfterVariation
			old.Before, old.AfterVariation = "", ""
		}
	}
	return e.Tree.lastOf(branch.After, e.Tree.putIn(branch, append(run, rest...)), len(run)), nil
}

// withoutEvaluations is for moves that follow a correction: their [%eval] was of other positions.
func (r Run) withoutEvaluations() Run {
	r = slices.Clone(r)
	for i := range r {
		w := &r[i]
		if w.Notes.After.Command("eval") != "" {
			w.Notes.After = w.Notes.After.WithCommand("eval", "")
		}
		w.Alternatives = slices.Clone(w.Alternatives)
		for line, alternative := range w.Alternatives {
			w.Alternatives[line] = alternative.withoutEvaluations()
		}
	}
	return r
}

// Omit deletes a branch's first move alone. Its comments and variations stay at that place.
func (e Editor) Omit(branch Branch) error {
	if err := e.Correctable(branch); err != nil {
		return err
	}
	t := e.Tree
	run := t.takeOut(branch)
	if len(run) == 0 {
		return nil
	}
	omitted, rest := run[0], run[1:].withoutEvaluations()
	prose := Comment(omitted.Notes.Before.joined(omitted.Notes.After).joined(omitted.Notes.AfterVariation).Prose())
	if len(rest) > 0 {
		rest[0].Notes.Before = prose.joined(rest[0].Notes.Before)
		rest[0].Alternatives = slices.Concat(omitted.Alternatives, rest[0].Alternatives)
		t.putIn(branch, rest)
		return nil
	}
	t.SetNotes(branch.After, t.Notes(branch.After).merged(Notes{After: prose}))
	if branch.Line == 0 && branch.After != Root && len(omitted.Alternatives) > 0 {
		branch.After = t.repeat(branch.After) // Otherwise a variation would become the game.
	}
	for _, alternative := range omitted.Alternatives {
		t.addRun(branch.After, *t.Position(branch.After), alternative)
	}
	return nil
}

// SwapSides gives a branch's moves to the side to move and its opponent in turn, whoever they were written for.
func (e Editor) SwapSides(branch Branch) error {
	if err := e.Correctable(branch); err != nil {
		return err
	}
	e.Tree.putIn(branch, e.Tree.takeOut(branch).forEitherSide())
	return nil
}

// Discard deletes a pending branch with all its moves.
func (e Editor) Discard(branch Branch) error {
	if _, pending := e.Tree.Stop(branch); !pending {
		return ErrPlayedLine
	}
	e.Tree.takeOut(branch)
	return nil
}

// NodeAt returns the node at which a turn is due, on the line through another.
func (t *Tree) NodeAt(through NodeID, due Turn) (NodeID, bool) {
	turn := TurnOf(&t.start)
	for _, id := range append([]NodeID{Root}, t.Path(t.End(through))...) {
		if turn == due {
			return id, true
		}
		turn = turn.Next()
	}
	return Root, false
}
