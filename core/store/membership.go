package store

import (
	"math/big"
)

// Slots is a set of slots in a block. The zero value is empty, and no method alters its receiver.
type Slots struct{ bits big.Int }

// SlotsWhere returns the slots below count for which picked is true.
func SlotsWhere(count int, picked func(slot int) bool) (s Slots) {
	for slot := count - 1; slot >= 0; slot-- {
		if picked(slot) {
			s.bits.SetBit(&s.bits, slot, 1)
		}
	}
	return s
}

// SlotsOf returns the set of some slots.
func SlotsOf(slots ...int) (s Slots) {
	for _, slot := range slots {
		s.bits.SetBit(&s.bits, slot, 1)
	}
	return s
}

// Has reports whether a slot is in the set.
func (s Slots) Has(slot int) bool { return s.bits.Bit(slot) != 0 }

// Empty reports whether no slot is in the set.
func (s Slots) Empty() bool { return s.bits.Sign() == 0 }

// With returns the slots that are in either set.
func (s Slots) With(other Slots) (union Slots) {
	union.bits.Or(&s.bits, &other.bits)
	return union
}

// Without returns the slots that are not in the other set.
func (s Slots) Without(other Slots) (rest Slots) {
	rest.bits.AndNot(&s.bits, &other.bits)
	return rest
}

// Membership says which games in one block belong to an import. A game may
// belong to several imports. Its SQL table is called holds.
type Membership struct {
	Block  BlockID
	Import ImportID
	Slots  Slots
}

// Memberships lists every membership, by block and then by import.
func (t LibraryTx) Memberships() ([]Membership, error) {
	if t.format >= membershipsFormat {
		return t.memberships("TRUE")
	}
	blocks, err := t.BlocksAfter(0)
	memberships, all := make([]Membership, len(blocks)), SlotsWhere(BlockCapacity, func(int) bool { return true })
	for i, blk := range blocks {
		memberships[i] = Membership{blk.ID, blk.Import, all}
	}
	return memberships, err
}

// MembershipsIn lists one block's memberships, by import.
func (t LibraryTx) MembershipsIn(id BlockID) ([]Membership, error) {
	return t.memberships("shelf = ?", id)
}

func (t LibraryTx) memberships(where string, args ...any) ([]Membership, error) {
	rows, err := t.tx.Query("SELECT shelf, import, slots FROM holds WHERE "+where+" ORDER BY shelf, import", args...)
	return collect(rows, err, func(m *Membership) error {
		var slots []byte
		err := rows.Scan(&m.Block, &m.Import, &slots)
		m.Slots.bits.SetBytes(slots)
		return err
	})
}

// SetMembership replaces the games that an import has in a block.
func (t LibraryTx) SetMembership(m Membership) error {
	if m.Slots.Empty() {
		_, err := t.tx.Exec("DELETE FROM holds WHERE shelf = ? AND import = ?", m.Block, m.Import)
		return err
	}
	_, err := t.tx.Exec("REPLACE INTO holds VALUES (?1, ?2, ?3, crc(?1, ?2, ?3))", m.Block, m.Import, m.Slots.bits.Bytes())
	return err
}

// AddMembership adds to the games that an import has in a block.
func (t LibraryTx) AddMembership(m Membership) error {
	before, err := t.memberships("shelf = ? AND import = ?", m.Block, m.Import)
	if err != nil {
		return err
	}
	for _, earlier := range before {
		m.Slots = m.Slots.With(earlier.Slots)
	}
	return t.SetMembership(m)
}

// RemoveEmptyImports deletes the imports that have no games. Each of
// their blocks passes to an import that has games in it.
func (t LibraryTx) RemoveEmptyImports() error {
	const orphaned = "import NOT IN (SELECT import FROM holds)"
	_, err := t.tx.Exec(`
		UPDATE shelves SET import = (SELECT min(import) FROM holds WHERE shelf = shelves.id) WHERE `+orphaned+`;
		UPDATE own_games SET (import, checksum) =
			(SELECT import, crc(game, import, digest, flags, body) FROM shelves WHERE id = game / ?) WHERE `+orphaned+`;
		DELETE FROM imports WHERE id NOT IN (SELECT import FROM holds)`, BlockCapacity)
	return err
}
