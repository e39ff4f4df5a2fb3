package library

import (
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// RoomLoader reads a room's game.
type RoomLoader func(store.Summary) (store.Game, error)

// roomShelves are the rooms laid out like imported games, in memory alone.
type roomShelves struct {
	shelves []*cachedShelf
	// loaded spares reading a room again while it is unchanged.
	loaded map[roomState]block.Entry
}

type roomState struct {
	game   store.ID
	plies  record.Ply
	played int64
}

// ShelveRooms makes the given rooms, in their order, part of listings and
// searches. Their openings and positions need their moves, which load reads
// for each room that is new or has changed; nil leaves that for a later call.
func (l *Library) ShelveRooms(rooms []store.Summary, load RoomLoader) {
	var known map[roomState]block.Entry
	if before := l.rooms.Load(); before != nil {
		known = before.loaded
	}
	now := &roomShelves{loaded: make(map[roomState]block.Entry, len(known))}
	var maker block.Maker
	for some := range slices.Chunk(rooms, block.Capacity) {
		c := &cachedShelf{Shelf: store.Shelf{Import: Rooms}, holds: []store.Hold{{Import: Rooms, Slots: firstSlots(len(some))}}}
		entries := make([]block.Entry, len(some))
		var moves []board.Move
		for i, room := range some {
			state := roomState{room.ID, room.Plies, room.Played.UnixMilli()}
			entry, isKnown := known[state]
			if !isKnown && load != nil {
				// A room that cannot be read is still listed, and says why when it is opened.
				if game, err := load(room); err == nil {
					entry, isKnown = maker.Entry(record.TreeOf(game.Record)), true
					// Kept as they are, these would hold on to the maker's whole blocks.
					entry.Line, entry.Body = slices.Clone(entry.Line), nil
				}
			}
			if isKnown {
				now.loaded[state] = entry
			} else {
				// More than a board holds, which keeps it out of every search by position.
				entry.Survivors = 255
			}
			entries[i] = describeRoom(entry, &room)
			c.rooms, moves = append(c.rooms, room), append(moves, entry.Line...)
		}
		c.cards = block.CardsOf(entries)
		c.lines, _ = block.LinesOf(c.cards, moves) // Both come from the same entries.
		now.shelves = append(now.shelves, c)
	}
	l.rooms.Store(now)
}

func describeRoom(entry block.Entry, room *store.Summary) block.Entry {
	names := namesOf(room.Players, room.Opponent)
	entry.Words[block.White], entry.Words[block.Black] = names[0], names[1]
	entry.Date = block.ParseDate(room.Played.Format(time.DateOnly))
	entry.Rules, entry.Result = room.Rules, record.ParseResult(room.Outcome.Result())
	return entry
}
