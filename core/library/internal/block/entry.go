// Package block encodes some hundreds of games as four blobs: headers, main
// lines, digests and bodies. A search then reads only what it needs.
package block

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/opening"
	"rookery/core/record"
	"rookery/core/store"
)

// Capacity is the most games that a block holds.
const Capacity = store.BlockCapacity

// Digest identifies a game with all its tags and notes, as it was imported.
type Digest uint64

// DigestOf returns the digest of a game's binary form.
func DigestOf(body []byte) Digest {
	sum := sha256.Sum256(body)
	return Digest(binary.LittleEndian.Uint64(sum[:]))
}

// Flags record a game's state.
type Flags uint8

// A Removed game keeps its slot, so that no other game's ID changes. A Partial game
// lost its body to damage, and was rebuilt from its header and main line. A
// Stopped game has moves that wait for a correction.
const (
	Edited Flags = 1 << iota
	Damaged
	Removed
	Partial
	Stopped
)

// Field identifies one of a header's texts.
type Field int

// The fields that a list shows and searches. StartFEN is empty for the usual start.
const (
	White Field = iota
	Black
	Event
	Opening
	StartFEN
	fieldCount
)

// Metadata is the numeric part of a header.
type Metadata struct {
	// Date is YYYYMMDD, with zeros for what is not known.
	Date   uint32
	Plies  uint32
	Elo    [2]uint16
	Rules  board.Rules
	Result record.Result
	// FinalPieces counts the pieces at the end of the main line.
	FinalPieces uint8
	Flags       Flags
}

// Entry is one game, ready to be packed into a block.
type Entry struct {
	Metadata
	Fields [fieldCount]string
	Digest Digest
	Line   []board.Move
	Body   []byte
}

// Tombstone returns the entry that fills the slot of a removed game.
func Tombstone() Entry { return Entry{Metadata: Metadata{Flags: Removed}} }

// Builder makes entries. It allocates their lines and bodies
// from shared buffers, to reduce garbage collection.
type Builder struct {
	moves  []board.Move
	bodies []byte
}

// Entry describes a game. It keeps nothing of the tree but its strings.
func (m *Builder) Entry(tree *record.Tree) Entry {
	const bufferSize, usualGame = 1 << 16, 1 << 10
	if cap(m.moves) < usualGame {
		m.moves = make([]board.Move, 0, bufferSize)
	}
	if cap(m.bodies) < 2*usualGame {
		m.bodies = make([]byte, 0, 2*bufferSize)
	}
	var e Entry
	e.Body, _ = tree.AppendBinary(m.bodies) // It cannot fail.
	e.Line = m.moves
	last := record.Root
	for id := range tree.Line(record.Root) {
		e.Line, last = append(e.Line, tree.Move(id)), id
	}
	m.moves, m.bodies = e.Line[len(e.Line):], e.Body[len(e.Body):]
	e.Digest = DigestOf(e.Body)

	tags, start := tree.Tags, tree.Position(record.Root)
	e.Fields = [...]string{
		White: tags.Get("White"), Black: tags.Get("Black"), Event: tags.Get("Event"),
		Opening: opening.Of(start, slices.Values(e.Line)).String(), StartFEN: tree.StartFEN(),
	}
	e.Metadata = Metadata{
		Date: ParseDate(tags.Get("Date")), Plies: uint32(len(e.Line)), Rules: tree.Rules(), Result: tags.Result(),
		Elo:         [2]uint16{uint16(numberBelow(tags.Get("WhiteElo"), 10000)), uint16(numberBelow(tags.Get("BlackElo"), 10000))},
		FinalPieces: uint8(occupiedAfter(start.Occupied(), e.Line).Count()),
	}
	if tree.StopsAt(last) {
		e.Flags = Stopped
	}
	if e.Date == 0 {
		e.Date = ParseDate(tags.Get("UTCDate"))
	}
	return e
}

// occupiedAfter follows the occupied squares alone, which is far quicker than playing the moves.
func occupiedAfter(occupied board.Bitboard, line []board.Move) board.Bitboard {
	for _, m := range line {
		occupied = m.OccupiedAfter(occupied)
	}
	return occupied
}

// ParseDate reads a year, month and day, as far as they are given.
func ParseDate(text string) uint32 {
	var date uint32
	for _, below := range [...]uint32{10000, 13, 32} {
		part := text
		if end := strings.IndexAny(text, ".-/"); end >= 0 {
			part, text = text[:end], text[end+1:]
		} else {
			text = ""
		}
		date = date*100 + numberBelow(part, below)
	}
	if date < 1000_00_00 {
		return 0
	}
	return date
}

func numberBelow(text string, bound uint32) uint32 {
	if text == "" || text[0] < '0' || text[0] > '9' {
		return 0
	}
	number, err := strconv.ParseUint(text, 10, 32)
	if err != nil || uint32(number) >= bound {
		return 0
	}
	return uint32(number)
}
