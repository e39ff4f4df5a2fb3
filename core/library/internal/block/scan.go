package block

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

// origin compares a starting position with the target.
type origin struct {
	position board.Position
	// To reach the target, a game must touch every changed square and no frozen one. A
	// square is frozen if the target still has an unmoved pawn there.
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

// Lines are a block's main lines, ready to be searched.
type Lines struct {
	moves []board.Move
	// early rules out most games. It is contiguous, whereas reading each game's moves would miss the cache.
	early []footprint
}

// footprint holds the squares that a game's first plies touch. The short one
// rules games out for a position in the opening, and the long one for a later one.
type footprint struct{ short, long board.Bitboard }

func footprintOf(line []board.Move) (f footprint) {
	const shortPlies, longPlies = 8, 20
	for ply, m := range line[:min(len(line), longPlies)] {
		f.long |= touchedBy(m)
		if ply < shortPlies {
			f.short = f.long
		}
	}
	return f
}

// LinesOf prepares the moves of the games on some headers. It reports false if they do not belong together.
func LinesOf(headers *Headers, moves []board.Move) (Lines, bool) {
	if len(moves) != headers.Plies {
		return Lines{}, false
	}
	lines := Lines{moves, make([]footprint, len(headers.Games))}
	for slot := range headers.Games {
		plies := headers.Games[slot].Plies
		lines.early[slot], moves = footprintOf(moves[:plies]), moves[plies:]
	}
	return lines, true
}

// Hit is a game that reached the target, and the move that followed: NoMove if there was none.
type Hit struct {
	Slot uint16
	Next board.Move
	// These are copied while the header is in the cache.
	Result       record.Result
	Rating, Date uint32
}

// Scan appends the games that reach the target, among those that wanted accepts.
func (t *Target) Scan(hits []Hit, headers *Headers, lines Lines, wanted func(slot int) bool) []Hit {
	var setUp origin
	// route is how the last game from the usual start got there. In a common
	// position most games went the same way, and need no board.
	var route []board.Move
	noFEN := slices.Index(headers.texts, "")
	rest := lines.moves
	for slot, early := range lines.early {
		header := &headers.Games[slot]
		line := rest[:header.Plies]
		rest = rest[header.Plies:]
		if header.Rules != t.position.Rules() || int(header.FinalPieces) > t.pieces || header.Flags&Removed != 0 || wanted != nil && !wanted(slot) {
			continue
		}
		from := &t.usual
		if fen := header.Fields[StartFEN]; int(fen) != noFEN {
			start, err := board.ParseComposedFEN(header.Rules, headers.texts[fen])
			if err != nil {
				continue
			}
			setUp = t.originOf(start)
			from = &setUp
		}
		if from.rulesOut(early.short) || from.rulesOut(early.long) {
			continue
		}
		ply, reached := len(route), from == &t.usual && route != nil && startsWith(line, route)
		if !reached && from.allows(line) {
			ply, reached = t.replay(from, line)
			if reached && from == &t.usual {
				route = line[:ply]
			}
		}
		if reached {
			hits = append(hits, Hit{uint16(slot), moveAt(line, ply), header.Result, header.Rating(), header.Date})
		}
	}
	return hits
}

func startsWith(line, route []board.Move) bool {
	return len(line) >= len(route) && slices.Equal(line[:len(route)], route)
}

func moveAt(line []board.Move, ply int) board.Move {
	if ply == len(line) {
		return board.NoMove
	}
	return line[ply]
}

// rulesOut reports whether a game's first plies touch a frozen square, and not yet all changed ones.
func (o *origin) rulesOut(touched board.Bitboard) bool {
	return touched&o.frozen != 0 && o.changed&^touched != 0
}

// allows reports whether the line touches all changed squares before a frozen one.
func (o *origin) allows(line []board.Move) bool {
	left := o.changed
	for _, m := range line {
		if left == 0 {
			return true
		}
		touched := touchedBy(m)
		if touched&o.frozen != 0 {
			return false
		}
		left &^= touched
	}
	return left == 0
}

func touchedBy(m board.Move) board.Bitboard {
	if m.IsCastling() || m.IsEnPassant() {
		// The other squares that it changes are on this rank, where no pawn is at home.
		return ends(m) | m.From().Rank().Squares()
	}
	return ends(m)
}

func ends(m board.Move) board.Bitboard { return 1<<(m.From()&63) | 1<<(m.To()&63) }

// replay returns after how many plies a line first reaches the target.
func (t *Target) replay(from *origin, line []board.Move) (plies int, reached bool) {
	p := from.position
	for ply, m := range line {
		if p.Hash() == t.position.Hash() {
			return ply, true
		}
		if ends(m)&from.frozen != 0 || p.Occupied().Count() < t.pieces {
			return 0, false
		}
		record.Advance(&p, m)
	}
	return len(line), p.Hash() == t.position.Hash()
}
