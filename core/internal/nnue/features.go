package nnue

import (
	"rookery/core/board"
	"rookery/core/internal/vector"
)

// The first layer has a row of weights for each piece on each square, once for each
// bucket that the viewer's king can be in, and then a row of biases.
const (
	Buckets   = 4
	PieceRows = 12 * 64
	BiasRow   = Buckets * PieceRows
	Rows      = BiasRow + 1
)

// kingBuckets is by rank and file, for the left half of the board. It is finest where kings mostly stand.
var kingBuckets = [8][4]uint8{
	{0, 0, 1, 1},
	{2, 2, 2, 2},
	{3, 3, 3, 3},
	{3, 3, 3, 3},
	{3, 3, 3, 3},
	{3, 3, 3, 3},
	{3, 3, 3, 3},
	{3, 3, 3, 3},
}

// View is how one side sees the board: as White, mirrored so that its king is on the left, through that king's bucket.
type View struct {
	// XOR with flip swaps the colours and turns the squares.
	flip, bucket uint8
}

const swapColours, mirrorRanks, mirrorFiles = 64, 56, 7

// ViewFrom returns the view of a side whose king is on a square.
func ViewFrom(side board.Color, king board.Square) View {
	flip := uint8(side&1)*(swapColours|mirrorRanks) | uint8(king>>2&1)*mirrorFiles
	seen := uint8(king) ^ flip
	return View{flip, kingBuckets[seen>>3&7][seen&3]}
}

// Bucket is from 0 to Buckets-1.
func (v View) Bucket() int { return int(v.bucket) }

// views is how many one side has, and index numbers them.
const views = 2 * Buckets

func (v View) index() int { return int(2*v.bucket + v.flip&1) }

func (v View) row(piece board.Piece, s board.Square) vector.Row {
	return vector.Row(v.bucket)*PieceRows + vector.Row(piece.Kind()-board.Pawn)*128 + vector.Row(uint8(piece.Color())<<6^uint8(s)^v.flip)
}

// Changes lists rows to add to an accumulator and rows to remove from it.
type Changes struct {
	added, removed [128]vector.Row
	adds, removals uint8
}

// Added returns the rows to add.
func (c *Changes) Added() []vector.Row { return c.added[:c.adds] }

// Removed returns the rows to remove.
func (c *Changes) Removed() []vector.Row { return c.removed[:c.removals] }

// Between lists what turns one position's accumulator into another's, in the same view.
func (c *Changes) Between(v View, from, to *board.Position) {
	changed := from.Differences(to)
	c.removals = v.list(&c.removed, from, changed)
	c.adds = v.list(&c.added, to, changed)
}

// All lists what turns zeros into a position's accumulator.
func (c *Changes) All(v View, p *board.Position) {
	count := v.list(&c.added, p, p.Occupied())
	c.added[count] = BiasRow
	c.adds, c.removals = count+1, 0
}

func (v View) list(rows *[128]vector.Row, p *board.Position, squares board.Bitboard) (count uint8) {
	for squares &= p.Occupied(); squares != 0; squares &= squares - 1 {
		s := squares.First() & 63
		rows[count&127] = v.row(p.PieceAt(s), s)
		count++
	}
	return count
}
