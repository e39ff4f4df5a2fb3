package record

import (
	"cmp"

	"rookery/core/board"
)

// Names holds the two players' names, indexed by board.Color. A name may be empty.
type Names [2]string

// Or fills in the empty names from a fallback.
func (n Names) Or(fallback Names) Names {
	return Names{cmp.Or(n[0], fallback[0]), cmp.Or(n[1], fallback[1])}
}

// Level is one of the built-in engine's levels, from 1.
type Level int

// FullStrength is the built-in engine with no handicap. It is stored as the level after the twelve named ones.
const FullStrength Level = 13

// PlayerKind says where a side's moves come from.
type PlayerKind uint8

// The kinds of player.
const (
	// Person is someone at this board.
	Person PlayerKind = iota
	// BuiltIn is the built-in engine, at a Level.
	BuiltIn
	// AddedEngine is a UCI engine that the player has added in the settings.
	AddedEngine
)

// Player is who plays one side. The zero Player is a person.
type Player struct {
	Kind  PlayerKind
	Level Level
	// Engine is an added engine's name. It is never a path, so a game that came
	// from elsewhere cannot choose a program to run.
	Engine string
}

// AtLevel returns the built-in engine as a player.
func AtLevel(level Level) Player { return Player{Kind: BuiltIn, Level: level} }

// Added returns an added engine as a player.
func Added(name string) Player { return Player{Kind: AddedEngine, Engine: name} }

// IsLocal reports whether the player is a person at this board, and so moves, resigns and takes back here.
func (p Player) IsLocal() bool { return p.Kind == Person }

// IsComputer reports whether the player is an engine, built in or added.
func (p Player) IsComputer() bool { return p.Kind == BuiltIn || p.Kind == AddedEngine }

// Players is who plays each side, indexed by board.Color. At least one is a Person.
type Players [2]Player

// Against returns a person and an opponent who plays the given side.
func Against(opponent Player, side board.Color) (players Players) {
	players[side] = opponent
	return players
}

// HasComputer reports whether an engine plays a side.
func (p Players) HasComputer() bool {
	return p[board.White].IsComputer() || p[board.Black].IsComputer()
}

// Opponent returns the player who is not a person at this board, and that side.
// Between two such people it returns White's.
func (p Players) Opponent() (Player, board.Color) {
	if !p[board.Black].IsLocal() {
		return p[board.Black], board.Black
	}
	return p[board.White], board.White
}

// StoredOpponent is Players as rooms.db and recovery files have it. Its fields keep their names.
type StoredOpponent struct {
	Level  Level
	Engine string
	Side   board.Color
}

// Stored returns the players' stored form.
func (p Players) Stored() StoredOpponent {
	opponent, side := p.Opponent()
	return StoredOpponent{opponent.Level, opponent.Engine, side}
}

// Players reads the stored form.
func (s StoredOpponent) Players() Players {
	switch {
	case s.Side != board.White && s.Side != board.Black: // a damaged row
		return Players{}
	case s.Engine != "":
		return Against(Added(s.Engine), s.Side)
	case s.Level != 0:
		return Against(AtLevel(s.Level), s.Side)
	default:
		return Players{}
	}
}
