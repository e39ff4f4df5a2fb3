package library

import (
	"errors"

	"rookery/core/library/internal/shelf"
	"rookery/core/store"
)

// RemoveImport removes an import's games, except those edited since, and counts those it kept.
func (l *Library) RemoveImport(id store.ImportID) (kept int, err error) {
	err = l.file.Write(func(from store.Shelves) error {
		shelves, err := from.After(0)
		if err != nil {
			return err
		}
		for _, on := range shelves {
			if on.Import != id {
				continue
			}
			left, err := removeFrom(from, on.ID, func(_ int, facts shelf.Facts) bool { return facts.Flags&shelf.Edited == 0 })
			if err != nil {
				return err
			}
			kept += left
		}
		return from.Tidy()
	})
	return kept, err
}

// Remove removes one game, edited or not.
func (l *Library) Remove(game GameID) error {
	id, doomed := game.place()
	return l.file.Write(func(from store.Shelves) error {
		if _, err := removeFrom(from, id, func(slot int, _ shelf.Facts) bool { return slot == doomed }); err != nil {
			return err
		}
		return from.Tidy()
	})
}

// removeFrom removes some of a shelf's games with their reviews, and counts the rest.
func removeFrom(from store.Shelves, id store.ShelfID, goes func(slot int, facts shelf.Facts) bool) (left int, err error) {
	if left, err = removeGames(from, id, goes); err != nil {
		return 0, err
	}
	return left, removeOrphans(from, id)
}

func removeGames(from store.Shelves, id store.ShelfID, goes func(slot int, facts shelf.Facts) bool) (left int, err error) {
	cards, err := shelf.Load(from, id, shelf.CardsPart, shelf.ReadCards)
	if errors.Is(err, shelf.ErrDamaged) {
		return 0, from.Remove(id)
	} else if err != nil || cards == nil {
		return 0, err
	}
	for slot, card := range cards.Games {
		if card.Flags&shelf.Gone == 0 && !goes(slot, card.Facts) {
			left++
		}
	}
	if left == 0 {
		return 0, from.Remove(id)
	}
	entries, err := shelf.Unpack(from, id)
	if err != nil {
		return 0, err
	}
	for slot, entry := range entries {
		if goes(slot, entry.Facts) {
			entries[slot] = shelf.Entry{Facts: shelf.Facts{Flags: shelf.Gone}}
		}
	}
	return left, from.Replace(id, shelf.Pack(entries))
}
