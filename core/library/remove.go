package library

import (
	"maps"
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// RemoveImport removes an import's games, except those that also belong to another import.
// Edited, reviewed and collected games stay in this import, and are counted in kept.
func (l *Library) RemoveImport(id store.ImportID) (kept int, err error) {
	err = l.file.Write(func(tx store.LibraryTx) error {
		kept = 0
		if err := l.forgetRemovals(tx, id); err != nil {
			return err
		}
		byBlock, err := membershipsByBlock(tx)
		if err != nil {
			return err
		}
		for _, blk := range slices.Sorted(maps.Keys(byBlock)) {
			left, err := removeImportFromBlock(tx, id, byBlock[blk])
			if err != nil {
				return err
			}
			kept += left
		}
		return tx.RemoveEmptyImports()
	})
	return kept, err
}

// removeImportFromBlock does RemoveImport's work for the block that the memberships belong to.
func removeImportFromBlock(tx store.LibraryTx, source store.ImportID, memberships []store.Membership) (kept int, err error) {
	at := slices.IndexFunc(memberships, func(member store.Membership) bool { return member.Import == source })
	if at < 0 {
		return 0, nil
	}
	member := memberships[at]
	for _, other := range slices.Delete(memberships, at, at+1) {
		member.Slots = member.Slots.Without(other.Slots)
	}
	annotated, err := annotatedIn(tx, member.Block)
	if err != nil {
		return 0, err
	}
	maps.DeleteFunc(annotated, func(slot int, _ store.AnnotatedGame) bool { return !member.Slots.Has(slot) })
	if err := tx.SetMembership(member); err != nil {
		return 0, err
	}
	return len(annotated), removeGames(tx, member.Block, member.Slots.Without(store.SlotsOf(slices.Collect(maps.Keys(annotated))...)))
}

// Remove removes an imported game from every import, with its edits and its review. Its account's fetches leave it out.
func (l *Library) Remove(ref GameRef) error {
	game := ref.id()
	id, slot := game.Split()
	return l.file.Write(func(tx store.LibraryTx) error {
		if err := l.noteRemoval(tx, game); err != nil {
			return err
		}
		if err := tx.RemoveAnnotatedGame(game); err != nil {
			return err
		}
		if err := removeGames(tx, id, store.SlotsOf(slot)); err != nil {
			return err
		}
		return tx.RemoveEmptyImports()
	})
}

// removeGames removes games from a block, and the block too if that
// empties it. The games must have no annotated copy.
func removeGames(tx store.LibraryTx, id store.BlockID, removed store.Slots) error {
	memberships, err := tx.MembershipsIn(id)
	if err != nil || removed.Empty() {
		return err
	}
	emptied := true
	for _, member := range memberships {
		member.Slots = member.Slots.Without(removed)
		emptied = emptied && member.Slots.Empty()
		if err := tx.SetMembership(member); err != nil {
			return err
		}
	}
	if emptied {
		return tx.RemoveBlock(id)
	}
	entries, err := block.Unpack(tx, id)
	if err != nil {
		return err
	}
	for slot := range entries {
		if removed.Has(slot) {
			entries[slot] = block.Tombstone()
		}
	}
	return rewriteBlock(tx, id, entries)
}
