package store

import (
	"time"
)

// ImportID names one import. IDs are never reused.
type ImportID int64

// Import is where some of the library's games came from.
type Import struct {
	ID    ImportID
	Name  string
	Added time.Time
	// Encoding is the encoding chosen for text that is not Unicode, or is empty.
	Encoding string
}

// Recovered reports whether the import is a placeholder for one whose name was lost to damage.
func (i Import) Recovered() bool { return i.Added.UnixMilli() == 0 }

// Imports lists the imports, oldest first.
func (t LibraryTx) Imports() ([]Import, error) {
	encoding := "encoding"
	if t.format < membershipsFormat {
		encoding = "''"
	}
	rows, err := t.tx.Query("SELECT id, name, added_ms, " + encoding + " FROM imports ORDER BY id")
	return collect(rows, err, func(imp *Import) error {
		var added int64
		err := rows.Scan(&imp.ID, &imp.Name, &added, &imp.Encoding)
		imp.Added = time.UnixMilli(added)
		return err
	})
}

// AddImport records an import with no games, and returns its new ID.
func (t LibraryTx) AddImport(imp Import) (id ImportID, err error) {
	err = t.tx.QueryRow("INSERT INTO imports (name, added_ms) VALUES (?, ?) RETURNING id", imp.Name, imp.Added.UnixMilli()).Scan(&id)
	if err != nil {
		return 0, err
	}
	return id, t.SetEncoding(id, imp.Encoding)
}

// SetEncoding records how an import's text was read.
func (t LibraryTx) SetEncoding(id ImportID, encoding string) error {
	_, err := t.tx.Exec("UPDATE imports SET encoding = ?1, checksum = crc(id, name, added_ms, ?1) WHERE id = ?2", encoding, id)
	return err
}

// IsImported reports whether a block was stored by an import with a name, as opposed to being made here.
func (t LibraryTx) IsImported(id BlockID) (imported bool, err error) {
	err = t.tx.QueryRow("SELECT EXISTS (SELECT 1 FROM shelves JOIN imports ON imports.id = import WHERE shelves.id = ? AND name != '')", id).Scan(&imported)
	return imported, err
}
