package library

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"rookery/core/internal/jsonfile"
	"rookery/core/library/internal/block"
	"rookery/core/store"
)

// RemovedGamesFile lists the games that the player has removed from fetched accounts, so that a fetch
// can tell them from lost ones. It is written only inside a write to the library, which is its lock.
const RemovedGamesFile = "removed-games.json"

type removedGame struct {
	// Import and Added identify the account's import. One that is made anew has another time.
	Import string   `json:"import"`
	Added  int64    `json:"added"`
	Game   GameID   `json:"game"`
	Links  []string `json:"links"`
}

func (r *removedGame) isFrom(imp store.Import) bool {
	return r.Import == imp.Name && r.Added == imp.Added.UnixMilli()
}

type removedList struct {
	Games []removedGame `json:"games"`
}

func (l *Library) removedPath() string { return filepath.Join(l.folder, RemovedGamesFile) }

// readRemoved finds none in an unreadable file. The worst that follows is that they are fetched again.
func (l *Library) readRemoved() []removedGame {
	var list removedList
	data, err := os.ReadFile(l.removedPath())
	if err == nil {
		err = json.Unmarshal(data, &list)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Print(err)
	}
	return list.Games
}

func (l *Library) writeRemoved(games []removedGame) error {
	if err := jsonfile.Write(l.removedPath(), removedList{games}); err != nil {
		return store.NewAccessError(l.removedPath(), err)
	}
	return nil
}

// noteRemoval lists a game that is about to be removed, for each account that has it.
func (l *Library) noteRemoval(tx store.LibraryTx, game GameID) error {
	imports, err := importsOf(tx, game)
	accounts := slices.DeleteFunc(imports, func(imp store.Import) bool { return !isAccountFeed(imp) })
	if err != nil || len(accounts) == 0 {
		return err
	}
	body, err := bodyOf(tx, game)
	if err != nil {
		return err
	}
	var links []string
	for link := range linksOf(body) {
		links = append(links, string(link))
	}
	games := slices.DeleteFunc(l.readRemoved(), func(earlier removedGame) bool { return earlier.Game == game })
	for _, imp := range accounts {
		games = append(games, removedGame{imp.Name, imp.Added.UnixMilli(), game, links})
	}
	return l.writeRemoved(games)
}

// forgetRemovals lets the next fetch bring all of an import that is being removed.
func (l *Library) forgetRemovals(tx store.LibraryTx, id store.ImportID) error {
	imports, err := tx.Imports()
	at := slices.IndexFunc(imports, func(imp store.Import) bool { return imp.ID == id })
	if at < 0 {
		return err
	}
	games := l.readRemoved()
	if others := slices.DeleteFunc(games, func(game removedGame) bool { return game.isFrom(imports[at]) }); len(others) < len(games) {
		return l.writeRemoved(others)
	}
	return nil
}

// removedFrom returns the games removed from a feed, without any that an older copy of the library has again.
func (l *Library) removedFrom(tx store.LibraryTx, feed string) (games []removedGame, err error) {
	imp, found, err := feedImport(tx, feed)
	if !found {
		return nil, err
	}
	for _, game := range l.readRemoved() {
		if !game.isFrom(imp) {
			continue
		}
		if flags, err := flagsOf(tx, game.Game); err != nil {
			return nil, err
		} else if flags&block.Removed != 0 {
			games = append(games, game)
		}
	}
	return games, nil
}
