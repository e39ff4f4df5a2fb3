package study

import (
	"slices"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/widget/reviewview"
)

// reviewed ties a study to its review.
type reviewed struct {
	// tree is the one from which mainLine was read.
	tree     *record.Tree
	mainLine record.Record
	// game is what the review is shown for. It stays when its moves become a variation, or are deleted.
	game record.Record

	// nodes are the reviewed moves that the tree still has, by ply.
	nodes   []record.NodeID
	account reviewview.Account
}

// follow takes note of an edit.
func (r *reviewed) follow(tree *record.Tree) {
	if tree == r.tree {
		return
	}
	if r.tree == nil || !sameMainLine(tree, r.tree) {
		r.mainLine = review.MainLine(tree)
	}
	r.tree = tree
	if !r.exists() || startsWith(r.mainLine, r.game) {
		r.game = r.mainLine
	}
}

// sameMainLine compares two states of one study.
func sameMainLine(a, b *record.Tree) bool {
	for at := record.Root; a.Next(at) == b.Next(at) && a.Move(at) == b.Move(at); at = a.Next(at) {
		if a.Next(at) == record.Root {
			return true
		}
	}
	return false
}

func startsWith(game, start record.Record) bool {
	return game.Len() >= start.Len() && slices.Equal(game.UpTo(start.Len()).Entries(), start.Entries())
}

// exists reports whether there is anything to show, if only progress or a failure.
func (r *reviewed) exists() bool {
	return r.account.Review != nil || r.account.Running || r.account.Err != nil
}

// update relates the state of the review to where the cursor is.
func (r *reviewed) update(state reviewqueue.State, c *cursor) {
	r.nodes, r.account = nil, reviewview.Account{State: state}
	if state.Review == nil {
		return
	}
	r.account.Against = c.study.Summary().Players
	r.nodes = state.Review.Nodes(r.tree)
	r.account.Moves = state.Moves[:max(0, min(len(state.Moves), len(r.nodes)-1))]
	r.account.Finished = state.Review.Done() && startsWith(r.game, r.mainLine)
	at := c.at
	if c.excursion != nil {
		at, r.account.OnLine, r.account.LineGoesOn = c.excursion.home, true, c.next() != c.at
	}
	path := r.tree.Path(at)
	shared := 0
	for shared < min(len(path), len(r.nodes)-1) && path[shared] == r.nodes[shared+1] {
		shared++
	}
	r.account.At, r.account.Astray = record.Ply(shared), shared < len(path)
}

func (r *reviewed) marks() map[record.NodeID]review.Mark {
	marks := map[record.NodeID]review.Mark{}
	for _, verdict := range r.account.Moves {
		marks[r.nodes[verdict.Ply]] = verdict.Mark
	}
	return marks
}
