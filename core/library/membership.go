package library

import (
	"cmp"
	"slices"
	"strings"

	"rookery/core/store"
)

func firstSlots(count int) store.Slots {
	return store.SlotsWhere(count, func(int) bool { return true })
}

func membershipsByBlock(tx store.LibraryTx) (map[store.BlockID][]store.Membership, error) {
	memberships, err := tx.Memberships()
	byBlock := map[store.BlockID][]store.Membership{}
	for _, member := range memberships {
		byBlock[member.Block] = append(byBlock[member.Block], member)
	}
	return byBlock, err
}

// importsOf returns the imports that a game belongs to.
func importsOf(tx store.LibraryTx, game GameID) ([]store.Import, error) {
	id, slot := game.Split()
	memberships, badMemberships := tx.MembershipsIn(id)
	imports, badImports := tx.Imports()
	return slices.DeleteFunc(imports, func(imp store.Import) bool {
		return !slices.ContainsFunc(memberships, func(member store.Membership) bool { return member.Import == imp.ID && member.Slots.Has(slot) })
	}), cmp.Or(badMemberships, badImports)
}

// sameImport matches a file's import by name and time, and a feed's by name
// alone. The analysis boards share one import, which has no name.
func sameImport(a, b store.Import) bool {
	if isFeed(a) {
		return strings.EqualFold(a.Name, b.Name)
	}
	return a.Name == b.Name && (a.Name == "" || a.Added.Equal(b.Added))
}

func findOrAddImport(tx store.LibraryTx, wanted store.Import) (store.ImportID, error) {
	imports, err := tx.Imports()
	if err != nil {
		return 0, err
	}
	for _, imp := range imports {
		if sameImport(imp, wanted) {
			return imp.ID, nil
		}
	}
	return tx.AddImport(wanted)
}

// gameSet is all the games of one import.
type gameSet map[store.BlockID]store.Slots

func (h gameSet) includes(other gameSet) bool {
	for id, slots := range other {
		if !slots.Without(h[id]).Empty() {
			return false
		}
	}
	return true
}

// joinRepeated merges two imports with the same name if one has all the other's games, as when a
// file is imported again, perhaps after growing. It also takes the given import's games out of any
// Recovered import. It returns the import that has those games afterwards.
func joinRepeated(tx store.LibraryTx, id store.ImportID) (store.ImportID, error) {
	imports, err := tx.Imports()
	at := slices.IndexFunc(imports, func(imp store.Import) bool { return imp.ID == id })
	if err != nil || at < 0 {
		return id, err
	}
	gameSets, err := gamesByImport(tx)
	if err != nil {
		return id, err
	}
	this := imports[at]
	for _, other := range imports {
		ours, theirs := gameSets[this.ID], gameSets[other.ID]
		switch {
		case other.ID == this.ID, len(ours) == 0, len(theirs) == 0:
		case other.Recovered():
			err = theirs.removeFrom(tx, other.ID, ours)
		case other.Name == this.Name && (ours.includes(theirs) || theirs.includes(ours)):
			if other.ID < this.ID {
				this, other = other, this
			}
			err = join(tx, this, other, gameSets)
		}
		if err != nil {
			return id, err
		}
	}
	return this.ID, tx.RemoveEmptyImports()
}

func gamesByImport(tx store.LibraryTx) (map[store.ImportID]gameSet, error) {
	memberships, err := tx.Memberships()
	gameSets := map[store.ImportID]gameSet{}
	for _, member := range memberships {
		if gameSets[member.Import] == nil {
			gameSets[member.Import] = gameSet{}
		}
		gameSets[member.Import][member.Block] = member.Slots
	}
	return gameSets, err
}

func (h gameSet) removeFrom(tx store.LibraryTx, source store.ImportID, games gameSet) error {
	for id, slots := range h {
		if err := tx.SetMembership(store.Membership{Block: id, Import: source, Slots: slots.Without(games[id])}); err != nil {
			return err
		}
	}
	return nil
}

// join gives a later import's games to an earlier one.
func join(tx store.LibraryTx, earlier, later store.Import, gameSets map[store.ImportID]gameSet) error {
	joined, moved := gameSets[earlier.ID], gameSets[later.ID]
	delete(gameSets, later.ID)
	for id, slots := range moved {
		joined[id] = slots.With(joined[id])
		if err := tx.SetMembership(store.Membership{Block: id, Import: earlier.ID, Slots: joined[id]}); err != nil {
			return err
		}
	}
	if err := moved.removeFrom(tx, later.ID, moved); err != nil {
		return err
	}
	return tx.SetEncoding(earlier.ID, cmp.Or(later.Encoding, earlier.Encoding))
}
