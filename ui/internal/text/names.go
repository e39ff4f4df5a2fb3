package text

import (
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// Side returns "White" or "Black".
func Side(color board.Color) string { return Current().side(color) }

func (c *Catalogue) side(color board.Color) string { return c.Get("side." + Key(color.String())) }

// Kind returns a piece's name as it stands in a sentence.
func Kind(k board.Kind) string { return Current().kind(k) }

func (c *Catalogue) kind(k board.Kind) string { return c.Get("kind." + Key(k.String())) }

// Rules returns a rule set's name.
func Rules(r board.Rules) string { return Get("rules." + Key(r.String())) }

// RulesSummary says in one line how a rule set differs from the others.
func RulesSummary(r board.Rules) string { return Get("rules-summary." + Key(r.String())) }

// Movement says how a kind of piece moves.
func Movement(k board.Kind) string { return Current().movement(k) }

func (c *Catalogue) movement(k board.Kind) string { return c.Get("movement." + Key(k.String())) }

func (c *Catalogue) placedArgs(p board.Placed) Args {
	return Args{"Side": c.side(p.Piece.Color()), "Kind": c.kind(p.Piece.Kind()), "Square": p.Square.String()}
}

// Player returns a player's name fit for one line. Without one it is "You" or "Your friend"
// if only one side is played here, and otherwise the name of the side.
func Player(names record.Names, players record.Players, side board.Color) string {
	switch {
	case players[side].Coached:
		return Format("coach.helped", Args{"Name": Player(names, players.WithCoach(false), side)})
	case players[side].IsComputer():
		return Computer(players[side])
	case strings.TrimSpace(names[side]) != "":
		return OneLine(names[side])
	case players.HasOpponent() && !players[side].IsLocal():
		return Get("remote.friend")
	case players.HasOpponent():
		return Get("opponent.you")
	default:
		return Side(side)
	}
}

// Join sets a few short facts side by side, and leaves out the blank ones.
func Join(facts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return strings.TrimSpace(fact) == "" }), " · ")
}

// Tag returns a tag's value fit for one line, or "" where PGN says that it is unknown.
func Tag(value string) string {
	const longest = 200
	if value = strings.TrimSpace(OneLine(Shorten(value, longest))); value != "?" && value != "-" {
		return value
	}
	return ""
}
