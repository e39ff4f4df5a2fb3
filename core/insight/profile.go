package insight

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/library"
)

// Profile is what is needed to prepare against a player. It needs no game to be read.
type Profile struct {
	// Lines has, for each side, what the player begins with, the most played first.
	Lines [2][]Line
	// Openings has each side's, the most played first.
	Openings [2][]Opening
	// Worst has the openings with a score below the expected one, the worst first.
	Worst []WeakOpening
}

// Line is some moves from the usual start, of which the last is the player's.
type Line struct {
	Moves []board.Move
	Games Group
	// Next goes one move further for each side, the most played first.
	Next []Line
}

// WeakOpening is an opening in which the player scores less than expected.
type WeakOpening struct {
	Opening
	// Clear is set if chance is unlikely to explain it.
	Clear bool
}

// Profile sums up the selection's openings.
func (s *Selection) Profile() (Profile, error) {
	standard := s.Games.where(func(game *Game) bool { return game.Rules == board.Standard })
	moves, err := s.library.MainLines(standard.Refs())
	profile := Profile{Openings: openingsOf(s.Games)}
	profile.Worst = worstOf(slices.Concat(profile.Openings[:]...), s.Games)
	for side, plies := range [...]int{board.White: 1, board.Black: 2} {
		profile.Lines[side] = linesOf(standard.With(board.Color(side)), moves, plies)
	}
	return profile, err
}

// linePlies reaches Black's third move.
const linePlies = 6

func linesOf(games Group, moves map[library.GameRef][]board.Move, plies int) (lines []Line) {
	if plies > linePlies {
		return nil
	}
	for _, part := range split(games, func(game *Game) (first [linePlies]board.Move, played bool) {
		return first, copy(first[:plies], moves[game.Ref]) == plies && !slices.Contains(first[:plies], board.NoMove)
	}) {
		lines = append(lines, Line{part.Key[:plies], part.Games, linesOf(part.Games, moves, plies+2)})
	}
	return lines
}

func worstOf(openings []Opening, games Group) (worst []WeakOpening) {
	found := shortfalls(games)
	for _, opening := range openings {
		if opening.Games.IsFew() || opening.Games.shortfall() < minShortfall {
			continue
		}
		worst = append(worst, WeakOpening{opening, slices.ContainsFunc(found, func(f Finding) bool {
			return f.Topic == OpeningTopic && f.Side == opening.Side && f.Opening == opening.Name
		})})
	}
	shrunkShortfall := func(o WeakOpening) Points { return shrunk(o.Games.shortfall(), len(o.Games)) }
	slices.SortStableFunc(worst, func(a, b WeakOpening) int { return cmp.Compare(shrunkShortfall(b), shrunkShortfall(a)) })
	return worst
}
