package library

import (
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// All writes to blocks go through this file, which keeps two invariants: every game that is not
// removed belongs to an import, and every edited, reviewed or collected game has an annotated copy.

// addBlock stores games as a new block, and makes them members of an import.
func addBlock(tx store.LibraryTx, source store.ImportID, entries []block.Entry) (store.BlockID, error) {
	id, err := tx.AddBlock(source, block.Pack(entries))
	if err != nil {
		return 0, err
	}
	for slot := range entries {
		if entries[slot].Flags&block.Edited == 0 {
			continue
		}
		if err := saveAnnotated(tx, id.GameID(slot), &entries[slot]); err != nil {
			return 0, err
		}
	}
	return id, tx.SetMembership(store.Membership{Block: id, Import: source, Slots: firstSlots(len(entries))})
}

// rewriteBlock stores a block of which some slots have changed.
func rewriteBlock(tx store.LibraryTx, id store.BlockID, entries []block.Entry, changed ...int) error {
	if err := tx.ReplaceBlock(id, block.Pack(entries)); err != nil {
		return err
	}
	return syncAnnotated(tx, id, entries, func(slot int) bool { return slices.Contains(changed, slot) })
}

func syncAnnotated(tx store.LibraryTx, id store.BlockID, entries []block.Entry, changed func(slot int) bool) error {
	kept, err := reviewedOrCollected(tx, id)
	if err != nil {
		return err
	}
	for slot := range entries {
		game, entry := id.GameID(slot), &entries[slot]
		switch {
		case !changed(slot):
		case entry.Flags&block.Removed != 0:
			err = tx.RemoveAnnotatedGame(game)
		case entry.Flags&block.Edited != 0 || kept[game]:
			err = saveAnnotated(tx, game, entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func reviewedOrCollected(tx store.LibraryTx, id store.BlockID) (map[GameID]bool, error) {
	games, err := tx.ReviewedIn(id)
	if err != nil {
		return nil, err
	}
	collected, err := tx.CollectedIn(id)
	for _, member := range collected {
		games[member.Game] = true
	}
	return games, err
}

// dropUnneededCopies lets games that have left their last collection go with their import again.
func dropUnneededCopies(tx store.LibraryTx, id store.BlockID) error {
	kept, err := reviewedOrCollected(tx, id)
	if err != nil {
		return err
	}
	copies, err := tx.AnnotatedGames(id.GameRange())
	for i := 0; i < len(copies) && err == nil; i++ {
		if !kept[copies[i].Game] && block.Flags(copies[i].Flags)&block.Edited == 0 {
			err = tx.RemoveAnnotatedGame(copies[i].Game)
		}
	}
	return err
}

func saveAnnotated(tx store.LibraryTx, game GameID, entry *block.Entry) error {
	return tx.SetAnnotatedGame(store.AnnotatedGame{Game: game, Digest: uint64(entry.Digest), Flags: uint8(entry.Flags), Body: entry.Body})
}

// ensureAnnotated gives a game an annotated copy if it has none. It reports false if the game was removed.
func ensureAnnotated(tx store.LibraryTx, game GameID) (bool, error) {
	if annotated, err := tx.AnnotatedGames(game, game); err != nil || len(annotated) > 0 {
		return true, err
	}
	id, slot := game.Split()
	entries, err := block.Unpack(tx, id)
	if err != nil || slot < 0 || slot >= len(entries) || entries[slot].Flags&block.Removed != 0 {
		return false, err
	}
	return true, saveAnnotated(tx, game, &entries[slot])
}

// annotatedIn returns a block's annotated copies, by slot.
func annotatedIn(tx store.LibraryTx, id store.BlockID) (map[int]store.AnnotatedGame, error) {
	games, err := tx.AnnotatedGames(id.GameRange())
	bySlot := make(map[int]store.AnnotatedGame, len(games))
	for _, annotated := range games {
		_, slot := annotated.Game.Split()
		bySlot[slot] = annotated
	}
	return bySlot, err
}

// changeSet gathers changes to stored games, so that each block is written once.
type changeSet struct {
	replaced map[store.BlockID]map[int]func(stored block.Entry) block.Entry
	members  map[membershipKey][]int
}

type membershipKey struct {
	block  store.BlockID
	source store.ImportID
}

func newChangeSet() changeSet {
	return changeSet{map[store.BlockID]map[int]func(block.Entry) block.Entry{}, map[membershipKey][]int{}}
}

func (c changeSet) replace(game GameID, with func(stored block.Entry) block.Entry) {
	id, slot := game.Split()
	if c.replaced[id] == nil {
		c.replaced[id] = map[int]func(block.Entry) block.Entry{}
	}
	c.replaced[id][slot] = with
}

func (c changeSet) addToImport(game GameID, source store.ImportID) {
	id, slot := game.Split()
	key := membershipKey{id, source}
	c.members[key] = append(c.members[key], slot)
}

func (c changeSet) store(tx store.LibraryTx) error {
	for id, replacements := range c.replaced {
		entries, err := block.Unpack(tx, id)
		if err != nil {
			return err
		}
		if len(entries) == 0 {
			continue // The block has been removed.
		}
		var changed []int
		for slot, with := range replacements {
			entries[slot], changed = with(entries[slot]), append(changed, slot)
		}
		if err := rewriteBlock(tx, id, entries, changed...); err != nil {
			return err
		}
	}
	for key, slots := range c.members {
		if err := tx.AddMembership(store.Membership{Block: key.block, Import: key.source, Slots: store.SlotsOf(slots...)}); err != nil {
			return err
		}
	}
	return nil
}
