package library

import (
	"slices"

	"rookery/core/library/internal/block"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

// versions are the other forms in which the library may hold a game that is being imported.
type versions struct {
	// exportOf is an edited or reviewed game of which this one is an export, or 0.
	exportOf GameID
	// isRoom is set for an export of one of the rooms.
	isRoom bool
	// misread is the game as other encodings would have read it.
	misread []block.Entry
	// earlier is the game as earlier formats of the library stored it.
	earlier []block.Entry
}

// knownVersions is what an import's parsers need to know about the library. They share one.
type knownVersions struct {
	exports *exportMatcher
	// encodings are those, other than the import's, in which stored games may have been read.
	encodings []pgn.Encoding
	// hasImports is false for an empty library, which holds no earlier version of anything.
	hasImports bool
}

func (l *Library) knownVersions(current pgn.Encoding) (*knownVersions, error) {
	known := &knownVersions{exports: l.newExportMatcher()}
	return known, l.file.Read(func(tx store.LibraryTx) error {
		imports, err := tx.Imports()
		if err != nil {
			return err
		}
		known.encodings, known.hasImports = otherEncodings(imports, current), len(imports) > 0
		return known.exports.read(tx)
	})
}

func otherEncodings(imports []store.Import, current pgn.Encoding) (others []pgn.Encoding) {
	if len(imports) == 0 {
		return nil
	}
	used := []pgn.Encoding{pgn.Western}
	for _, imp := range imports {
		if encoding, unknown := pgn.ParseEncoding(imp.Encoding); unknown == nil && !slices.Contains(used, encoding) {
			used = append(used, encoding)
		}
	}
	used = slices.DeleteFunc(used, func(e pgn.Encoding) bool { return e.String() == current.String() })
	return append(used, pgn.WesternByBytes)
}

// of reports false if the library can hold the game only as it is.
func (k *knownVersions) of(game *pgn.Parsed, entry *block.Entry, rereader *pgn.Parser) (found versions, possible bool) {
	found.exportOf, found.isRoom = k.exports.find(game.Tree)
	if game.NotUnicode() {
		for _, encoding := range k.encodings {
			misread := rereader.Reread(game, encoding)
			found.misread = otherForms(found.misread, entry.Digest, misread, flattened(misread))
		}
	}
	if k.hasImports {
		found.earlier = otherForms(nil, entry.Digest, flattened(game.Tree), withTaggedResult(game.Tree))
	}
	return found, found.exportOf != 0 || found.isRoom || found.misread != nil || found.earlier != nil
}

// otherForms appends the trees that are not nil, and do not have a game's own digest.
func otherForms(forms []block.Entry, actual block.Digest, trees ...*record.Tree) []block.Entry {
	for _, tree := range trees {
		if tree == nil {
			continue
		}
		body := tree.Renumbered().Encode()
		if digest := block.DigestOf(body); digest != actual {
			forms = append(forms, block.Entry{Digest: digest, Body: body})
		}
	}
	return forms
}
