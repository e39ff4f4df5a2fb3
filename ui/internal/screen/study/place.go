package study

import (
	"rookery/core/board"
	"rookery/core/record"
)

// place remembers what follows from a node of one tree. A redraw asks for each
// many times, and each takes a walk along the whole line.
type place struct {
	tree *record.Tree
	at   record.NodeID

	path     []record.NodeID
	position board.Position
	// promote and remove say why those edits are refused here.
	promote, remove error
}

func (c *cursor) place() *place {
	if tree := c.tree(); c.known.tree != tree || c.known.at != c.at {
		// The edits are tried on a copy, so that what is allowed is decided in one place.
		trial := record.Editor{Tree: tree.Clone(), Played: c.study.Played()}
		c.known = place{tree: tree, at: c.at, path: tree.Path(c.at), position: *tree.Position(c.at), promote: trial.Promote(c.at)}
		if c.known.promote == nil {
			trial.Tree = tree.Clone()
		}
		c.known.remove = trial.Delete(c.at)
	}
	return &c.known
}

// game returns the moves that lead here. No engine takes a null move, so it
// starts after the last of those. It plays only the moves that mainLine lacks.
func (c *cursor) game(mainLine record.Record) record.Record {
	tree, path := c.tree(), c.place().path
	shared := 0
	for at := tree.Next(record.Root); shared < min(len(path), int(mainLine.Len())) && path[shared] == at; at = tree.Next(at) {
		shared++
	}
	game := mainLine.UpTo(record.Ply(shared))
	for _, id := range path[shared:] {
		next, err := game.Play(tree.Move(id).Request())
		if err != nil {
			position := game.Current()
			record.Advance(position, tree.Move(id))
			next = record.New(*position)
		}
		game = next
	}
	return game
}
