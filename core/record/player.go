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

// PlayerKind says where a side's moves come from.
type PlayerKind uint8

// The kinds of player.
const (
	// Person is someone at this board.
	Person PlayerKind = iota
	// BuiltIn is the built-in engine, at a Rating.
	BuiltIn
	// AddedEngine is a UCI engine that the player has added in the settings.
	AddedEngine
	// Remote is a person at another computer.
	Remote
)

// Player is who plays one side. The zero Player is a person.
type Player struct {
	Kind   PlayerKind
	Rating Rating
	// Engine is an added engine's name. It is never a path, so a game that came
	// from elsewhere cannot choose a program to run.
	Engine string
	// Coached is set for a person who plays the computer and is warned of their blunders.
	Coached bool
}

// AtRating returns the built-in engine as a player.
func AtRating(rating Rating) Player { return Player{Kind: BuiltIn, Rating: rating} }

// AtLevel is AtRating for a named level.
func AtLevel(level Level) Player { return AtRating(level.Rating()) }

// Added returns an added engine as a player.
func Added(name string) Player { return Player{Kind: AddedEngine, Engine: name} }

// IsLocal reports whether the player is a person at this board, and so moves, resigns and takes back here.
func (p Player) IsLocal() bool { return p.Kind == Person }

// IsComputer reports whether the player is an engine, built in or added.
func (p Player) IsComputer() bool { return p.Kind == BuiltIn || p.Kind == AddedEngine }

// IsRated reports whether the player is the built-in engine playing like a person.
func (p Player) IsRated() bool { return p.Kind == BuiltIn && p.Rating != FullStrength }

// Players is who plays each side, indexed by board.Color. At least one is a Person, unless the game is watched.
type Players [2]Player

// Against returns a person and an opponent who plays the given side.
func Against(opponent Player, side board.Color) (players Players) {
	players[side] = opponent
	return players
}

// WithCoach says whether the person is coached. Only one who plays the computer can be.
func (p Players) WithCoach(coached bool) Players {
	_, side := p.Opponent()
	p[side.Other()].Coached = coached && p.HasComputer()
	return p
}

// IsCoached reports whether a side is.
func (p Players) IsCoached() bool { return p[board.White].Coached || p[board.Black].Coached }

// HasComputer reports whether an engine plays a side.
func (p Players) HasComputer() bool {
	return p[board.White].IsComputer() || p[board.Black].IsComputer()
}

// IsShared reports whether a side is played at another computer.
func (p Players) IsShared() bool {
	return p[board.White].Kind == Remote || p[board.Black].Kind == Remote
}

// IsWatched reports whether both sides are.
func (p Players) IsWatched() bool {
	return p[board.White].Kind == Remote && p[board.Black].Kind == Remote
}

// HasOpponent reports whether a person at this board plays one side and not the other.
func (p Players) HasOpponent() bool { return p[board.White].IsLocal() != p[board.Black].IsLocal() }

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
	Level   StoredRating
	Engine  string
	Side    board.Color
	Coached bool
	// Remote has a bit for each side that is played at another computer, White's the lowest.
	Remote uint8
}

// Stored returns the players' stored form.
func (p Players) Stored() StoredOpponent {
	opponent, side := p.Opponent()
	stored := StoredOpponent{Level: opponent.Rating.Stored(), Engine: opponent.Engine, Side: side, Coached: p.IsCoached()}
	for side, player := range p {
		if player.Kind == Remote {
			stored.Remote |= 1 << side
		}
	}
	return stored
}

// Players reads the stored form.
func (s StoredOpponent) Players() Players {
	switch {
	case s.Side != board.White && s.Side != board.Black: // a damaged row
		return Players{}
	case s.Remote == 1<<board.White|1<<board.Black:
		return Players{{Kind: Remote}, {Kind: Remote}}
	case s.Remote != 0:
		return Against(Player{Kind: Remote}, s.Side)
	case s.Engine != "":
		return Against(Added(s.Engine), s.Side).WithCoach(s.Coached)
	case s.Level != 0:
		return Against(AtRating(s.Level.Rating()), s.Side).WithCoach(s.Coached)
	default:
		return Players{}
	}
}
