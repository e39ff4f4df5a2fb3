package library

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rookery/core/internal/fold"
	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// Collection is the name of a set of games that the player has put together. It exists while it has any.
type Collection = store.Collection

// MaxAtOnce is the most games that can be collected or edited in one step. Each gets a copy for the daily backup.
const MaxAtOnce = 10_000

var (
	// ErrTooMany refuses to change more than MaxAtOnce games.
	ErrTooMany = fmt.Errorf("at most %d games can be changed at once", MaxAtOnce)
	// ErrUnnamed refuses a collection with no name.
	ErrUnnamed = errors.New("a collection needs a name")
)

// CollectionSize is a collection, and how many of its games the library lists.
type CollectionSize struct {
	Name  Collection
	Games int
}

// Collections lists the collections by name.
func (l *Library) Collections() ([]CollectionSize, error) {
	all, err := read(l, store.LibraryTx.AllCollected)
	listed := map[store.ID]bool{"": true}
	if rooms := l.rooms.Load(); rooms != nil && len(all) > 0 {
		for _, c := range rooms.blocks {
			for i := range c.rooms {
				listed[c.rooms[i].ID] = true
			}
		}
	}
	counts := map[Collection]int{}
	for _, c := range all {
		if listed[c.Room] { // A deleted room stays in its collections, since a backup may restore it.
			counts[c.Collection]++
		}
	}
	var sizes []CollectionSize
	for name := range maps.Keys(counts) {
		sizes = append(sizes, CollectionSize{name, counts[name]})
	}
	slices.SortFunc(sizes, func(a, b CollectionSize) int {
		return cmp.Or(cmp.Compare(fold.Text(string(a.Name)), fold.Text(string(b.Name))), cmp.Compare(a.Name, b.Name))
	})
	return sizes, err
}

// CollectionsHolding returns the collections that have every one of some games.
func (l *Library) CollectionsHolding(games []GameRef) (map[Collection]bool, error) {
	all, err := read(l, store.LibraryTx.AllCollected)
	wanted, counts, holding := map[GameRef]bool{}, map[Collection]int{}, map[Collection]bool{}
	for _, game := range games {
		wanted[game] = true
	}
	for _, member := range all {
		if wanted[GameRef{member.ReviewKey}] {
			counts[member.Collection]++
			holding[member.Collection] = counts[member.Collection] == len(wanted)
		}
	}
	return holding, err
}

func (l *Library) collected(name Collection) ([]GameRef, error) {
	members, err := read(l, func(tx store.LibraryTx) ([]store.Collected, error) { return tx.CollectedAs(name) })
	games := make([]GameRef, len(members))
	for i, member := range members {
		games[i] = GameRef{member.ReviewKey}
	}
	return games, err
}

// CollectionName tidies a typed name.
func CollectionName(typed string) Collection {
	return Collection(strings.Join(strings.Fields(typed), " "))
}

// Collect puts games in a collection, which it makes if need be, and counts those that are new there.
func (l *Library) Collect(name Collection, games []GameRef) (added int, err error) {
	switch {
	case name == "":
		return 0, ErrUnnamed
	case len(games) > MaxAtOnce:
		return 0, ErrTooMany
	}
	err = l.file.WriteWithRetry(func(tx store.LibraryTx) (err error) {
		added, err = addCollected(tx, name, games)
		return err
	})
	return added, err
}

// addCollected passes over games that have been removed.
func addCollected(tx store.LibraryTx, name Collection, games []GameRef) (added int, err error) {
	set := SetOf(games...)
	var keys []store.ReviewKey
	for room := range set.rooms {
		keys = append(keys, store.ReviewKey{Room: room})
	}
	for id, slots := range set.slots {
		entries, err := block.Unpack(tx, id)
		if err != nil {
			return 0, err
		}
		for _, slot := range slots {
			if slot >= len(entries) || entries[slot].Flags&block.Removed != 0 {
				continue
			}
			if err := saveAnnotated(tx, id.GameID(slot), &entries[slot]); err != nil {
				return 0, err
			}
			keys = append(keys, store.ReviewKey{Game: id.GameID(slot)})
		}
	}
	for _, key := range keys {
		isNew, err := tx.AddCollected(store.Collected{ReviewKey: key, Collection: name})
		if err != nil {
			return 0, err
		}
		if isNew {
			added++
		}
	}
	return added, nil
}

// Uncollect takes games out of a collection. They stay in the library.
func (l *Library) Uncollect(name Collection, games []GameRef) error {
	return l.file.WriteWithRetry(func(tx store.LibraryTx) error {
		for _, game := range games {
			if err := tx.RemoveCollected(store.Collected{ReviewKey: game.key, Collection: name}); err != nil {
				return err
			}
		}
		for id := range SetOf(games...).slots {
			if err := dropUnneededCopies(tx, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// RemoveCollection forgets a collection. Its games stay in the library.
func (l *Library) RemoveCollection(name Collection) error {
	games, err := l.collected(name)
	if err != nil {
		return err
	}
	return l.Uncollect(name, games)
}

// RenameCollection joins two collections if the new name is taken.
func (l *Library) RenameCollection(from, to Collection) error {
	if to == "" {
		return ErrUnnamed
	}
	return l.file.WriteWithRetry(func(tx store.LibraryTx) error {
		members, err := tx.CollectedAs(from)
		for i := 0; i < len(members) && err == nil; i++ {
			err = tx.RemoveCollected(members[i])
			if err == nil {
				_, err = tx.AddCollected(store.Collected{ReviewKey: members[i].ReviewKey, Collection: to})
			}
		}
		return err
	})
}

// mergeCollected adds another library's members to the collections of the same names. Local finds each one's game here.
func mergeCollected(tx store.LibraryTx, members []store.Collected, local func(store.ReviewKey) GameRef) error {
	byName := map[Collection][]GameRef{}
	for _, member := range members {
		byName[member.Collection] = append(byName[member.Collection], local(member.ReviewKey))
	}
	for name, games := range byName {
		if _, err := addCollected(tx, name, games); err != nil {
			return err
		}
	}
	return nil
}
