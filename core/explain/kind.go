package explain

import (
	"slices"
	"strings"
)

// Kind says in what way a move is bad. Most are a theme that the move allows or misses, such as "allows-fork".
type Kind string

const allows, misses = "allows-", "misses-"

// The kinds that give material away, or fail to take it, with no tactic.
const (
	leavesUndefended  Kind = "leaves-undefended"
	leavesToCheaper   Kind = "leaves-to-cheaper"
	leavesOutnumbered Kind = "leaves-outnumbered"
	IgnoresThreat     Kind = "ignores-threat"
	BadTrade          Kind = "bad-trade"
	LosesMaterial     Kind = "loses-material"
	missesFreePiece   Kind = "misses-free-piece"
	MissesMaterial    Kind = "misses-material"
)

// The kinds that decide the game. Those that name the king belong to King
// capture, which knows neither mate nor stalemate.
const (
	AllowsMate      Kind = "allows-mate"
	MissesMate      Kind = "misses-mate"
	leavesKing      Kind = "leaves-king"
	missesKing      Kind = "misses-king"
	AllowsKingHunt  Kind = "allows-king-hunt"
	MissesKingHunt  Kind = "misses-king-hunt"
	givesStalemate  Kind = "gives-stalemate"
	AllowsDraw      Kind = "allows-draw"
	AllowsPerpetual Kind = "allows-perpetual"
	missesDraw      Kind = "misses-draw"
	missesPerpetual Kind = "misses-perpetual"
)

// The kinds that lose no material, but trade into a bad ending.
const (
	allowsQueenTrade Kind = "allows-queen-trade"
	allowsPawnEnding Kind = "allows-pawn-ending"
)

// FacesMate is no fault: it names a mate that no move could have stopped.
const FacesMate Kind = "faces-mate"

// Unexplained claims only that another move was better.
const Unexplained Kind = "unexplained"

// Theme is what the forms of an Idea share.
type Theme string

var (
	tacticThemes = []Theme{
		"fork", "pin", "skewer", "discovery", "double-check", "trap", "mate-threat", "promotion", "deflection", "overloading", "attraction",
		"removing-defender", "in-between", "clearance", "interference", "back-rank-mate", "smothered-mate", "zugzwang",
	}
	quietThemes = []Theme{
		"attack", "castling", "development", "tempo", "pressure", "capture", "centre", "weak-pawn", "outpost", "activity", "file", "trade",
		"passed-pawn", "opposition", "active-king",
	}
	// selfInflictedThemes cannot be missed.
	selfInflictedThemes = []Theme{"shelter", "guard"}
)

// Theme returns the idea without its form.
func (i Idea) Theme() Theme {
	theme, _, _ := strings.Cut(string(i), ".")
	return Theme(theme)
}

// IsQuiet reports whether the theme is a feature of the position, and no tactic.
func (t Theme) IsQuiet() bool {
	return slices.Contains(quietThemes, t) || slices.Contains(selfInflictedThemes, t)
}

func (t Theme) kind(missed bool) Kind {
	if missed {
		return Kind(misses + t)
	}
	return Kind(allows + t)
}

// Kinds lists every kind of bad move, Unexplained last.
func Kinds() []Kind {
	kinds := []Kind{
		leavesUndefended, leavesToCheaper, leavesOutnumbered, IgnoresThreat, BadTrade, LosesMaterial, missesFreePiece, MissesMaterial,
		AllowsMate, MissesMate, leavesKing, missesKing, AllowsKingHunt, MissesKingHunt,
		givesStalemate, AllowsDraw, AllowsPerpetual, missesDraw, missesPerpetual, allowsQueenTrade, allowsPawnEnding,
	}
	for _, theme := range slices.Concat(tacticThemes, quietThemes) {
		kinds = append(kinds, theme.kind(false), theme.kind(true))
	}
	for _, theme := range selfInflictedThemes {
		kinds = append(kinds, theme.kind(false))
	}
	return append(kinds, Unexplained)
}

// IsMiss reports whether the reason is about what the better move would have done, so
// that its Line and Shapes reveal that move.
func (k Kind) IsMiss() bool { return strings.HasPrefix(string(k), misses) }
