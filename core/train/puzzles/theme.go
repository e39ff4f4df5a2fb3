package puzzles

import (
	"slices"
	"strconv"

	"rookery/core/explain"
	"rookery/core/internal/tactics"
)

// Theme is one of Lichess's names for what a puzzle is about, such as "fork".
type Theme string

// AnyTheme stands where no theme is asked for.
const AnyTheme Theme = ""

// The themes that no reading of the board gives, since they need an engine.
const (
	Zugzwang  Theme = "zugzwang"
	advantage Theme = "advantage"
	crushing  Theme = "crushing"
)

// searchable lists the themes that puzzles can be chosen by. The place of each is a stored bit, so add only at the end, up to 63.
var searchable = []Theme{
	"advancedPawn", "advantage", "anastasiaMate", "arabianMate", "attackingF2F7", "attraction", "backRankMate", "bishopEndgame", "bodenMate",
	"capturingDefender", "castling", "clearance", "crushing", "defensiveMove", "deflection", "discoveredAttack", "doubleBishopMate", "doubleCheck",
	"dovetailMate", "enPassant", "endgame", "equality", "exposedKing", "fork", "hangingPiece", "hookMate", "interference", "intermezzo",
	"kingsideAttack", "knightEndgame", "long", "master", "masterVsMaster", "mate", "mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5", "middlegame",
	"oneMove", "opening", "pawnEndgame", "pin", "promotion", "queenEndgame", "queenRookEndgame", "queensideAttack", "quietMove", "rookEndgame",
	"sacrifice", "short", "skewer", "smotheredMate", "superGM", "trappedPiece", "underPromotion", "veryLong", "xRayAttack", "zugzwang",
}

// Searchable lists the themes that puzzles can be chosen by.
func Searchable() []Theme { return slices.Clone(searchable) }

// Motifs lists the themes that the player has a rating for, in the order that they are offered.
func Motifs() []Theme {
	return []Theme{
		"mateIn1", "mateIn2", "mateIn3", "backRankMate", "smotheredMate", "hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "doubleCheck",
		"trappedPiece", "capturingDefender", "deflection", "attraction", "intermezzo", "clearance", "interference", "sacrifice", "promotion", Zugzwang,
		"endgame", "pawnEndgame", "rookEndgame",
	}
}

// coachThemes has no entry for the ideas that Lichess does not tag, such as overloading.
var coachThemes = map[explain.Theme]Theme{
	"hanging": "hangingPiece", "fork": "fork", "pin": "pin", "skewer": "skewer", "discovery": "discoveredAttack", "trap": "trappedPiece",
	"promotion": "promotion", "deflection": "deflection", "attraction": "attraction", "removing-defender": "capturingDefender",
	"in-between": "intermezzo", "clearance": "clearance", "interference": "interference", "double-check": "doubleCheck",
	"back-rank-mate": "backRankMate", "smothered-mate": "smotheredMate", "zugzwang": Zugzwang,
}

// ThemeOf returns Lichess's name for one of the coach's ideas, or AnyTheme if it has none.
func ThemeOf(idea explain.Idea) Theme {
	if slices.Contains([]tactics.Pattern{tactics.UndefendedPawn, tactics.Loose, tactics.DoubleAttack}, tactics.Pattern(idea)) {
		return AnyTheme // These are not called a hanging piece or a fork.
	}
	return coachThemes[idea.Theme()]
}

// ThemeFor returns the motif whose puzzles practise what a bad move overlooked, or AnyTheme if none does.
func ThemeFor(reason explain.Reason) Theme {
	const longestOffered = 3
	if theme := ThemeOf(reason.Idea); theme != AnyTheme || reason.MateIn == 0 {
		return theme
	}
	return mateIn(min(reason.MateIn, longestOffered))
}

func mateIn(moves int) Theme { return "mateIn" + Theme(strconv.Itoa(moves)) }
