package puzzles

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/difficulty"
	"rookery/core/internal/tactics"
)

// Describer gives puzzles their names, themes and ratings. The zero Describer is ready, for one goroutine at a time.
type Describer struct{ rater *difficulty.Rater }

// Describe reads all three from the puzzle's moves. Of its themes it keeps those that an engine gave.
func (d *Describer) Describe(p *Puzzle) {
	if d.rater == nil {
		d.rater = difficulty.NewRater()
	}
	p.ID, p.Rating = p.positionID(), d.rater.Rate(p.Setup(), p.Solution)
	line := tactics.Replay(p.Setup().Current(), p.Solution...)
	byEngine := slices.DeleteFunc(slices.Clone(p.Themes), func(t Theme) bool { return t != Zugzwang && t != advantage && t != crushing })
	themes := slices.Concat(byEngine, phaseThemes(line[0].Before), lengthThemes(line), moveThemes(line), []Theme{motifOf(p)})
	slices.Sort(themes)
	p.Themes = slices.DeleteFunc(slices.Compact(themes), func(t Theme) bool { return t == AnyTheme })
}

func motifOf(p *Puzzle) Theme {
	idea := p.Reason().Idea
	if tactics.Pattern(idea) == tactics.Overloading {
		return "deflection" // Lichess counts it as one.
	}
	return ThemeOf(idea)
}

func phaseThemes(p *board.Position) []Theme {
	const endgamePieces, openingPieces, openingMoves = 6, 11, 12
	pieces := p.MinorsAndMajors()
	switch queens, rooks := p.OfKind(board.Queen), p.OfKind(board.Rook); {
	case pieces.Count() >= openingPieces && p.FullMove() <= openingMoves:
		return []Theme{"opening"}
	case pieces.Count() > endgamePieces:
		return []Theme{"middlegame"}
	case pieces == 0:
		return []Theme{"endgame", "pawnEndgame"}
	case pieces == rooks:
		return []Theme{"endgame", "rookEndgame"}
	case pieces == queens:
		return []Theme{"endgame", "queenEndgame"}
	case pieces == p.OfKind(board.Bishop):
		return []Theme{"endgame", "bishopEndgame"}
	case pieces == p.OfKind(board.Knight):
		return []Theme{"endgame", "knightEndgame"}
	case pieces == queens|rooks && queens.Count() == 1:
		return []Theme{"endgame", "queenRookEndgame"}
	default:
		return []Theme{"endgame"}
	}
}

func lengthThemes(line tactics.Line) []Theme {
	const longestNamedMate = 5
	lengths, moves := []Theme{"oneMove", "short", "long", "veryLong"}, (len(line)+1)/2
	themes := []Theme{lengths[min(moves, len(lengths))-1]}
	if line.End().IsMate() {
		themes = append(themes, "mate", mateIn(min(moves, longestNamedMate)))
	}
	return themes
}

func moveThemes(line tactics.Line) (themes []Theme) {
	const seventh, sacrificed = 6, 2
	solver := line[0].Mover()
	lead := tactics.Lead(line[0].Before, solver)
	for at := 0; at < len(line); at += 2 {
		step, move := line[at], line[at].Move
		promotes := move.Promotion() != board.NoKind
		for theme, applies := range map[Theme]bool{
			"promotion": promotes, "underPromotion": promotes && move.Promotion() != board.Queen, "enPassant": move.IsEnPassant(), "castling": move.IsCastling(),
			"advancedPawn": step.Piece().Piece.Kind() == board.Pawn && tactics.RelativeRank(solver, move.To()) >= seventh,
			"sacrifice":    at > 0 && lead-tactics.Lead(step.After, solver) >= sacrificed && line[at-1].Move.Promotion() == board.NoKind,
			"quietMove":    at+1 < len(line) && !step.IsForcing() && !step.Before.KingAttacked(solver) && step.Piece().Piece.Kind() != board.King,
		} {
			if applies {
				themes = append(themes, theme)
			}
		}
	}
	return themes
}
