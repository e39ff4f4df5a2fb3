package store

import "fmt"

const (
	puzzlesChecksumColumns = "source, band, themes, count, digest, data"
	puzzlesIntact          = "checksum = crc(" + puzzlesChecksumColumns + ")"
	// fewPuzzles picks the smallest sources, up to about 2 MiB in all. They are checked and backed up with the player's own work.
	fewPuzzles = `source IN (SELECT source FROM (
		SELECT source, sum(sum(count)) OVER (ORDER BY sum(count), source) AS total FROM puzzles GROUP BY source) WHERE total <= 40000)`
)

// PuzzleDigest identifies a block of puzzles by its content.
type PuzzleDigest int64

// PuzzleBand numbers a range of ratings.
type PuzzleBand int

// PuzzleThemes has a bit for each theme.
type PuzzleThemes int64

// PuzzleBlock is some puzzles from one source, of about one rating.
type PuzzleBlock struct {
	Source string
	Band   PuzzleBand
	// Themes are those that any of them has.
	Themes PuzzleThemes
	Count  int
	Digest PuzzleDigest
	Data   []byte
}

// PuzzleSource is a file or a search that puzzles came from.
type PuzzleSource struct {
	Name  string
	Count int
}

// AddPuzzles stores a block, and reports whether it is new.
func (t LibraryTx) AddPuzzles(b *PuzzleBlock) (bool, error) {
	count, err := affected(t.tx.Exec("INSERT OR IGNORE INTO puzzles VALUES (?1, ?2, ?3, ?4, ?5, ?6, crc(?1, ?2, ?3, ?4, ?5, ?6))",
		b.Source, b.Band, b.Themes, b.Count, b.Digest, b.Data))
	return count > 0, err
}

// RemovePuzzles deletes all that came from a source.
func (t LibraryTx) RemovePuzzles(source string) error {
	_, err := t.tx.Exec("DELETE FROM puzzles WHERE source = ?", source)
	return err
}

// PuzzleSources lists the sources by name.
func (t LibraryTx) PuzzleSources() ([]PuzzleSource, error) {
	if t.format < puzzlesFormat {
		return nil, nil
	}
	rows, err := t.tx.Query("SELECT source, sum(count) FROM puzzles GROUP BY source ORDER BY source")
	return collect(rows, err, func(s *PuzzleSource) error { return rows.Scan(&s.Name, &s.Count) })
}

// PuzzlesFrom lists the blocks of a source.
func (t LibraryTx) PuzzlesFrom(source string) ([]PuzzleDigest, error) {
	return t.puzzleDigests("source = ?", source)
}

// PuzzlesIn lists the blocks of a band that have all of some themes.
func (t LibraryTx) PuzzlesIn(band PuzzleBand, themes PuzzleThemes) ([]PuzzleDigest, error) {
	return t.puzzleDigests("band = ?1 AND themes & ?2 = ?2", band, themes)
}

func (t LibraryTx) puzzleDigests(where string, args ...any) ([]PuzzleDigest, error) {
	if t.format < puzzlesFormat {
		return nil, nil
	}
	return queryColumn[PuzzleDigest](t.tx, "SELECT digest FROM puzzles WHERE "+where, args...)
}

// Puzzles reads a block that has been listed.
func (t LibraryTx) Puzzles(digest PuzzleDigest) (b PuzzleBlock, err error) {
	var intact bool
	err = t.tx.QueryRow("SELECT "+puzzlesChecksumColumns+", "+puzzlesIntact+" FROM puzzles WHERE digest = ?", digest).
		Scan(&b.Source, &b.Band, &b.Themes, &b.Count, &b.Digest, &b.Data, &intact)
	if err == nil && !intact {
		err = fmt.Errorf("%w: puzzles of %q", errDamaged, b.Source)
	}
	return b, err
}
