package record

import (
	"slices"

	"rookery/core/board"
)

// NAG is one of PGN's numbered marks on a move.
type NAG uint8

// The marks that judge a move. A move has at most one of them.
const (
	Good NAG = iota + 1
	Mistake
	Brilliant
	Blunder
	Interesting
	Dubious
)

// The marks that assess a position. A move has at most one of them.
const (
	Equal               NAG = 10
	Unclear             NAG = 13
	WhiteSlightlyBetter NAG = 14
	BlackSlightlyBetter NAG = 15
	WhiteBetter         NAG = 16
	BlackBetter         NAG = 17
	WhiteWinning        NAG = 18
	BlackWinning        NAG = 19
	blackCrushing       NAG = 21
)

// Other usual marks. Those from Zugzwang to TimeTrouble are White's, and the next number is Black's.
const (
	OnlyMove     NAG = 7
	Zugzwang     NAG = 22
	Space        NAG = 26
	Development  NAG = 32
	Initiative   NAG = 36
	Attack       NAG = 40
	Compensation NAG = 44
	Counterplay  NAG = 132
	TimeTrouble  NAG = 138
	WithIdea     NAG = 140
	BetterIs     NAG = 142
	editorial    NAG = 145
	Novelty      NAG = 146
)

// nagSymbols has White's number for a mark that either side can have.
var nagSymbols = map[NAG]string{
	Good: "!", Mistake: "?", Brilliant: "!!", Blunder: "??", Interesting: "!?", Dubious: "?!", OnlyMove: "□", 8: "□",
	Equal: "=", 11: "=", 12: "=", Unclear: "∞", WhiteSlightlyBetter: "⩲", BlackSlightlyBetter: "⩱", WhiteBetter: "±", BlackBetter: "∓",
	WhiteWinning: "+−", BlackWinning: "−+", 20: "+−−", blackCrushing: "−−+",
	Zugzwang: "⊙", 24: "○", Space: "○", 28: "○", 30: "↻", Development: "↻", 34: "↻", Initiative: "↑", 38: "↑", Attack: "→",
	Compensation: "=/∞", 48: "⊞", 50: "⊞", 52: "⊞", 54: "»", 56: "»", 58: "»", 60: "«", 62: "«", 64: "«",
	130: "⇆", Counterplay: "⇆", 134: "⇆", 136: "⊕", TimeTrouble: "⊕",
	WithIdea: "Δ", 141: "∇", BetterIs: "⌓", 143: "≤", 144: "=", editorial: "RR", Novelty: "N", 147: "×", 148: "⊥", 149: "⇔", 150: "⇗",
	238: "○", 239: "⇔", 240: "⇗", 241: "⊞", 242: "»", 243: "«", 244: "×", 245: "⊥",
}

// Symbol returns how books print the mark, or "" if there is no usual way.
func (n NAG) Symbol() string { return nagSymbols[n.For(board.White)] }

// Judges reports whether the mark says how good the move is.
func (n NAG) Judges() bool { return n >= Good && n <= Dubious }

// IsBad reports whether the mark calls the move dubious, a mistake or a blunder.
func (n NAG) IsBad() bool { return n == Dubious || n == Mistake || n == Blunder }

// assesses reports whether the mark says who stands better.
func (n NAG) assesses() bool { return n >= Equal && n <= blackCrushing }

// PrecedesMove reports whether print puts the mark ahead of its move, as with "better is".
func (n NAG) PrecedesMove() bool { return n >= WithIdea && n <= editorial }

// Side returns whom the mark is about, if it is one that either side can have.
func (n NAG) Side() (board.Color, bool) {
	return board.Color(n % 2), n >= Zugzwang && n <= TimeTrouble+1
}

// For returns the same mark about a side. One that names no side stays as it is.
func (n NAG) For(side board.Color) NAG {
	if own, sided := n.Side(); sided {
		return n - NAG(own) + NAG(side)
	}
	return n
}

// After returns the mark as it is meant after a side's move: about that side, unless it is zugzwang.
func (n NAG) After(mover board.Color) NAG {
	if n == Zugzwang {
		return n.For(mover.Other())
	}
	return n.For(mover)
}

// Judgement returns the mark that judges the move, or 0.
func (n Notes) Judgement() NAG {
	if i := slices.IndexFunc(n.NAGs, NAG.Judges); i >= 0 {
		return n.NAGs[i]
	}
	return 0
}

// WithJudgement replaces the mark that judges the move; 0 removes it.
func (n Notes) WithJudgement(mark NAG) Notes {
	n.NAGs = slices.DeleteFunc(slices.Clone(n.NAGs), NAG.Judges)
	if mark != 0 {
		n.NAGs = slices.Insert(n.NAGs, 0, mark)
	}
	return n
}

// Toggled takes a mark away if the move has it, and otherwise adds it in place of any that it contradicts.
func (n Notes) Toggled(mark NAG) Notes {
	if !slices.Contains(n.NAGs, mark) {
		return n.with(mark)
	}
	n.NAGs = slices.DeleteFunc(slices.Clone(n.NAGs), func(nag NAG) bool { return nag == mark })
	return n
}

func (n Notes) with(mark NAG) Notes {
	switch {
	case slices.Contains(n.NAGs, mark):
	case mark.Judges():
		return n.WithJudgement(mark)
	default:
		contradicts := func(nag NAG) bool { return nag.assesses() && mark.assesses() }
		n.NAGs = append(slices.DeleteFunc(slices.Clone(n.NAGs), contradicts), mark)
	}
	return n
}
