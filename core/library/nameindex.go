package library

import (
	"slices"
	"strings"
	"sync"

	"rookery/core/board"
	"rookery/core/internal/fold"
	"rookery/core/library/internal/block"
)

// nameID numbers the distinct nameKeys from 1. Zero is a text that is nobody's name.
type nameID uint32

// indexedName is one distinct name, as it was first seen.
type indexedName struct {
	Person
	folded string
}

// nameIndex knows who plays in which game. It is made at the first
// search for a player, and then follows the blocks that change.
type nameIndex struct {
	mu    sync.Mutex
	ids   map[nameKey]nameID
	names []indexedName
	// byText has, for each block that is counted, the ID of each of its texts. No slice ever changes.
	byText map[*block.Headers][]nameID
}

var nameFields = [...]block.Field{board.White: block.White, board.Black: block.Black}

// update needs the lock.
func (ix *nameIndex) update(blocks []*cachedBlock) {
	if ix.ids == nil {
		ix.ids, ix.names = map[nameKey]nameID{}, make([]indexedName, 1)
	}
	current := make(map[*block.Headers][]nameID, len(blocks))
	for _, c := range blocks {
		ids, counted := ix.byText[c.headers]
		if !counted {
			ids = ix.identify(c.headers)
			ix.count(c.headers, ids, 1)
		}
		current[c.headers] = ids
	}
	for headers, ids := range ix.byText {
		if _, stays := current[headers]; !stays {
			ix.count(headers, ids, -1)
		}
	}
	ix.byText = current
}

func (ix *nameIndex) identify(headers *block.Headers) []nameID {
	ids := make([]nameID, headers.Texts())
	for slot := range headers.Games {
		for _, field := range nameFields {
			if id := &ids[headers.Games[slot].Fields[field]]; *id == 0 {
				*id = ix.idOf(headers.Text(slot, field))
			}
		}
	}
	return ids
}

func (ix *nameIndex) idOf(name string) nameID {
	key := keyOf(name)
	id, known := ix.ids[key]
	if !known && key != "" {
		// These are copied, or they would keep all their block's texts in memory.
		name, key = strings.Clone(name), nameKey(strings.Clone(string(key)))
		id, ix.names = nameID(len(ix.names)), append(ix.names, indexedName{Person{Name: name}, fold.Text(name)})
		ix.ids[key] = id
	}
	return id
}

// count adds a block's games to their players, or takes them away.
func (ix *nameIndex) count(headers *block.Headers, ids []nameID, step int) {
	for slot := range headers.Games {
		header := &headers.Games[slot]
		for side, field := range nameFields {
			name := &ix.names[ids[header.Fields[field]]]
			name.Games += step
			if elo := Elo(header.Elo[side]); step > 0 && elo != 0 && Date(header.Date) >= name.rated {
				name.Elo, name.rated = elo, Date(header.Date)
			}
		}
	}
}

// peopleFilter finds one player's games. It does not change, so goroutines may share it.
type peopleFilter struct {
	player Player
	wanted []nameID
	byText map[*block.Headers][]nameID
}

func (ix *nameIndex) filter(blocks []*cachedBlock, player Player) peopleFilter {
	f := peopleFilter{player: player}
	if len(player.keys) == 0 {
		return f
	}
	ix.mu.Lock()
	defer ix.mu.Unlock()
	ix.update(blocks)
	for _, key := range player.keys {
		if id, known := ix.ids[key]; known {
			f.wanted = append(f.wanted, id)
		}
	}
	f.byText = ix.byText
	return f
}

// in returns the test of whether the player had a side in one of a block's games, or nil if they are in none.
func (f peopleFilter) in(c *cachedBlock) func(slot int, side board.Color) bool {
	if c.rooms != nil {
		return func(slot int, side board.Color) bool {
			room := &c.rooms[slot]
			return slices.Contains(f.player.Sides(&GameSummary{Room: room, Names: room.Names, Players: room.Players}), side)
		}
	}
	ids := f.byText[c.headers]
	if !slices.ContainsFunc(f.wanted, func(id nameID) bool { return slices.Contains(ids, id) }) {
		return nil
	}
	return func(slot int, side board.Color) bool {
		return slices.Contains(f.wanted, ids[c.headers.Games[slot].Fields[nameFields[side]]])
	}
}
