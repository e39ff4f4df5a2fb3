package library

import (
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// repair is the library's store.Repairer. It also creates the
// memberships and annotated copies that earlier formats lack.
func repair(tx store.LibraryTx) (loss store.Loss, err error) {
	blocks, err := tx.BlocksAfter(0)
	if err != nil {
		return loss, err
	}
	imports, err := tx.Imports()
	if err != nil {
		return loss, err
	}
	for _, blk := range blocks {
		damaged, err := repairBlock(tx, blk)
		if err != nil {
			return loss, err
		}
		loss.Some = loss.Some || len(damaged) > 0
		for _, imp := range imports {
			if imp.Name != "" && !imp.Recovered() && slices.Contains(damaged, imp.ID) {
				loss.Imports = append(loss.Imports, imp.Name)
			}
		}
	}
	return loss, tx.RemoveEmptyImports()
}

// repairBlock returns the imports that lost games in the block.
func repairBlock(tx store.LibraryTx, blk store.Block) (damaged []store.ImportID, err error) {
	annotated, err := annotatedIn(tx, blk.ID)
	if err != nil {
		return nil, err
	}
	found, err := block.Recover(tx, blk.ID, annotated)
	if err != nil {
		return nil, err
	}
	memberships, err := tx.MembershipsIn(blk.ID)
	if err != nil {
		return nil, err
	}
	// Revision 0 means that a backup left the block out on purpose, which is no loss.
	if found.Lost && blk.Revision != 0 {
		damaged = append(damaged, blk.Import)
		for _, member := range memberships {
			damaged = append(damaged, member.Import)
		}
	}
	if !found.Intact {
		if err := tx.ReplaceBlock(blk.ID, block.Pack(found.Entries)); err != nil {
			return nil, err
		}
	}
	if err := syncAnnotated(tx, blk.ID, found.Entries, func(int) bool { return true }); err != nil {
		return nil, err
	}
	present := store.SlotsWhere(len(found.Entries), func(slot int) bool { return found.Entries[slot].Flags&block.Removed == 0 })
	if present.Empty() {
		return damaged, tx.RemoveBlock(blk.ID)
	}
	orphans := present
	for _, member := range memberships {
		orphans = orphans.Without(member.Slots)
		member.Slots = member.Slots.Without(member.Slots.Without(present))
		if err := tx.SetMembership(member); err != nil {
			return nil, err
		}
	}
	return damaged, tx.AddMembership(store.Membership{Block: blk.ID, Import: blk.Import, Slots: orphans})
}
