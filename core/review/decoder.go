package review

import (
	"encoding/binary"
	"math"
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// decoder reads until something is wrong, and from then on gives zeros.
type decoder struct {
	rest   []byte
	failed bool
}

// require notes a failure, and reports whether there has been none.
func (d *decoder) require(valid bool) bool {
	d.failed = d.failed || !valid
	return !d.failed
}

func (d *decoder) number(least, most int) int {
	value, size := binary.Varint(d.rest)
	if !d.require(size > 0 && value >= int64(least) && value <= int64(most)) {
		return 0
	}
	d.rest = d.rest[size:]
	return int(value)
}

func (d *decoder) anyNumber() int { return d.number(math.MinInt, math.MaxInt) }

func oneOf[Value any](d *decoder, values []Value) Value { return values[d.number(0, len(values)-1)] }

// items reads a count and that many items of a size.
func (d *decoder) items(size int) []byte {
	length := size * d.number(0, len(d.rest))
	if !d.require(length <= len(d.rest)) {
		return nil
	}
	taken := d.rest[:length]
	d.rest = d.rest[length:]
	return taken
}

func (d *decoder) text() string { return string(d.items(1)) }

// moves reads a line that must be legal from a position.
func (d *decoder) moves(position board.Position) []board.Move {
	square := func(place uint16) board.Square { return board.At(board.File(place&7), board.Rank(place>>3&7)) }
	var moves []board.Move
	for pair := range slices.Chunk(d.items(2), 2) {
		code := binary.LittleEndian.Uint16(pair)
		if !d.require(int(code>>12) < len(storedPromotions)) {
			return nil
		}
		move, err := position.Resolve(board.Request{From: square(code), To: square(code >> 6), Promotion: storedPromotions[code>>12]})
		if !d.require(err == nil) {
			return nil
		}
		position.PlayUnchecked(move)
		moves = append(moves, move)
	}
	return moves
}

func (d *decoder) game() record.Record {
	start, err := board.ParseFEN(oneOf(d, storedRules), d.text())
	d.require(err == nil)
	game := record.New(start)
	for _, move := range d.moves(start) {
		game, err = game.Play(move.Request())
		d.require(err == nil)
	}
	return game.WithOutcome(record.Outcome{Reason: record.Reason(d.text()), Winner: oneOf(d, storedWinners)})
}

func (d *decoder) score() search.Score {
	return search.Score{View: oneOf(d, storedSides), Centipawns: search.Centipawns(d.anyNumber()), MateIn: d.anyNumber()}
}

func (d *decoder) line(position *board.Position) search.Line {
	return search.Line{Score: d.score(), Depth: search.Depth(d.anyNumber()), Moves: d.moves(*position)}
}

// rating is negated, which tells it from the length of the engine's name. A review without one begins with that.
func (d *decoder) rating() record.Rating {
	if first, _ := binary.Varint(d.rest); first >= 0 {
		return 0
	}
	return record.Rating(-d.number(-math.MaxInt16, -1))
}

func (d *decoder) probe(position *board.Position) *Probe {
	if !oneOf(d, storedBools) {
		return nil
	}
	share := func() Share { return Share(d.number(0, perShare)) / perShare }
	return &Probe{PlayedShare: share(), BestShare: share(), Popular: d.line(position), Zugzwang: d.number(0, math.MaxInt16)}
}

func (d *decoder) evaluation(game record.Record, ply record.Ply) Evaluation {
	evaluation := Evaluation{Stage: oneOf(d, storedStages)}
	if evaluation.Stage == Unsearched {
		return evaluation
	}
	evaluation.Best = d.line(game.Position(ply))
	// Wherever a move was played there is a best one, and a MoveReview names it.
	d.require(len(evaluation.Best.Moves) > 0 || ply == game.Len())
	if oneOf(d, storedBools) {
		evaluation.SecondBest = new(d.score())
	}
	return evaluation
}
