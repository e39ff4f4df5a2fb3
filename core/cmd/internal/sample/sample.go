// Package sample is the file format in which datagen hands scored positions to the trainer.
//
// A shard is a run of groups. A group is a position, packed as its occupied squares (8
// bytes), a half-byte for each piece (16), the side to move (1) and a count of lines (1).
// Each line is a score (2), a count of moves (1) and the moves (2 each). Numbers are little-endian.
package sample

import (
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"rookery/core/board"
	"rookery/core/search"
)

// Group is a position and some short lines from it. The positions at their ends differ
// little, so the trainer does most of its work once for the whole group.
type Group struct {
	Root  board.Position
	Lines []Line
}

// Line ends in a quiet position.
type Line struct {
	Moves []board.Move
	// Score is for the side to move at the end of the line.
	Score search.Centipawns
}

// Shard numbers the files of a data set from zero.
type Shard int

// Validation is the shard whose games are in no other, and which is not trained on.
const Validation Shard = 0

// Path returns where the shard is kept in a folder.
func (s Shard) Path(folder string) string { return filepath.Join(folder, fmt.Sprintf("%05d.shard", s)) }

const (
	rootSize = 26
	lineSize = 3
)

// ErrDamaged is for data that Append did not write.
var ErrDamaged = errors.New("the shard is damaged")

// Append adds the group's bytes. Castling rights and move counters are not kept.
func (g *Group) Append(data []byte) []byte {
	var pieces [16]byte
	i := 0
	for s := range g.Root.Occupied().All() {
		pieces[i/2] |= byte(g.Root.PieceAt(s)) << (i % 2 * 4)
		i++
	}
	data = binary.LittleEndian.AppendUint64(data, uint64(g.Root.Occupied()))
	data = append(append(data, pieces[:]...), byte(g.Root.Turn()), byte(len(g.Lines)))
	for _, line := range g.Lines {
		data = append(binary.LittleEndian.AppendUint16(data, uint16(line.Score)), byte(len(line.Moves)))
		for _, m := range line.Moves {
			data = binary.LittleEndian.AppendUint16(data, uint16(m))
		}
	}
	return data
}

// Size returns how many bytes the first group in data takes.
func Size(data []byte) (int, error) {
	if len(data) < rootSize {
		return 0, ErrDamaged
	}
	size := rootSize
	for range data[rootSize-1] {
		if len(data) < size+lineSize {
			return 0, ErrDamaged
		}
		size += lineSize + 2*int(data[size+2])
	}
	if len(data) < size {
		return 0, ErrDamaged
	}
	return size, nil
}

// Kings returns the squares of White's king and Black's in the first group, much faster than Decode.
func Kings(data []byte) (kings [2]board.Square) {
	occupied := board.Bitboard(binary.LittleEndian.Uint64(data))
	for i := 0; occupied != 0; i, occupied = i+1, occupied&(occupied-1) {
		if piece := pieceOf(data, i); piece.Kind() == board.King {
			kings[piece.Color()] = occupied.First()
		}
	}
	return kings
}

func pieceOf(data []byte, i int) board.Piece { return board.Piece(data[8+i&31>>1] >> (i & 1 * 4) & 15) }

// Decode reads the first group in data, which Size has accepted. It reuses the memory of g.
func (g *Group) Decode(data []byte) (err error) {
	setup := board.Setup{Rules: board.Standard, Turn: board.Color(data[rootSize-2]), EnPassant: board.NoSquare}
	i := 0
	for s := range board.Bitboard(binary.LittleEndian.Uint64(data)).All() {
		setup.Placement[s] = pieceOf(data, i)
		i++
	}
	if g.Root, err = setup.Composed(); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	count := int(data[rootSize-1])
	g.Lines = slices.Grow(g.Lines[:0], count)[:count]
	data = data[rootSize:]
	for i := range g.Lines {
		line, length := &g.Lines[i], int(data[2])
		line.Score, line.Moves = search.Centipawns(int16(binary.LittleEndian.Uint16(data))), line.Moves[:0]
		for m := range length {
			line.Moves = append(line.Moves, board.Move(binary.LittleEndian.Uint16(data[lineSize+2*m:])))
		}
		data = data[lineSize+2*length:]
	}
	return nil
}
