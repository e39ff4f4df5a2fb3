package block

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/zstd"

	"rookery/core/board"
	"rookery/core/store"
)

// The parts of a block. docs/formats.md gives their layout, which never changes.
const (
	HeadersPart store.Part = iota
	LinesPart
	DigestsPart
	BodiesPart
)

// errMalformed reports a part that passed its checksum and yet makes no sense.
var errMalformed = errors.New("a block of games is malformed")

var order = binary.LittleEndian

// The coders' only errors are for bad options.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<18))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
		return d
	})
)

// Pack returns the parts that hold some games, with room for the store's checksum.
func Pack(entries []Entry) [][]byte {
	plies, size := 0, 0
	for i := range entries {
		plies, size = plies+len(entries[i].Line), size+4+len(entries[i].Body)
	}
	lines, digests, bodies := make([]byte, 0, 2*plies+crc32.Size), make([]byte, 0, 8*len(entries)+crc32.Size), make([]byte, 0, size)
	for i := range entries {
		e := &entries[i]
		for _, move := range e.Line {
			lines = order.AppendUint16(lines, uint16(move))
		}
		digests = order.AppendUint64(digests, uint64(e.Digest))
		bodies = appendSized(bodies, e.Body)
	}
	return [][]byte{
		HeadersPart: packHeaders(entries), LinesPart: lines,
		DigestsPart: digests, BodiesPart: encoder().EncodeAll(bodies, make([]byte, 0, size*3/4)),
	}
}

func appendSized[Text string | []byte](data []byte, text Text) []byte {
	return append(order.AppendUint32(data, uint32(len(text))), text...)
}

// splitSized is the reverse of a series of appendSized.
func splitSized[Text string | []byte](data Text) ([]Text, error) {
	var texts []Text
	for len(data) >= 4 {
		end := 4 + uint64(order.Uint32([]byte(data[:4])))
		if end > uint64(len(data)) {
			return nil, errMalformed
		}
		texts, data = append(texts, data[4:end]), data[end:]
	}
	return texts, nil
}

// ReadLines returns the main lines of all games, one after another.
func ReadLines(data []byte) ([]board.Move, error) {
	moves := make([]board.Move, len(data)/2)
	for i := range moves {
		moves[i] = board.Move(order.Uint16(data[2*i:]))
	}
	return moves, nil
}

// ReadDigests returns each game's digest.
func ReadDigests(data []byte) ([]Digest, error) {
	digests := make([]Digest, len(data)/8)
	for i := range digests {
		digests[i] = Digest(order.Uint64(data[8*i:]))
	}
	return digests, nil
}

// ReadBodies returns each game in its binary form, which is empty for a removed game.
func ReadBodies(part []byte) ([][]byte, error) {
	data, err := decoder().DecodeAll(part, nil)
	if err != nil {
		return nil, errMalformed
	}
	return splitSized(data)
}

// Load reads one part of a block with one of the Read functions. A block that was removed gives the zero value.
func Load[Content any](tx store.LibraryTx, id store.BlockID, part store.Part, read func([]byte) (Content, error)) (content Content, err error) {
	data, err := tx.Part(id, part)
	if data == nil || err != nil {
		return content, err
	}
	return read(data)
}

// Unpack is the reverse of Pack, for a block that is to be changed. One that was removed has no entries.
func Unpack(tx store.LibraryTx, id store.BlockID) ([]Entry, error) {
	headers, badHeaders := Load(tx, id, HeadersPart, ReadHeaders)
	lines, badLines := Load(tx, id, LinesPart, ReadLines)
	digests, badDigests := Load(tx, id, DigestsPart, ReadDigests)
	bodies, badBodies := Load(tx, id, BodiesPart, ReadBodies)
	if err := errors.Join(badHeaders, badLines, badDigests, badBodies); err != nil || headers == nil {
		return nil, err
	}
	if len(digests) != len(headers.Games) || len(bodies) != len(headers.Games) || len(lines) != headers.Plies {
		return nil, errMalformed
	}
	entries := headers.entries(lines)
	for i := range entries {
		entries[i].Digest, entries[i].Body = digests[i], bodies[i]
	}
	return entries, nil
}

// entries returns the games without their digests and bodies.
func (h *Headers) entries(lines []board.Move) []Entry {
	entries := make([]Entry, len(h.Games))
	for i, header := range h.Games {
		entries[i] = Entry{Metadata: header.Metadata, Line: lines[:header.Plies]}
		lines = lines[header.Plies:]
		for field := range fieldCount {
			entries[i].Fields[field] = h.Text(i, field)
		}
	}
	return entries
}
