package block

import (
	"sync"

	"rookery/core/board"
	"rookery/core/internal/fold"
	"rookery/core/record"
)

// Header is what listings and searches need of a game: its
// metadata, and each field's index among the block's texts.
type Header struct {
	Metadata
	Fields [fieldCount]uint16
}

// Rating is both players' together.
func (h *Header) Rating() uint32 { return uint32(h.Elo[board.White]) + uint32(h.Elo[board.Black]) }

const headerSize = 16 + 2*int(fieldCount)

// Headers describe a block's games, and never change once they are read.
type Headers struct {
	Games []Header
	// Plies is the length of all main lines together.
	Plies int
	texts []string
	// Folded returns the block's texts as fold.Text gives them.
	Folded func() []string
}

// Text returns one field of a game.
func (h *Headers) Text(slot int, field Field) string { return h.texts[h.Games[slot].Fields[field]] }

// Texts counts the distinct texts, which a header's fields index.
func (h *Headers) Texts() int { return len(h.texts) }

func packHeaders(entries []Entry) []byte {
	var texts []byte
	indexes := make(map[string]uint16, len(entries))
	data := order.AppendUint16(make([]byte, 0, 3*headerSize*len(entries)), uint16(len(entries)))
	for i := range entries {
		e := &entries[i]
		data = order.AppendUint32(order.AppendUint32(data, e.Date), e.Plies)
		data = order.AppendUint16(order.AppendUint16(data, e.Elo[board.White]), e.Elo[board.Black])
		data = append(data, byte(e.Rules), byte(e.Result), e.FinalPieces, byte(e.Flags))
		for _, text := range e.Fields {
			index, listed := indexes[text]
			if !listed {
				index, texts = uint16(len(indexes)), appendSized(texts, text)
				indexes[text] = index
			}
			data = order.AppendUint16(data, index)
		}
	}
	return append(data, texts...)
}

// ReadHeaders reads a block's headers.
func ReadHeaders(data []byte) (h *Headers, err error) {
	if len(data) < 2 || len(data) < 2+headerSize*int(order.Uint16(data)) {
		return nil, errMalformed
	}
	h = &Headers{Games: make([]Header, order.Uint16(data))}
	h.texts, err = splitSized(string(data[2+headerSize*len(h.Games):]))
	if err != nil {
		return nil, err
	}
	for i := range h.Games {
		header, from := &h.Games[i], data[2+headerSize*i:][:headerSize]
		header.Metadata = Metadata{
			Date: order.Uint32(from), Plies: order.Uint32(from[4:]), Elo: [2]uint16{order.Uint16(from[8:]), order.Uint16(from[10:])},
			Rules: board.Rules(from[12]), Result: record.Result(from[13]), FinalPieces: from[14], Flags: Flags(from[15]),
		}
		for field := range header.Fields {
			header.Fields[field] = order.Uint16(from[16+2*field:])
			if int(header.Fields[field]) >= len(h.texts) {
				return nil, errMalformed
			}
		}
		h.Plies += int(header.Plies)
	}
	h.Folded = sync.OnceValue(func() []string {
		folded := make([]string, len(h.texts))
		for i, text := range h.texts {
			folded[i] = fold.Text(text)
		}
		return folded
	})
	return h, nil
}

// HeadersOf returns the headers of games that are not stored.
func HeadersOf(entries []Entry) *Headers {
	headers, _ := ReadHeaders(packHeaders(entries)) // Freshly packed data cannot be malformed.
	return headers
}
