package library

import (
	"cmp"
	"slices"
	"strings"
)

// Person is a name that occurs in the library or in the rooms.
type Person struct {
	Name  string
	Games int
	// Elo is from the latest game that has one.
	Elo   Elo
	rated Date
}

// Complete returns up to limit people in whose name each typed word begins a word: the one with
// exactly that name, and then those with most games. Joined spellings count as one person.
func (l *Library) Complete(typed string, limit int) ([]Person, error) {
	words := termsOf(typed)
	if len(words) == 0 {
		limit = 0
	}
	return l.people(words, keyOf(typed), limit)
}

// MostActive returns the people with most games.
func (l *Library) MostActive(limit int) ([]Person, error) { return l.people(nil, "", limit) }

// GamesUnder counts the games with one spelling of a name.
func (l *Library) GamesUnder(name string) (games int, err error) {
	err = l.withNames(func(ix *nameIndex) { games = ix.personOf([]string{name}).Games })
	return games, err
}

func (l *Library) withNames(use func(*nameIndex)) error {
	blocks, err := l.blocks(false)
	l.names.mu.Lock()
	defer l.names.mu.Unlock()
	l.names.update(blocks)
	use(&l.names)
	return err
}

func (l *Library) people(words terms, typed nameKey, limit int) (people []Person, err error) {
	err = l.withNames(func(ix *nameIndex) {
		exact, joined := ix.ids[typed], l.currentSpellings()
		found := ix.best(words, exact, limit)
		for _, id := range found {
			if person := ix.personOf(joined.of(ix.names[id].Name)); !slices.Contains(people, person) {
				people = append(people, person)
			}
		}
		if len(found) > 0 && found[0] == exact {
			slices.SortStableFunc(people[1:], mostGamesFirst)
		} else {
			slices.SortStableFunc(people, mostGamesFirst)
		}
	})
	return people, err
}

func mostGamesFirst(a, b Person) int { return cmp.Compare(b.Games, a.Games) }

// best looks at a name's letters only if it has enough games to be listed.
func (ix *nameIndex) best(words terms, exact nameID, limit int) (found []nameID) {
	if limit == 0 {
		return nil
	}
	var first string
	if len(words) > 0 {
		first = words[0].text
	}
	every, least := uint32(1<<uint64(len(words))-1), 1
	for id := nameID(1); int(id) < len(ix.names); id++ {
		name := &ix.names[id]
		if name.Games < least || id == exact || !strings.Contains(name.folded, first) || words.matching(name.folded) != every {
			continue
		}
		at := slices.IndexFunc(found, func(other nameID) bool { return ix.names[other].Games < name.Games })
		if at < 0 {
			at = len(found)
		}
		found = slices.Insert(found, at, id)
		if len(found) >= limit {
			found, least = found[:limit], ix.names[found[limit-1]].Games+1
		}
	}
	if exact != 0 && ix.names[exact].Games > 0 {
		found = slices.Insert(found, 0, exact)
	}
	return found[:min(limit, len(found))]
}

// personOf adds up the spellings of one person, the main one first.
func (ix *nameIndex) personOf(spellings []string) Person {
	person := Person{Name: spellings[0]}
	for _, spelling := range spellings {
		id, known := ix.ids[keyOf(spelling)]
		if !known {
			continue
		}
		name := &ix.names[id]
		person.Games += name.Games
		if name.Elo != 0 && name.rated >= person.rated {
			person.Elo, person.rated = name.Elo, name.rated
		}
	}
	return person
}
