package study

import (
	"rookery/core/board"
	"rookery/core/record"
)

// nodeInfo caches what is derived from one node of a tree. A redraw asks for each
// field many times, and computing one walks the whole line.
type nodeInfo struct {
	tree   *record.Tree
	at     record.NodeID
	played bool

	path     []record.NodeID
	position board.Position
	// promote and remove say why those edits are refused here.
	promote, remove error
}

func (c *cursor) info() *nodeInfo {
	if tree := c.tree(); c.cachedInfo.tree != tree || c.cachedInfo.at != c.at || c.cachedInfo.played != c.study.Played() {
		// The edits are tried on a copy, so that what is allowed is decided in one place.
		trial := c.study.Editor(tree.Clone())
		c.cachedInfo = nodeInfo{tree: tree, at: c.at, played: trial.Played, path: tree.Path(c.at), position: *tree.Position(c.at), promote: trial.Promote(c.at)}
		if c.cachedInfo.promote == nil {
			trial.Tree = tree.Clone()
		}
		c.cachedInfo.remove = trial.Delete(c.at)
	}
	return &c.cachedInfo
}

// game returns the moves that lead here. Engines reject null moves, so it starts
// after the last one. It reuses the prefix shared with mainLine, for speed.
func (c *cursor) game(mainLine record.Record) record.Record {
	tree, path := c.tree(), c.info().path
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
