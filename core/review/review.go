// Package review judges the moves of a game, and explains its mistakes.
//
// A Reviewer has an engine search every position. What it finds is a Review,
// from which the marks, reasons and accuracy are derived.
package review

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Stage says how thoroughly a position has been searched.
type Stage uint8

// The stages. The values are stored, so they never change.
const (
	Unsearched Stage = iota
	FirstPassDone
	Confirmed
)

// Evaluation is the engine's result for one position.
type Evaluation struct {
	Stage Stage
	// Best has no moves where the game is over. Its score is then level or decisive.
	Best search.Line
	// SecondBest, if it was searched, is the score of the best move other than the one
	// played.
	SecondBest *search.Score
	// Probe is nil in most positions, and in a review without a rating.
	Probe *Probe
}

// Review is a game and what one engine has found in it so far. It is not
// changed once it has been handed out, so goroutines may share it.
type Review struct {
	// Engine is an added engine's name, or empty for the built-in one.
	Engine string
	Game   record.Record
	// Rating is that of the player whom the advice is for. It is zero in a review that was stored without one.
	Rating record.Rating
	// Evaluations has one for each position, the start included.
	Evaluations []Evaluation
	// Supplied, unless nil, holds the scores that came with the game, by ply. They alone give the
	// chances, marks and accuracy, and the engine searches only for the reasons. It is shorter
	// than Evaluations if the game has gone on or diverged since.
	Supplied []search.Score
}

// MainLine returns the moves of a tree that can be reviewed: its main line, up to any null move.
func MainLine(tree *record.Tree) record.Record {
	game := record.New(*tree.Position(record.Root))
	// Engines are not made for composed positions, and some crash on them.
	if game.Current().Validate() != nil {
		return game
	}
	for node := range tree.Line(record.Root) {
		next, err := game.Play(tree.Move(node).Request())
		if err != nil {
			break
		}
		game = next
	}
	return game
}

// For adapts the review to a game that has since gone on or diverged. The positions that
// the two do not share are unsearched.
func (r *Review) For(game record.Record) *Review {
	carried := &Review{Engine: r.Engine, Game: game, Rating: r.Rating, Evaluations: make([]Evaluation, game.Len()+1)}
	if len(r.Evaluations) == 0 || r.Game.Rules() != game.Rules() || r.Game.Position(0).FEN() != game.Position(0).FEN() {
		return carried
	}
	for ply := record.Ply(0); ; ply++ {
		evaluation := r.Evaluations[ply]
		if len(evaluation.Best.Moves) > 0 || ply == game.Len() {
			carried.Evaluations[ply] = evaluation
		}
		if played := moveAt(game, ply); played == board.NoMove || played != moveAt(r.Game, ply) {
			if played != moveAt(r.Game, ply) {
				carried.Evaluations[ply].Probe = nil
			}
			carried.Evaluations[ply].SecondBest = nil
			carried.Supplied = r.Supplied[:min(int(ply)+1, len(r.Supplied))]
			return carried
		}
	}
}

// moveAt returns the move played in the position after a ply, or NoMove.
func moveAt(game record.Record, ply record.Ply) board.Move {
	entry, _ := game.Entry(ply + 1)
	return entry.Move
}

// Nodes finds the reviewed moves in a tree, also if they have become a
// variation. It is indexed by ply, and ends early if moves have been deleted.
func (r *Review) Nodes(tree *record.Tree) []record.NodeID {
	if tree.Position(record.Root).FEN() != r.Game.Position(0).FEN() {
		return nil
	}
	return r.nodesFrom(tree, []record.NodeID{record.Root})
}

// nodesFrom tries every child with the right move, since a played line's last move may
// have a duplicate that goes on.
func (r *Review) nodesFrom(tree *record.Tree, path []record.NodeID) []record.NodeID {
	longest, wanted := path, moveAt(r.Game, record.Ply(len(path)-1))
	for child := range tree.Children(path[len(path)-1]) {
		if wanted == board.NoMove || tree.Move(child) != wanted {
			continue
		}
		if len(longest) > len(path) {
			path = slices.Clone(path) // An earlier duplicate's line shares the array.
		}
		if found := r.nodesFrom(tree, append(path, child)); len(found) > len(longest) {
			longest = found
		}
	}
	return longest
}

// Done reports whether nothing is left to search.
func (r *Review) Done() bool { return r.isMarked() && len(r.lackingProbe()) == 0 }

// isMarked reports whether only probes are left to search.
func (r *Review) isMarked() bool {
	if r.Supplied != nil {
		return r.IsSupplied() && len(r.lackingReason(FirstPassDone)) == 0 && len(r.lackingReason(Confirmed)) == 0
	}
	return len(r.unsearched()) == 0 && len(r.unconfirmed(suspiciousDrop)) == 0 && len(r.lackingSecondBest()) == 0
}

// Score returns the score after a ply, and false if that is not known yet.
func (r *Review) Score(ply record.Ply) (search.Score, bool) {
	switch {
	case r.Supplied == nil:
		return r.Evaluations[ply].Best.Score, r.Evaluations[ply].Stage != Unsearched
	case int(ply) < len(r.Supplied):
		return r.Supplied[ply], true
	default:
		return search.Score{}, false
	}
}

// WinChance returns a side's chance after a ply, and false if that is not known yet.
func (r *Review) WinChance(ply record.Ply, side board.Color) (search.WinChance, bool) {
	score, known := r.Score(ply)
	return WinChanceOf(score, side), known
}

// Accuracy returns a side's accuracy. It reports false until every position has
// a score, and for a side that made no move.
func (r *Review) Accuracy(side board.Color) (Accuracy, bool) {
	chances := make([]search.WinChance, len(r.Evaluations))
	for ply := range chances {
		chance, known := r.WinChance(record.Ply(ply), side)
		if !known {
			return 0, false
		}
		chances[ply] = chance
	}
	if r.Game.Position(0).Turn() == side {
		return gameAccuracy(chances, 0)
	}
	return gameAccuracy(chances, 1)
}

// drop is what the move played after a ply cost the side that played it.
func (r *Review) drop(ply record.Ply) search.WinChance {
	mover := r.Game.Position(ply).Turn()
	before, knownBefore := r.WinChance(ply, mover)
	after, knownAfter := r.WinChance(ply+1, mover)
	if !knownBefore || !knownAfter {
		return 0
	}
	return before - after
}

func (r *Review) playedBest(ply record.Ply) bool {
	best := r.Evaluations[ply].Best.Moves
	return len(best) > 0 && best[0] == moveAt(r.Game, ply)
}

func (r *Review) clone() *Review {
	return &Review{Engine: r.Engine, Game: r.Game, Rating: r.Rating, Evaluations: slices.Clone(r.Evaluations), Supplied: r.Supplied}
}
