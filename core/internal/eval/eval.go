// Package eval is the static evaluation.
package eval

import (
	"math/bits"

	"rookery/core/board"
)

// Value is an advantage for the side to move. About 100 is a pawn.
type Value int

// Limit is above any evaluation, which leaves the values beyond it to mates.
const Limit Value = 20000

// FullPhase is the phase with all pieces on the board. With none it is 0.
const FullPhase = 24

// FullScale is the endgame scale that changes nothing.
const FullScale = 128

// DangerDivisor turns the square of the danger to a king into a middlegame value.
const DangerDivisor = 512

// anyKind indexes the attacks of all kinds of piece together.
const anyKind = board.NoKind

// Classical is an evaluation made of named terms, each with a fitted weight
// for the middlegame and one for the endgame. It serves one goroutine.
type Classical struct {
	position *board.Position
	sides    [2]side
	passed   board.Bitboard

	pawnTable [1 << 13]pawnEntry
	cache     [1 << 15]cacheEntry
}

// side holds one colour's part of an evaluation.
type side struct {
	sum packedScore
	// danger measures its attack on the other king. It is squared in the end,
	// because two attackers are worth more than twice one.
	danger        packedScore
	attacks       [8]board.Bitboard // by kind
	attackedTwice board.Bitboard    // attacked by two pieces or more
	king          board.Square
	// XOR with orientation maps a square so that the side plays up the board, with its king on the right.
	orientation board.Square
	// counts is set while an evaluation is traced.
	counts *[termCapacity]int16
}

type cacheEntry struct {
	key   uint32
	value int32
}

// Evaluate judges a position that has both kings.
func (e *Classical) Evaluate(p *board.Position) Value {
	hash := p.Hash() + board.Hash(p.Rules())<<32
	slot := &e.cache[hash%board.Hash(len(e.cache))]
	if key := uint32(hash>>32) | 1<<31; slot.key != key {
		*slot = cacheEntry{key, int32(e.evaluate(p))}
	}
	return Value(slot.value)
}

func (e *Classical) evaluate(p *board.Position) Value {
	value, known := knownEnding(p)
	if !known {
		e.sumTerms(p)
		value = e.taper()
	}
	if p.Turn() == board.Black {
		return -value
	}
	return value
}

func (e *Classical) sumTerms(p *board.Position) {
	e.position = p
	e.begin(board.White)
	e.begin(board.Black)
	e.pawnStructure()
	e.pieces(board.White)
	e.pieces(board.Black)
	for us := range board.Color(2) {
		e.kingAttack(us)
		e.threats(us)
		e.passedPawns(us)
	}
	e.sides[p.Turn()&1].add(tempo, 1)
}

func (e *Classical) begin(us board.Color) {
	s := &e.sides[us&1]
	s.sum, s.danger = 0, 0
	s.king = e.position.King(us)
	s.orientation = board.Square(us) * 56
	if s.king.File() < 4 {
		s.orientation ^= 7
	}
	west, east := pawnCaptures(us, e.position.Pieces(us, board.Pawn))
	kingRing := board.KingAttacks(s.king)
	s.attacks = [8]board.Bitboard{anyKind: west | east | kingRing, board.Pawn: west | east, board.King: kingRing}
	s.attackedTwice = west&east | (west|east)&kingRing
}

// taper interpolates between the middlegame and endgame sums by the phase. The result is for White.
func (e *Classical) taper() Value {
	white, black := &e.sides[board.White], &e.sides[board.Black]
	sum := white.sum - black.sum
	ours, theirs := max(0, white.danger.middle()), max(0, black.danger.middle())
	middle := sum.middle() + (ours*ours-theirs*theirs)/DangerDivisor
	end := sum.end() + max(0, white.danger.end()) - max(0, black.danger.end())

	strongSide := board.White
	if end < 0 {
		strongSide = board.Black
	}
	end = end * weights[scaleTerm(e.position, strongSide)].end() / FullScale
	phase := Value(phaseOf(e.position))
	return max(-Limit, min((middle*phase+end*(FullPhase-phase))/FullPhase, Limit))
}

func phaseOf(p *board.Position) int {
	minors := p.OfKind(board.Knight) | p.OfKind(board.Bishop)
	return min(FullPhase, minors.Count()+2*p.OfKind(board.Rook).Count()+4*p.OfKind(board.Queen).Count())
}

func (s *side) add(t Term, times int) {
	s.sum += weights[t%termCapacity] * packedScore(times)
	if s.counts != nil {
		s.counts[t%termCapacity] += int16(times)
	}
}

func (s *side) addDanger(t Term, times int) {
	s.danger += weights[t%termCapacity] * packedScore(times)
	if s.counts != nil {
		s.counts[t%termCapacity] += int16(times)
	}
}

// Mix hashes two sets of squares into one key.
func Mix(a, b board.Bitboard) uint64 {
	high, low := bits.Mul64(uint64(a)^0x9E3779B97F4A7C15, uint64(b)^0xD1B54A32D192ED03)
	mixed := (high ^ low) * 0xBF58476D1CE4E5B9
	return mixed ^ mixed>>32
}
