package library

import (
	"slices"

	"rookery/core/board"
	"rookery/core/store"
)

// MainLines returns the moves of some games without decoding the games. The moves must
// not be changed. A room whose moves have not been read has none.
func (l *Library) MainLines(games []GameRef) (map[GameRef][]board.Move, error) {
	set := SetOf(games...)
	blocks, err := l.blocksWithLinesOf(set)
	lines := make(map[GameRef][]board.Move, len(games))
	for _, c := range blocks {
		wanted := set.in(c)
		for slot, line := range c.lines.All(c.headers) {
			switch {
			case !wanted.Has(slot):
			case c.rooms != nil:
				lines[RoomRef(c.rooms[slot].ID)] = line
			default:
				lines[refOf(c.ID.GameID(slot))] = line
			}
		}
	}
	return lines, err
}

// blocksWithLinesOf reads the lines of only those blocks that hold some of the games.
func (l *Library) blocksWithLinesOf(games *GameSet) (blocks []*cachedBlock, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if rooms := l.rooms.Load(); rooms != nil {
		blocks = slices.Clone(rooms.blocks)
	}
	err = l.file.Read(func(tx store.LibraryTx) error {
		if err := l.refresh(tx); err != nil {
			return err
		}
		for _, c := range l.stored {
			if len(games.slots[c.ID]) == 0 {
				continue
			}
			if err := c.readLines(tx); err != nil {
				return err
			}
			blocks = append(blocks, c)
		}
		return nil
	})
	return blocks, err
}
