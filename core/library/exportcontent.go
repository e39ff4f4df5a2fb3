package library

import (
	"slices"

	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
)

// ForReaders returns a copy of a game with so much content, and none of a review's markers.
// If found is nil, the review is the one that the game's own evaluations give, if any.
// Describe words its mistakes, as for Review.Annotate.
func ForReaders(tree *record.Tree, found *review.Review, content settings.ExportContent, describe func(review.MoveReview) string) *record.Tree {
	switch content {
	case settings.MovesOnly:
		bare := movesOnly(tree)
		if end := tree.End(record.Root); tree.StopsAt(end) {
			last := bare.End(record.Root)
			notes := bare.Notes(last)
			notes.Pending = []record.Run{tree.Notes(end).Pending[0].Bare()}
			bare.SetNotes(last, notes)
		}
		return bare
	case settings.WithNotes:
		return review.Strip(tree)
	default:
		if found == nil {
			found = review.Supplied(tree)
		}
		if found != nil {
			tree = found.Annotate(tree, describe)
		}
		return review.Sign(tree)
	}
}

// movesOnly returns a game's tags and main line.
func movesOnly(tree *record.Tree) *record.Tree {
	bare, at := record.NewTree(*tree.Position(record.Root)), record.Root
	bare.Tags = slices.Clone(tree.Tags)
	for node := range tree.Line(record.Root) {
		at = bare.AddUnchecked(at, tree.Move(node))
	}
	if at == record.Root && pgn.UnplayedVariant(tree.Tags) != "" {
		bare.SetNotes(record.Root, tree.Notes(record.Root)) // Its moves were kept as a comment.
	}
	return bare
}
