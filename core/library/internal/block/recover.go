package block

import (
	"errors"
	"fmt"
	"strconv"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/store"
)

// Recovered is the games of a shelf, put together from whatever is sound of it.
type Recovered struct {
	Entries []Entry
	// Intact means that the stored parts need no change.
	Intact bool
	// Lost means that a game is missing or has become Partial.
	Lost bool
}

// Recover derives what it can from the bodies. Where those are damaged it takes
// the second copies of the player's own games, and then the cards and main lines.
func Recover(from store.Shelves, id store.ShelfID, own map[int]store.OwnGame) (Recovered, error) {
	cards, badCards := loadSound(from, id, CardsPart, ReadCards)
	lines, badLines := loadSound(from, id, LinesPart, ReadLines)
	digests, badDigests := loadSound(from, id, DigestsPart, ReadDigests)
	bodies, badBodies := loadSound(from, id, BodiesPart, ReadBodies)
	if err := errors.Join(badCards, badLines, badDigests, badBodies); err != nil {
		return Recovered{}, err
	}
	if cards != nil && bodies != nil && len(cards.Games) != len(bodies) {
		cards = nil
	}
	count := max(len(bodies), len(digests))
	var described []Entry
	if cards != nil {
		count = max(count, len(cards.Games))
		if len(lines) == cards.Plies {
			described = cards.entries(lines)
		}
	}
	for slot := range own {
		count = max(count, slot+1)
	}

	r := Recovered{Entries: make([]Entry, count)}
	r.Intact = lines != nil && len(described) == count && len(digests) == count && len(bodies) == count
	r.Lost = bodies == nil && cards == nil
	var maker Maker
	for slot := range r.Entries {
		var flags Flags
		if cards != nil && slot < len(cards.Games) {
			flags = cards.Games[slot].Flags
		}
		copied, isOwn := own[slot]
		var e Entry
		var tree *record.Tree
		switch {
		case r.Intact:
			e = described[slot]
			e.Body = bodies[slot]
		case isOwn:
			tree, flags = decode(copied.Body), Flags(copied.Flags)
		case slot < len(bodies):
			tree = decode(bodies[slot])
		case flags&Gone == 0:
			r.Lost = true
			if slot < len(described) {
				tree, flags = described[slot].outline(), flags&^Edited|Partial|Damaged
			}
		}
		if tree != nil {
			e = maker.Entry(tree)
			e.Flags = flags
		} else if !r.Intact {
			r.Entries[slot] = Removed()
			continue
		}
		switch {
		case isOwn && !r.Intact:
			e.Digest = Digest(copied.Digest)
		case slot < len(digests):
			// An edited game keeps its first digest, which tells it apart where its card is lost.
			if cards == nil && e.Digest != digests[slot] {
				e.Flags |= Edited
			}
			e.Digest = digests[slot]
		}
		r.Entries[slot] = e
	}
	return r, nil
}

// loadSound gives the zero value for a part that is damaged or missing.
func loadSound[Content any](from store.Shelves, id store.ShelfID, part store.Part, read func([]byte) (Content, error)) (Content, error) {
	var none Content
	data, err := from.SoundPart(id, part)
	if data == nil || err != nil {
		return none, err
	}
	if content, malformed := read(data); malformed == nil {
		return content, nil
	}
	return none, nil
}

// decode returns nil for a game that is gone.
func decode(body []byte) *record.Tree {
	tree := new(record.Tree)
	if len(body) == 0 || tree.UnmarshalBinary(body) != nil {
		return nil
	}
	return tree
}

// outline returns the game as far as its card and main line tell it, or nil if they make no sense.
func (e *Entry) outline() *record.Tree {
	tree := record.NewTree(board.Start(e.Rules))
	if fen := e.Words[StartFEN]; fen != "" {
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
		{Name: "White", Value: e.Words[White]}, {Name: "Black", Value: e.Words[Black]}, {Name: "Event", Value: e.Words[Event]},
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
