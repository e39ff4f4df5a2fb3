package store

import "time"

// Spelling says that Name is another way to write Person.
type Spelling struct{ Name, Person string }

// Spellings lists the joined names, in the order joined.
func (t LibraryTx) Spellings() ([]Spelling, error) {
	if t.format < collectionsFormat {
		return nil, nil
	}
	rows, err := t.tx.Query("SELECT name, person FROM spellings ORDER BY joined_ms, rowid")
	return collect(rows, err, func(s *Spelling) error { return rows.Scan(&s.Name, &s.Person) })
}

// SetSpelling joins a name to a person, in place of any other.
func (t LibraryTx) SetSpelling(s Spelling) error {
	_, err := t.tx.Exec("REPLACE INTO spellings VALUES (?1, ?2, ?3, crc(?1, ?2, ?3))", s.Name, s.Person, time.Now().UnixMilli())
	return err
}

// RemoveSpelling makes a name a person of its own again.
func (t LibraryTx) RemoveSpelling(name string) error {
	_, err := t.tx.Exec("DELETE FROM spellings WHERE name = ?", name)
	return err
}
