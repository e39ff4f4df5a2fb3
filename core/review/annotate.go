package review

import (
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// longestLine is how many half-moves of a better line are written, unless it leads to mate or goes on with captures.
const longestLine = 12

const evalCommand = "eval"

var faultNAGs = map[Mark]record.NAG{Inaccuracy: record.Dubious, Mistake: record.Mistake, Blunder: record.Blunder}

// Annotate returns a copy of a tree with the review written into it: an
// evaluation for each searched move, and for each fault a mark, the words of
// describe, which may be nil, and the better line. An unmarked move that has a
// reason gets the words and the line. What an earlier review wrote is replaced.
// Whatever else is written stays, and so a move that has been
// judged already gets no second mark.
func (r *Review) Annotate(tree *record.Tree, describe func(Verdict) string) *record.Tree {
	tree = tree.Clone()
	nodes, done := r.Nodes(tree), r.Done()
	for _, verdict := range r.Verdicts()[:max(0, len(nodes)-1)] {
		node := nodes[verdict.Ply]
		// An unfinished review may only have failed to reach the fault.
		if done || verdict.HasReason() {
			retract(tree, node)
		}
		if eval, known := evalOf(r.Findings[verdict.Ply]); known {
			notes := tree.Notes(node)
			notes.After = notes.After.WithCommand(evalCommand, eval)
			tree.SetNotes(node, notes)
		}
		if verdict.HasReason() {
			var sentence string
			if describe != nil {
				sentence = describe(verdict)
			}
			blame(tree, node, verdict, sentence)
		}
	}
	return tree
}

// evalOf spells a score as Lichess does: 0.17, -1.5, 0.0 or #-3, and nothing once the game is won.
func evalOf(finding Finding) (string, bool) {
	score := finding.Best.Score.For(board.White)
	switch {
	case finding.Stage == Unsearched, len(finding.Best.Moves) == 0 && score.Centipawns != 0:
		return "", false
	case score.MateIn != 0:
		return "#" + strconv.Itoa(score.MateIn), true
	default:
		return strings.TrimSuffix(strconv.FormatFloat(float64(score.Centipawns)/100, 'f', 2, 64), "0"), true
	}
}

func blame(tree *record.Tree, node record.NodeID, verdict Verdict, sentence string) {
	notes, words := tree.Notes(node), strings.Fields(sentence)
	added := receipt{words: len(words), sentence: sumOf(words)}
	if verdict.Mark.IsFault() && notes.Judgement() == 0 {
		added.nag = faultNAGs[verdict.Mark]
		notes = notes.WithJudgement(added.nag)
	}
	line := lineToShow(betterLine(tree.Position(tree.Parent(node)), verdict.Best), verdict.Reason)
	if addVariation(tree, tree.Parent(node), line) {
		added.line = sumOfMoves(line)
	}
	notes.After = record.Comment(strings.TrimSpace(strings.Join(slices.Concat([]string{string(notes.After)}, words, []string{added.String()}), " ")))
	tree.SetNotes(node, notes)
}

// betterLine does not stop in an exchange, where a piece would seem to be lost.
func betterLine(before *board.Position, best search.Line) []board.Move {
	if best.Score.MateIn != 0 {
		return best.Moves
	}
	for at, step := range tactics.Replay(before, best.Moves...) {
		if at >= longestLine && step.Victim().Piece == board.NoPiece {
			return best.Moves[:at]
		}
	}
	return best.Moves
}

// lineToShow prefers a reason's own line where that plays on from the better one, to the gain or the mate that it names.
func lineToShow(better []board.Move, reason Reason) []board.Move {
	if len(reason.Line) > len(better) && slices.Equal(reason.Line[:len(better)], better) {
		return reason.Line
	}
	return better
}

// addVariation adds a line, unless the tree has one that begins with the same move.
func addVariation(tree *record.Tree, after record.NodeID, line []board.Move) bool {
	for child := range tree.Children(after) {
		if tree.Move(child) == line[0] {
			return false
		}
	}
	for _, move := range line {
		after = tree.AddUnchecked(after, move)
	}
	return true
}
