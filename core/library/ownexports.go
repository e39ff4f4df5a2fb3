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
	"rookery/core/store"
)

// ownExports recognises exports of the player's rooms and of the games that they
// have edited or reviewed, which differ from anything that was imported. An
// export is recognised if it has nothing that the stored game lacks.
type ownExports struct {
	games map[[3]string][]ownExport
	// rooms, by date, are read only if a file has one.
	rooms func() map[string][]ownExport
}

type ownExport struct {
	game     GameID
	reviewed bool
	// tree is the game as its export reads back.
	tree func() *record.Tree
}

func newOwnExport(game GameID, tree *record.Tree, reviewed bool) ownExport {
	return ownExport{game, reviewed, sync.OnceValue(func() *record.Tree {
		read := tree
		// Text in memory cannot fail to be read.
		_ = pgn.Read(bytes.NewReader(pgn.AppendTree(nil, tree)), pgn.Encoding{}, func(game *pgn.Parsed) error {
			read = game.Tree.Clone()
			return nil
		})
		if reviewed {
			return review.Strip(read)
		}
		return read
	})}
}

// covers leaves out of the comparison what a review writes into an export.
func (e ownExport) covers(tree *record.Tree) bool {
	if e.reviewed {
		tree = review.Strip(tree)
	}
	return e.tree().Contains(tree)
}

func exportKey(tags record.Tags) (key [3]string) {
	for i, name := range [...]string{"White", "Black", "Event"} {
		if value := tags.Get(name); value != "?" {
			key[i] = value
		}
	}
	return key
}

func (l *Library) newOwnExports() *ownExports {
	return &ownExports{rooms: sync.OnceValue(l.roomExports)}
}

func (e *ownExports) read(from store.Shelves) error {
	games, err := from.OwnGames(0, math.MaxInt64)
	if err != nil {
		return err
	}
	reviews, err := from.ReviewStamps()
	e.games = map[[3]string][]ownExport{}
	for _, own := range games {
		tree := new(record.Tree)
		if tree.UnmarshalBinary(own.Body) != nil {
			continue
		}
		_, reviewed := reviews[store.ReviewKey{Game: own.Game}]
		key := exportKey(tree.Tags)
		e.games[key] = append(e.games[key], newOwnExport(GameID(own.Game), tree, reviewed))
	}
	return err
}

// roomExports leaves out what cannot be read, whose export is then worth importing.
func (l *Library) roomExports() map[string][]ownExport {
	rooms := store.New(l.folder)
	defer func() {
		if err := rooms.Close(); err != nil {
			log.Print(err)
		}
	}()
	notes := map[store.ID][]byte{}
	var reviews map[store.ReviewKey]store.ReviewStamp
	if err := l.file.Read(func(from store.Shelves) (err error) {
		notes, err = allRoomNotes(from)
		if err == nil {
			reviews, err = from.ReviewStamps()
		}
		return err
	}); err != nil {
		return nil
	}
	byDate := map[string][]ownExport{}
	for game, unread := range eachRoom(rooms, nil) {
		if unread != nil {
			continue
		}
		if tree, unread := roomTree(game, notes[game.ID]); unread == nil {
			_, reviewed := reviews[store.ReviewKey{Room: game.ID}]
			date := tree.Tags.Get("Date")
			byDate[date] = append(byDate[date], newOwnExport(0, tree, reviewed))
		}
	}
	return byDate
}

func allRoomNotes(from store.Shelves) (map[store.ID][]byte, error) {
	games, err := from.AnnotatedRooms()
	notes := make(map[store.ID][]byte, len(games))
	for _, game := range games {
		notes[game], err = from.RoomNotes(game)
		if err != nil {
			break
		}
	}
	return notes, err
}

// find returns the game that a tree is an export of, or reports that it is a room's.
func (e *ownExports) find(tree *record.Tree) (game GameID, isRoom bool) {
	if len(e.games) > 0 {
		for _, own := range e.games[exportKey(tree.Tags)] {
			if hasTags(own.tree(), tree) && own.covers(tree) {
				return own.game, false
			}
		}
	}
	if tree.Tags.Get("Site") != roomSite || tree.Tags.Get("Room") == "" {
		return 0, false
	}
	return 0, slices.ContainsFunc(e.roomsAround(tree.Tags.Get("Date")), func(room ownExport) bool {
		return isStateOf(room.tree(), tree) && room.covers(tree)
	})
}

// roomsAround allows for an export that was made in another time zone.
func (e *ownExports) roomsAround(date string) (rooms []ownExport) {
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
