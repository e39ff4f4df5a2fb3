package tactics

import (
	"iter"
	"slices"

	"rookery/core/board"
)

// sidelines yields what follows from the natural defences that the engine's line avoids: taking the
// piece that has moved, and stepping out of a check. They often show the idea better. Each wins by force.
func (c Combination) sidelines() iter.Seq[Combination] {
	return func(yield func(Combination) bool) {
		first := c.First()
		step := c.Line[first]
		defences := []board.Move{cheapestCapture(step.After, step.Move.Landing())}
		if step.Checks() {
			king := step.After.King(c.side.Other())
			defences = append(defences, slices.DeleteFunc(appendSafeMoves(nil, step.After), func(m board.Move) bool { return m.From() != king })...)
		}
		for _, defence := range defences {
			if defence == board.NoMove || first+1 < len(c.Line) && c.Line[first+1].Move == defence {
				continue
			}
			if sideline, wins := c.after(defence); wins && !yield(sideline) {
				return
			}
		}
	}
}

// after finds a quick mate after a defence. Unless the combination is a mate, it settles for the greatest forced gain.
func (c Combination) after(defence board.Move) (Combination, bool) {
	const quickest, quick = 2, 3
	first := c.First()
	defended := c.Line[:first+1].then(defence)
	for moves := quickest; moves <= quick && (moves == quickest || c.Net >= PieceValue(board.Rook)); moves++ {
		if line, mates := defended.Win(c.side, moves); mates {
			return MateBy(c.side, line), true
		}
	}
	var best MaterialGain
	for _, move := range appendSafeMoves(nil, defended.End()) {
		line := defended.then(move)
		if point := line[len(line)-1]; c.Mates() || !point.isTactical() && !point.Checks() {
			continue
		}
		if gain, gains := BalanceOf(line, c.side).gain(c.given); gains && gain.Net > best.Net && gain.forcesFrom(first+2, gain.Net) {
			best = gain
		}
	}
	return best.Combination, best.Net > 0
}
