// Package sources is the drop-down list that says which games to list or explore.
package sources

import (
	"slices"
	"strconv"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Kind is a kind of source.
type Kind uint8

// The kinds. OnePlayer leaves the name to another control.
const (
	All Kind = iota
	Mine
	OnePlayer
	Import
	Collection
)

// Source is one choice. The zero Source is all games.
type Source struct {
	Kind Kind
	// Import may be library.Rooms.
	Import     store.ImportID
	Collection library.Collection
}

// OfImport returns the source for an import, or all games for 0.
func OfImport(id store.ImportID) Source {
	if id == 0 {
		return Source{}
	}
	return Source{Kind: Import, Import: id}
}

// Query picks the source's games.
func (s Source) Query(ownNames string) library.Query {
	query := library.Query{Source: s.Import, Collection: s.Collection}
	if s.Kind == Mine {
		query.Player = library.Me(ownNames)
	}
	return query
}

// Available is what the library offers.
type Available struct {
	Imports     []library.Source
	Collections []library.CollectionSize
}

// Read asks the library, off the window's goroutine. It fails only as listing the games does, which reports that.
func Read(games *library.Library) (found Available) {
	found.Imports, _ = games.Sources()
	found.Collections, _ = games.Collections()
	return found
}

// ImportName is empty for an import that is not there.
func (a Available) ImportName(id store.ImportID) string {
	at := slices.IndexFunc(a.Imports, func(source library.Source) bool { return source.ID == id })
	switch {
	case at < 0:
		return ""
	case a.Imports[at].Name == "":
		return text.Get("games.made-here")
	default:
		return text.OneLine(a.Imports[at].Name)
	}
}

// IsRemovable reports whether an import is there, and is not the games that were made here.
func (a Available) IsRemovable(id store.ImportID) bool {
	return slices.ContainsFunc(a.Imports, func(source library.Source) bool { return source.ID == id && source.Name != "" })
}

// Select is the choice of a source.
type Select struct {
	List *controls.Select
	Available
	withPlayer bool
	listed     []Source
	// chosen is kept apart from the list, since it may be set before the library has been read.
	chosen Source
}

// NewSelect returns a list of the choices that are always there. OnePlayer is among them only if asked for.
func NewSelect(withPlayer bool, picked func()) *Select {
	s := &Select{withPlayer: withPlayer}
	s.List = controls.NewSelect([]string{text.Get("games.any-source")}, func(index int) {
		s.chosen = s.listed[max(0, index)]
		picked()
	})
	s.List.PlaceHolder = text.Get("games.any-source") + " " // Fyne sizes the list by this.
	s.Update(Available{})
	return s
}

// Chosen returns the source in force.
func (s *Select) Chosen() Source { return s.chosen }

// Set chooses a source without reporting it.
func (s *Select) Set(source Source) {
	s.chosen = source
	s.List.Choose(max(0, slices.Index(s.listed, source)))
}

// Update lists the collections, and the imports from the latest. It reports whether the chosen source is still there.
func (s *Select) Update(available Available) bool {
	s.Available, s.listed = available, nil
	var names []string
	seen := map[string]int{}
	add := func(source Source, name string) {
		// Fyne identifies an option by its label, so labels must be unique.
		if seen[name]++; seen[name] > 1 {
			name += " (" + strconv.Itoa(seen[name]) + ")"
		}
		s.listed, names = append(s.listed, source), append(names, name)
	}
	add(Source{}, text.Get("games.any-source"))
	add(Source{Kind: Mine}, text.Get("games.mine"))
	if s.withPlayer {
		add(Source{Kind: OnePlayer}, text.Get("games.one-player"))
	}
	add(OfImport(library.Rooms), text.Get("games.rooms"))
	for _, c := range available.Collections {
		name := text.Format("collection.listed", text.Args{"Name": text.OneLine(string(c.Name))})
		add(Source{Kind: Collection, Collection: c.Name}, text.Join(name, text.Count("games.count", c.Games)))
	}
	for _, source := range slices.Backward(available.Imports) {
		add(OfImport(source.ID), text.Join(available.ImportName(source.ID), text.Count("games.count", source.Games)))
	}
	s.List.UpdateOptions(names)
	s.Set(s.chosen)
	return slices.Contains(s.listed, s.chosen)
}
