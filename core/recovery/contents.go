package recovery

import (
	"bytes"
	"encoding/gob"
	"errors"
	"time"

	"rookery/core/clock"
	"rookery/core/internal/checksum"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
)

const extension = ".unsaved"

var errDamaged = errors.New("the recovery file is damaged")

// contents is one file, as a gob with a checksum. A later release may read it, so its fields keep their names.
type contents struct {
	Games    []game
	Drafts   []library.Draft
	Attempts []store.Attempt
}

// game is a store.Game whose moves are a record.Tree's binary form.
type game struct {
	ID              store.ID
	Room            store.Number
	Revision        store.Revision
	Players         record.Names
	Opponent        record.StoredOpponent
	Rated           bool
	Moves           []byte
	Outcome         record.Outcome
	Control         clock.Control
	MoveTimes       []time.Duration
	Left            clock.Times
	Created, Played time.Time
	Link            store.Link
}

func gameOf(g *store.Game) game {
	return game{
		ID: g.ID, Room: g.Room, Revision: g.Revision, Players: g.Names, Opponent: g.Players.Stored(), Rated: g.Rated,
		Moves: record.TreeOf(g.Record).Encode(), Outcome: g.Record.Outcome(),
		Control: g.Control, MoveTimes: g.MoveTimes, Left: g.Left, Created: g.Created, Played: g.Played, Link: g.Link,
	}
}

func (g *game) replay() (store.Game, error) {
	tree, err := record.DecodeTree(g.Moves)
	if err != nil {
		return store.Game{}, err
	}
	played := record.New(*tree.Position(record.Root))
	for id := range tree.Line(record.Root) {
		played, err = played.Play(tree.Move(id).Request())
		if err != nil {
			return store.Game{}, err
		}
	}
	return store.Game{
		ID: g.ID, Room: g.Room, Revision: g.Revision, Names: g.Players, Players: g.Opponent.Players(), Record: played.WithOutcome(g.Outcome),
		Rated: g.Rated, Control: g.Control, MoveTimes: g.MoveTimes, Left: g.Left, Created: g.Created, Played: g.Played, Link: g.Link,
	}, nil
}

func (c contents) encode() []byte {
	var data bytes.Buffer
	_ = gob.NewEncoder(&data).Encode(c) // Plain values into memory cannot fail.
	return checksum.Seal(data.Bytes())
}

func decode(sealed []byte) (c contents, err error) {
	data, intact := checksum.Unseal(sealed)
	if !intact {
		return c, errDamaged
	}
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&c)
	return c, err
}
