package shelf

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// Target is a position to search for. There is no index of positions: nearly
// every game is ruled out by the squares that its moves touch, without a board.
type Target struct {
	position board.Position
	pieces   int
	usual    origin
}

// origin is a starting position seen from the target.
type origin struct {
	position board.Position
	// changed squares must all have been touched. A frozen one, where a pawn is still at home, never.
	changed, frozen board.Bitboard
}

// NewTarget prepares a search.
func NewTarget(position *board.Position) *Target {
	t := &Target{position: *position, pieces: position.Occupied().Count()}
	t.usual = t.originOf(board.Start(position.Rules()))
	return t
}

func (t *Target) originOf(start board.Position) origin {
	p := &t.position
	o := origin{position: start}
	o.frozen = p.Pieces(board.White, board.Pawn)&board.Rank(1).Squares() | p.Pieces(board.Black, board.Pawn)&board.Rank(6).Squares()
	for s := range board.NoSquare {
		if start.PieceAt(s) != p.PieceAt(s) {
			o.changed |= s.Bit()
		}
	}
	return o
}

// Hit is a game that reached the target, and the move that followed: NoMove if there was none.
type Hit struct {
	Slot uint16
	Next board.Move
}

// Scan appends the games that reach the target, among those that wanted accepts.
func (t *Target) Scan(hits []Hit, cards *Cards, lines []board.Move, wanted func(*Card) bool) []Hit {
	var setUp origin
	noFEN := slices.Index(cards.words, "")
	for slot := range cards.Games {
		card := &cards.Games[slot]
		line := lines[:card.Plies]
		lines = lines[card.Plies:]
		if card.Rules != t.position.Rules() || int(card.Survivors) > t.pieces || card.Flags&Gone != 0 || wanted != nil && !wanted(card) {
			continue
		}
		from := &t.usual
		if fen := card.Words[StartFEN]; int(fen) != noFEN {
			start, err := board.ParseFEN(card.Rules, cards.words[fen])
			if err != nil {
				continue
			}
			setUp = t.originOf(start)
			from = &setUp
		}
		if !from.allows(line) {
			continue
		}
		if next, reached := t.replay(from, line); reached {
			hits = append(hits, Hit{uint16(slot), next})
		}
	}
	return hits
}

// allows reports whether the line touches all changed squares before a frozen one.
func (o *origin) allows(line []board.Move) bool {
	left := o.changed
	for _, m := range line {
		if left == 0 {
			return true
		}
		touched := ends(m)
		if touched&o.frozen != 0 {
			return false
		}
		if m.IsCastling() || m.IsEnPassant() {
			// The other squares that it changes are on this rank.
			touched |= m.From().Rank().Squares()
		}
		left &^= touched
	}
	return left == 0
}

func ends(m board.Move) board.Bitboard { return 1<<(m.From()&63) | 1<<(m.To()&63) }

func (t *Target) replay(from *origin, line []board.Move) (next board.Move, reached bool) {
	p := from.position
	for _, m := range line {
		if p.Hash() == t.position.Hash() {
			return m, true
		}
		if ends(m)&from.frozen != 0 || p.Occupied().Count() < t.pieces {
			return board.NoMove, false
		}
		record.Advance(&p, m)
	}
	return board.NoMove, p.Hash() == t.position.Hash()
}
