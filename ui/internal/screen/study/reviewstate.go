package study

import (
	"net/url"
	"slices"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/widget/reviewview"
)

// reviewState maps a review onto the tree of a study.
type reviewState struct {
	// tree is the one from which mainLine was read.
	tree     *record.Tree
	mainLine record.Record
	// reviewed is the line that was reviewed. game is the one whose review is shown: the same while
	// the tree has all of it, if only as a variation, and otherwise the main line.
	reviewed, game record.Record

	// supplied is the review that the tree's own evaluations give, or nil. It shows until there is another.
	supplied      *review.Review
	suppliedMoves []review.MoveReview
	// nodes are the reviewed moves that the tree still has, by ply.
	nodes []record.NodeID
	model reviewview.ViewModel
}

// setTree reads the main line again after an edit.
func (r *reviewState) setTree(tree *record.Tree) {
	if tree == r.tree {
		return
	}
	if r.tree == nil || !sameMainLine(tree, r.tree) {
		r.mainLine = review.MainLine(tree)
	}
	supplied := review.Supplied(tree)
	if supplied == nil && r.supplied != nil && r.mainLine.Len() > 0 { // A correction drops only the evaluations after it.
		supplied = r.supplied.For(r.mainLine)
	}
	r.tree, r.supplied = tree, supplied
	if r.supplied != nil {
		r.suppliedMoves = r.supplied.Moves()
	}
	if !r.exists() || startsWith(r.mainLine, r.reviewed) {
		r.reviewed, r.game = r.mainLine, r.mainLine
	} else if kept := (&review.Review{Game: r.reviewed}).Nodes(tree); len(kept) > int(r.reviewed.Len()) {
		r.game = r.reviewed
	} else {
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
func (r *reviewState) exists() bool {
	return r.model.Review != nil || r.model.Running || r.model.Err != nil
}

// update relates the state of the review to where the cursor is.
func (r *reviewState) update(state reviewqueue.State, c *cursor) {
	if state.Review == nil && r.supplied != nil {
		r.reviewed, r.game, state.Review, state.Moves = r.mainLine, r.mainLine, r.supplied, r.suppliedMoves
	}
	r.nodes, r.model = nil, reviewview.ViewModel{State: state}
	if state.Review == nil {
		return
	}
	r.model.Site = siteOf(r.tree.Tags)
	r.nodes = state.Review.Nodes(r.tree)
	r.model.Moves = state.Moves[:max(0, min(len(state.Moves), len(r.nodes)-1))]
	r.model.Finished = state.Review.Done() && startsWith(r.game, r.mainLine)
	at := c.at
	if c.preview != nil {
		at, r.model.OnRefutation, r.model.RefutationContinues = c.preview.origin, true, c.next() != c.at
	}
	path := r.tree.Path(at)
	shared := 0
	for shared < min(len(path), len(r.nodes)-1) && path[shared] == r.nodes[shared+1] {
		shared++
	}
	r.model.At, r.model.OffGame = record.Ply(shared), shared < len(path)
}

func (r *reviewState) marks() map[record.NodeID]review.Mark {
	marks := map[record.NodeID]review.Mark{}
	for _, move := range r.model.Moves {
		marks[r.nodes[move.Ply]] = move.Mark
	}
	return marks
}

// siteOf returns the host of a game that was played online, or "".
func siteOf(tags record.Tags) string {
	address, err := url.Parse(tagValue(tags, "Site"))
	if err != nil {
		return ""
	}
	return address.Hostname()
}
