package search

import "math"

// ChanceSteepness is that of the curve that Lichess publishes, so that its numbers mean what people are used to.
const ChanceSteepness = 0.00368208

// WinChance is a side's chance of winning, or a change in it, in percentage points.
type WinChance float64

// ChanceOf converts a side's lead to its win chance.
func ChanceOf(lead Centipawns) WinChance {
	return WinChance(100 / (1 + math.Exp(-ChanceSteepness*float64(lead))))
}

// Decisive is the lead beyond which scores are not told apart. Lichess counts no further either.
const Decisive Centipawns = 1000

// WinChance returns the chance of the side whose view it is. A mate counts as a Decisive lead.
func (s Score) WinChance() WinChance { return ChanceOf(s.Clamped(Decisive)) }
