package review

import (
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// maxVariationPlies limits a better line, unless it leads to mate or goes on with captures.
const maxVariationPlies = 12

const evalCommand = "eval"

var markNAGs = map[Mark]record.NAG{Inaccuracy: record.Dubious, Mistake: record.Mistake, Blunder: record.Blunder}

// Repeats reports whether a mark says the same as a move's symbol.
func (m Mark) Repeats(nag record.NAG) bool {
	return nag != 0 && markNAGs[m] == nag || m == OnlyMove && nag == record.Good || m == Sacrifice && nag == record.Brilliant
}

// Annotate returns a copy of a tree with the review written into it. Each searched move
// gets an evaluation. Each move with a reason gets the sentence from describe, which may
// be nil, and the better line; a bad move also gets a NAG, unless it has one already.
// What an earlier review wrote is replaced, and everything else stays, supplied evaluations too.
func (r *Review) Annotate(original *record.Tree, describe func(MoveReview) string) *record.Tree {
	tree, own := original.Clone(), r.Supplied == nil
	nodes, done := r.Nodes(tree), r.Done()
	for _, reviewed := range r.Moves()[:max(0, len(nodes)-1)] {
		node := nodes[reviewed.Ply]
		// An unfinished review may not have reached this move yet, so the old annotation stays.
		if own && done || reviewed.HasReason() {
			removeAnnotation(tree, node, original)
		}
		if eval, known := evalOf(r.Evaluations[reviewed.Ply]); own && known {
			notes := tree.Notes(node)
			notes.After = notes.After.WithCommand(evalCommand, eval)
			tree.SetNotes(node, notes)
		}
		if reviewed.HasReason() {
			var sentence string
			if describe != nil {
				sentence = describe(reviewed)
			}
			addAnnotation(tree, node, reviewed, sentence)
		} else if notes := tree.Notes(node); reviewed.Mark.IsBad() && notes.Judgement() == 0 {
			tree.SetNotes(node, notes.WithJudgement(markNAGs[reviewed.Mark]))
		}
	}
	return tree
}

// evalOf formats a score as Lichess does: 0.17, -1.5, 0.0 or #-3, and nothing once the game is won.
func evalOf(evaluation Evaluation) (string, bool) {
	score := evaluation.Best.Score.For(board.White)
	switch {
	case evaluation.Stage == Unsearched, len(evaluation.Best.Moves) == 0 && score.Centipawns != 0:
		return "", false
	case score.MateIn != 0:
		return "#" + strconv.Itoa(score.MateIn), true
	default:
		return strings.TrimSuffix(strconv.FormatFloat(float64(score.Centipawns)/100, 'f', 2, 64), "0"), true
	}
}

func addAnnotation(tree *record.Tree, node record.NodeID, reviewed MoveReview, sentence string) {
	notes, words := tree.Notes(node), strings.Fields(sentence)
	added := marker{words: len(words), sentence: crcOfWords(words)}
	if reviewed.Mark.IsBad() && notes.Judgement() == 0 {
		added.nag = markNAGs[reviewed.Mark]
		notes = notes.WithJudgement(added.nag)
	}
	line := lineToShow(betterLine(tree.Position(tree.Parent(node)), reviewed.Best), reviewed.Reason)
	if reviewed.Reason.Kind != explain.FacesMate && addVariation(tree, tree.Parent(node), line) {
		added.line = crcOfMoves(line)
	}
	notes.After = record.Comment(strings.TrimSpace(strings.Join(slices.Concat([]string{string(notes.After)}, words, []string{added.String()}), " ")))
	tree.SetNotes(node, notes)
}

// betterLine shortens the best line, but not in the middle of an exchange, where a piece
// would seem lost.
func betterLine(before *board.Position, best search.Line) []board.Move {
	if best.Score.MateIn != 0 {
		return best.Moves
	}
	for at, step := range tactics.Replay(before, best.Moves...) {
		if at >= maxVariationPlies && step.Victim().Piece == board.NoPiece {
			return best.Moves[:at]
		}
	}
	return best.Moves
}

// lineToShow prefers the reason's line if that continues the better one, up to the gain
// or mate that it names.
func lineToShow(better []board.Move, reason explain.Reason) []board.Move {
	if len(reason.Line) > len(better) && slices.Equal(reason.Line[:len(better)], better) {
		return reason.Line
	}
	return better
}

// addVariation adds a line, unless the tree has one that begins with the same move.
func addVariation(tree *record.Tree, after record.NodeID, line []board.Move) bool {
	if tree.ChildWith(after, line[0]) != record.Root {
		return false
	}
	for _, move := range line {
		after = tree.AddUnchecked(after, move)
	}
	return true
}

// Strip returns a copy of a tree without any evaluation, and without the marks,
// sentences and lines that Annotate wrote, signed or not, or that a site's analysis wrote.
// What has been changed since stays.
func Strip(original *record.Tree) *record.Tree {
	tree := original.Clone()
	for node := range record.NodeID(tree.Size()) {
		if notes := tree.Notes(node); tree.Has(node) && notes.After.Command(evalCommand) != "" {
			notes.After = notes.After.WithCommand(evalCommand, "")
			tree.SetNotes(node, notes)
		}
	}
	for node := range record.NodeID(tree.Size()) {
		if node != record.Root && tree.Has(node) {
			removeAnnotation(tree, node, original)
			removeSiteAnalysis(tree, node, original)
		}
	}
	return tree
}
