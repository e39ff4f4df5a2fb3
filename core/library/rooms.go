package library

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// RoomLoader reads a room's game.
type RoomLoader func(store.ID) (store.Game, error)

// roomBlocks are the rooms as in-memory blocks, so that they are searched like imported games.
type roomBlocks struct {
	blocks []*cachedBlock
	// loaded caches each room's entry until the room changes.
	loaded map[roomState]block.Entry
	// details are those that the player has given to rooms.
	details map[store.ID]Details
}

type roomState struct {
	game   store.ID
	plies  record.Ply
	played int64
}

// SetRooms makes the given rooms, in their order, part of listings and
// searches. Their openings and positions need their moves, which load reads
// for each room that is new or has changed; nil leaves that for a later call.
// It reports whether it has read anything new.
func (l *Library) SetRooms(rooms []store.Summary, load RoomLoader) (changed bool) {
	before := cmp.Or(l.rooms.Load(), new(roomBlocks))
	known := before.loaded
	now := &roomBlocks{loaded: make(map[roomState]block.Entry, len(known)), details: before.details}
	if load != nil && len(rooms) > 0 {
		now.details = l.roomDetails()
		changed = !maps.EqualFunc(now.details, before.details, maps.Equal)
	}
	var builder block.Builder
	for group := range slices.Chunk(rooms, block.Capacity) {
		c := &cachedBlock{Block: store.Block{Import: Rooms}, memberships: []store.Membership{{Import: Rooms, Slots: firstSlots(len(group))}}}
		entries := make([]block.Entry, len(group))
		var moves []board.Move
		for i, room := range group {
			state := roomState{room.ID, room.Plies, room.Played.UnixMilli()}
			entry, isKnown := known[state]
			if !isKnown && load != nil {
				changed = true
				// A room that cannot be read is still listed, and says why when it is opened.
				if game, err := load(room.ID); err == nil {
					entry, isKnown = builder.Entry(record.TreeOf(game.Record)), true
					// Copy the line and drop the body, which would otherwise keep the builder's buffers alive.
					entry.Line, entry.Body = slices.Clone(entry.Line), nil
					entry.Date = block.ParseDate(game.Created.Format(dateLayout))
				}
			}
			if isKnown {
				now.loaded[state] = entry
			} else {
				// An impossible count keeps it out of every position search.
				entry.FinalPieces = 255
			}
			entries[i] = withRoomDetails(entry, &room, now.details[room.ID])
			c.rooms, moves = append(c.rooms, room), append(moves, entry.Line...)
		}
		c.headers = block.HeadersOf(entries)
		c.lines, _ = block.LinesOf(c.headers, moves) // Both come from the same entries.
		now.blocks = append(now.blocks, c)
	}
	l.rooms.Store(now)
	return changed
}

// roomDetails leaves out notes that cannot be read. Opening their room says why.
func (l *Library) roomDetails() map[store.ID]Details {
	notes, _ := read(l, store.LibraryTx.AllRoomNotes)
	details := make(map[store.ID]Details, len(notes))
	for room, data := range notes {
		if tree, err := record.DecodeTree(data); err == nil {
			details[room] = givenDetails(tree.Tags)
		}
	}
	return details
}

func withRoomDetails(entry block.Entry, room *store.Summary, given Details) block.Entry {
	names := namesOf(room.Names, room.Players)
	entry.Fields[block.White], entry.Fields[block.Black] = names[0], names[1]
	began := entry.Date
	entry.Date = block.ParseDate(room.Played.Format(time.DateOnly))
	// Notes always have a date: unless the player has changed it, the day on which the game began.
	if date := block.ParseDate(given[PlayedOn]); date != 0 && began != 0 && date != began {
		entry.Date = date
	}
	entry.Fields[block.Event] = given[Event]
	for _, side := range []board.Color{board.White, board.Black} {
		elo, _ := ParseElo(given[EloDetail(side)]) // None is 0.
		entry.Elo[side] = uint16(elo)
	}
	entry.Rules, entry.Result = room.Rules, record.ParseResult(room.Outcome.Result())
	return entry
}
