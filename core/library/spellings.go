package library

import (
	"slices"

	"rookery/core/store"
)

// spellings are the names that the player has joined.
type spellings []store.Spelling

// of returns every spelling of the person with a name, the main one first.
func (s spellings) of(name string) []string {
	key := keyOf(name)
	at := slices.IndexFunc(s, func(joined store.Spelling) bool { return keyOf(joined.Name) == key || keyOf(joined.Person) == key })
	if at < 0 {
		return []string{name}
	}
	names := []string{s[at].Person}
	for _, joined := range s {
		if joined.Person == s[at].Person {
			names = append(names, joined.Name)
		}
	}
	return names
}

// currentSpellings are as of the last reading of the blocks.
func (l *Library) currentSpellings() spellings {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.spellings
}

// Spellings returns every spelling of the person with a name, the main one first.
func (l *Library) Spellings(name string) ([]string, error) {
	joined, err := read(l, store.LibraryTx.Spellings)
	return spellings(joined).of(name), err
}

// WithSpellings adds the spellings that were joined to a player's names when the library was last listed.
func (l *Library) WithSpellings(player Player) Player {
	joined := l.currentSpellings()
	player.keys = slices.Clone(player.keys)
	for _, spelling := range joined {
		if player.Has(spelling.Name) && !player.Has(spelling.Person) {
			player.keys = append(player.keys, keyOf(spelling.Person))
		}
	}
	for _, spelling := range joined {
		if player.Has(spelling.Person) && !player.Has(spelling.Name) {
			player.keys = append(player.keys, keyOf(spelling.Name))
		}
	}
	return player
}

// JoinSpellings makes other, with all its spellings, the same person as name. No game is changed.
func (l *Library) JoinSpellings(name, other string) error {
	return l.file.WriteWithRetry(func(tx store.LibraryTx) error { return joinSpellings(tx, name, other) })
}

func joinSpellings(tx store.LibraryTx, name, other string) error {
	joined, err := tx.Spellings()
	person, others := spellings(joined).of(name)[0], spellings(joined).of(other)
	if err != nil || keyOf(person) == keyOf(others[0]) || keyOf(person) == "" || keyOf(other) == "" {
		return err
	}
	for _, spelling := range others {
		if err := tx.SetSpelling(store.Spelling{Name: spelling, Person: person}); err != nil {
			return err
		}
	}
	return nil
}

// SeparateSpelling makes a joined name a person of its own again. The other spellings stay joined.
func (l *Library) SeparateSpelling(name string) error {
	return l.file.WriteWithRetry(func(tx store.LibraryTx) error {
		joined, err := tx.Spellings()
		all := spellings(joined).of(name)
		for i := 0; i < len(all) && err == nil; i++ {
			err = tx.RemoveSpelling(all[i])
		}
		rest := slices.DeleteFunc(all, Named(name).Has)
		for i := 1; i < len(rest) && err == nil; i++ {
			err = tx.SetSpelling(store.Spelling{Name: rest[i], Person: rest[0]})
		}
		return err
	})
}
