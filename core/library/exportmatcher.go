package library

import (
	"bytes"
	"log"
	"math"
	"slices"
	"sync"
	"time"

	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
)

// exportMatcher recognises exports of the player's rooms and of edited or
// reviewed games, whose digests match nothing that was imported. An export
// matches if it has nothing that the stored game lacks.
type exportMatcher struct {
	games map[[3]string][]storedExport
	// rooms, by date, are read only if a file has one.
	rooms func() map[string][]storedExport
}

type storedExport struct {
	game     GameID
	reviewed bool
	// tree is the game as its export reads back.
	tree func() *record.Tree
	// movesOnly, withNotes and withReview are what ForReaders makes of it, leaving any stored review aside.
	movesOnly, withNotes, withReview func() *record.Tree
}

func newStoredExport(game GameID, tree *record.Tree, reviewed bool) storedExport {
	form := func(content settings.ExportContent) func() *record.Tree {
		return sync.OnceValue(func() *record.Tree { return readBack(ForReaders(tree, nil, content, nil)) })
	}
	return storedExport{
		game, reviewed, sync.OnceValue(func() *record.Tree { return readBack(tree) }),
		form(settings.MovesOnly), form(settings.WithNotes), form(settings.WithReview),
	}
}

// readBack returns a game as an import would read its PGN.
func readBack(tree *record.Tree) *record.Tree {
	// Text in memory cannot fail to be read.
	_ = pgn.Read(bytes.NewReader(pgn.AppendTree(nil, tree)), pgn.Encoding{}, func(game *pgn.Parsed) error {
		tree = game.Tree.Clone()
		return nil
	})
	return tree
}

// covers reports whether the stored game has everything in tree, ignoring what a review adds to an export.
func (e storedExport) covers(tree *record.Tree) bool {
	if e.reviewed {
		return e.withNotes().Contains(review.Strip(review.WithoutImpliedMarks(tree))) || e.movesOnly().Contains(tree)
	}
	return e.tree().Contains(tree) || e.withNotes().Contains(tree) || e.withReview().Contains(tree) || e.movesOnly().Contains(tree)
}

func exportKey(tags record.Tags) (key [3]string) {
	for i, name := range [...]string{"White", "Black", "Event"} {
		if value := tags.Get(name); value != "?" {
			key[i] = value
		}
	}
	return key
}

func (l *Library) newExportMatcher() *exportMatcher {
	return &exportMatcher{rooms: sync.OnceValue(l.roomExports)}
}

func (e *exportMatcher) read(tx store.LibraryTx) error {
	games, err := tx.AnnotatedGames(0, math.MaxInt64)
	if err != nil {
		return err
	}
	reviews, err := tx.ReviewStamps()
	e.games = map[[3]string][]storedExport{}
	for _, annotated := range games {
		tree, malformed := record.DecodeTree(annotated.Body)
		if malformed != nil {
			continue
		}
		_, reviewed := reviews[store.ReviewKey{Game: annotated.Game}]
		key := exportKey(tree.Tags)
		e.games[key] = append(e.games[key], newStoredExport(annotated.Game, tree, reviewed))
	}
	return err
}

// roomExports skips unreadable rooms, so that their exports can be imported.
func (l *Library) roomExports() map[string][]storedExport {
	rooms := store.New(l.folder)
	defer func() {
		if err := rooms.Close(); err != nil {
			log.Print(err)
		}
	}()
	var notes map[store.ID][]byte
	var reviews map[store.ReviewKey]store.ReviewStamp
	if err := l.file.Read(func(tx store.LibraryTx) (err error) {
		notes, err = tx.AllRoomNotes()
		if err == nil {
			reviews, err = tx.ReviewStamps()
		}
		return err
	}); err != nil {
		return nil
	}
	byDate := map[string][]storedExport{}
	for game, readErr := range eachRoom(rooms, nil) {
		if readErr != nil {
			continue
		}
		if tree, readErr := roomTree(game, notes[game.ID]); readErr == nil {
			_, reviewed := reviews[store.ReviewKey{Room: game.ID}]
			date := tree.Tags.Get("Date")
			byDate[date] = append(byDate[date], newStoredExport(0, tree, reviewed))
		}
	}
	return byDate
}

// find returns the game that a tree is an export of, or reports that it is a room's.
func (e *exportMatcher) find(tree *record.Tree) (game GameID, isRoom bool) {
	if len(e.games) > 0 {
		for _, stored := range e.games[exportKey(tree.Tags)] {
			if hasTags(stored.tree(), tree) && stored.covers(tree) {
				return stored.game, false
			}
		}
	}
	if tree.Tags.Get("Site") != roomSite || tree.Tags.Get("Room") == "" {
		return 0, false
	}
	return 0, slices.ContainsFunc(e.roomsAround(tree.Tags.Get("Date")), func(room storedExport) bool {
		return isStateOf(room.tree(), tree) && room.covers(tree)
	})
}

// roomsAround allows for an export that was made in another time zone.
func (e *exportMatcher) roomsAround(date string) (rooms []storedExport) {
	day, err := time.Parse(dateLayout, date)
	if err != nil {
		return nil
	}
	for _, shift := range []int{0, -1, 1} {
		rooms = append(rooms, e.rooms()[day.AddDate(0, 0, shift).Format(dateLayout)]...)
	}
	return rooms
}

func hasTags(stored, exported *record.Tree) bool {
	return !slices.ContainsFunc(exported.Tags, func(tag record.Tag) bool { return stored.Tags.Get(tag.Name) != tag.Value })
}

// isStateOf compares the tags of a room with those of an export. Since then the
// game may have gone on and got names, or else been restored to another room.
func isStateOf(room, exported *record.Tree) bool {
	unfinished := exported.Tags.Result() == record.Unfinished
	return !slices.ContainsFunc(exported.Tags, func(tag record.Tag) bool {
		switch {
		case room.Tags.Get(tag.Name) == tag.Value:
			return false
		case tag.Name == "Date":
			return room.Tags.Get("Room") != exported.Tags.Get("Room")
		case tag.Name == "White", tag.Name == "Black":
			return tag.Value != "?"
		case tag.Name == "Result", tag.Name == "Termination":
			return !unfinished
		case tag.Name == "Room":
			return len(slices.Collect(room.Line(record.Root))) != len(slices.Collect(exported.Line(record.Root)))
		default:
			return true
		}
	})
}
