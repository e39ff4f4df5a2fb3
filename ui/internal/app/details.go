package app

import (
	"context"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/store"
)

// AddGame stores a game that is about to be entered move by move.
func (g *Games) AddGame(details library.Details, done func(library.GameRef, error)) {
	games := g.session.Library
	g.Change(func(context.Context) func() {
		game, err := games.AddGame(details)
		return func() {
			g.Entered = game
			done(game, err)
		}
	})
}

// DetailChange is details to give to some games. A change that has been made yields the one that takes it back.
type DetailChange struct {
	edits library.DetailEdits
	names map[roomSide]string
}

type roomSide struct {
	room store.ID
	side board.Color
}

// ChangeOf gives each game those of the details that can be edited in it.
func ChangeOf(details library.Details, games ...library.GameSummary) DetailChange {
	change := DetailChange{library.DetailEdits{}, map[roomSide]string{}}
	for _, game := range games {
		change.edits[game.Ref] = details
		for _, side := range []board.Color{board.White, board.Black} {
			detail := library.NameDetail(side)
			if name, given := details[detail]; given && game.Room != nil && detail.EditableIn(&game) {
				change.names[roomSide{game.Room.ID, side}] = name
			}
		}
	}
	return change
}

// EditDetails makes a change in the background.
func (g *Games) EditDetails(change DetailChange, done func(undo DetailChange, err error)) {
	s := g.session
	s.Flush()
	games, load := s.Library, g.loader()
	g.Change(func(context.Context) func() {
		former, err := games.SetDetails(change.edits, load)
		return func() {
			undo := DetailChange{edits: former}
			if err == nil {
				undo.names, err = s.renameRooms(change.names)
			}
			g.Invalidate() // The rooms' details are read with the rooms.
			done(undo, err)
		}
	})
}

func (s *Session) renameRooms(names map[roomSide]string) (former map[roomSide]string, err error) {
	former = map[roomSide]string{}
	for who, name := range names {
		game, err := s.Room.Find(who.room)
		if err == nil {
			err = s.Room.Rename(who.room, who.side, name)
		}
		if err != nil {
			return former, err
		}
		former[who] = game.Names[who.side]
	}
	return former, nil
}

// Me returns the person at this board.
func (s *Session) Me() library.Player { return library.Me(s.Settings.Current().OwnNames) }

// AddOwnName makes the games under a name count as the player's own.
func (s *Session) AddOwnName(name string) error {
	if s.Me().Has(name) {
		return nil
	}
	return s.Settings.Update(func(chosen *settings.Settings) { chosen.SetOwnName(name, true) })
}
