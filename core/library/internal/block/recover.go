package block

import (
	"errors"
	"fmt"
	"strconv"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/store"
)

// Recovered is the games of a block, rebuilt from its intact parts.
type Recovered struct {
	Entries []Entry
	// Intact means that the stored parts need no change.
	Intact bool
	// Lost means that a game is missing or has become Partial.
	Lost bool
}

// Recover rebuilds a block from its bodies. Where those are damaged it falls back
// on the annotated copies, and then on the headers and main lines.
func Recover(tx store.LibraryTx, id store.BlockID, annotated map[int]store.AnnotatedGame) (Recovered, error) {
	headers, badHeaders := loadIntact(tx, id, HeadersPart, ReadHeaders)
	lines, badLines := loadIntact(tx, id, LinesPart, ReadLines)
	digests, badDigests := loadIntact(tx, id, DigestsPart, ReadDigests)
	bodies, badBodies := loadIntact(tx, id, BodiesPart, ReadBodies)
	if err := errors.Join(badHeaders, badLines, badDigests, badBodies); err != nil {
		return Recovered{}, err
	}
	if headers != nil && bodies != nil && len(headers.Games) != len(bodies) {
		headers = nil
	}
	count := max(len(bodies), len(digests))
	var fromHeaders []Entry
	if headers != nil {
		count = max(count, len(headers.Games))
		if len(lines) == headers.Plies {
			fromHeaders = headers.entries(lines)
		}
	}
	for slot := range annotated {
		count = max(count, slot+1)
	}

	r := Recovered{Entries: make([]Entry, count)}
	r.Intact = lines != nil && len(fromHeaders) == count && len(digests) == count && len(bodies) == count
	r.Lost = bodies == nil && headers == nil
	var builder Builder
	for slot := range r.Entries {
		var flags Flags
		if headers != nil && slot < len(headers.Games) {
			flags = headers.Games[slot].Flags
		}
		saved, isAnnotated := annotated[slot]
		var e Entry
		var tree *record.Tree // stays nil if the game was removed or cannot be decoded
		switch {
		case r.Intact:
			e = fromHeaders[slot]
			e.Body = bodies[slot]
		case isAnnotated:
			tree, _ = record.DecodeTree(saved.Body)
			flags = Flags(saved.Flags)
		case slot < len(bodies):
			tree, _ = record.DecodeTree(bodies[slot])
		case flags&Removed == 0:
			r.Lost = true
			if slot < len(fromHeaders) {
				tree, flags = fromHeaders[slot].partialTree(), flags&^Edited|Partial|Damaged
			}
		}
		if tree != nil {
			e = builder.Entry(tree)
			e.Flags = flags
		} else if !r.Intact {
			r.Entries[slot] = Tombstone()
			continue
		}
		switch {
		case isAnnotated && !r.Intact:
			e.Digest = Digest(saved.Digest)
		case slot < len(digests):
			// An edited game keeps its original digest, so a mismatch shows the edit when the header is lost.
			if headers == nil && e.Digest != digests[slot] {
				e.Flags |= Edited
			}
			e.Digest = digests[slot]
		}
		r.Entries[slot] = e
	}
	return r, nil
}

// loadIntact gives the zero value for a part that is damaged or missing.
func loadIntact[Content any](tx store.LibraryTx, id store.BlockID, part store.Part, read func([]byte) (Content, error)) (Content, error) {
	var none Content
	data, err := tx.IntactPart(id, part)
	if data == nil || err != nil {
		return none, err
	}
	if content, malformed := read(data); malformed == nil {
		return content, nil
	}
	return none, nil
}

// partialTree rebuilds a game from its header and main line. It returns nil if they are invalid.
func (e *Entry) partialTree() *record.Tree {
	tree := record.NewTree(board.Start(e.Rules))
	if fen := e.Fields[StartFEN]; fen != "" {
		start, err := board.ParseComposedFEN(e.Rules, fen)
		if err != nil {
			return nil
		}
		tree = record.NewTree(start)
	}
	at := record.Root
	for _, move := range e.Line {
		at = tree.AddUnchecked(at, move)
	}
	part := func(number uint32, digits int) string {
		if number == 0 {
			return "????"[:digits]
		}
		return fmt.Sprintf("%0*d", digits, number)
	}
	tree.Tags = record.Tags{
		{Name: "White", Value: e.Fields[White]}, {Name: "Black", Value: e.Fields[Black]}, {Name: "Event", Value: e.Fields[Event]},
		{Name: "Date", Value: part(e.Date/10000, 4) + "." + part(e.Date/100%100, 2) + "." + part(e.Date%100, 2)},
		{Name: "Result", Value: e.Result.String()},
	}
	for side, name := range [...]string{board.White: "WhiteElo", board.Black: "BlackElo"} {
		if elo := e.Elo[side]; elo != 0 {
			tree.Tags.Set(name, strconv.Itoa(int(elo)))
		}
	}
	return tree
}
