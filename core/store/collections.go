package store

// Collection is the name of a set of games that the player has put together.
type Collection string

// Collected says that one game is in a collection.
type Collected struct {
	ReviewKey
	Collection Collection
}

// AllCollected lists the games of every collection.
func (t LibraryTx) AllCollected() ([]Collected, error) { return t.collected("TRUE") }

// CollectedAs lists the games of one collection.
func (t LibraryTx) CollectedAs(name Collection) ([]Collected, error) {
	return t.collected("collection = ?", name)
}

// CollectedIn lists the collections' games that are in one block.
func (t LibraryTx) CollectedIn(id BlockID) ([]Collected, error) {
	first, last := id.GameRange()
	return t.collected("game BETWEEN ? AND ?", first, last)
}

func (t LibraryTx) collected(where string, args ...any) ([]Collected, error) {
	if t.format < collectionsFormat {
		return nil, nil
	}
	rows, err := t.tx.Query("SELECT game, room, collection FROM collected WHERE "+where, args...)
	return collect(rows, err, func(c *Collected) error { return rows.Scan(&c.Game, &c.Room, &c.Collection) })
}

// AddCollected puts a game in a collection, and reports whether it is new there.
func (t LibraryTx) AddCollected(c Collected) (bool, error) {
	count, err := affected(t.tx.Exec("INSERT OR IGNORE INTO collected VALUES (?1, ?2, ?3, crc(?1, ?2, ?3))", c.Game, c.Room, string(c.Collection)))
	return count > 0, err
}

// RemoveCollected takes a game out of a collection.
func (t LibraryTx) RemoveCollected(c Collected) error {
	_, err := t.tx.Exec("DELETE FROM collected WHERE game = ? AND room = ? AND collection = ?", c.Game, c.Room, c.Collection)
	return err
}
