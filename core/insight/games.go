// Package insight has the statistics of one player's games: a Profile to prepare
// against them, and a Report of where they lose points. It has no wording.
package insight

import (
	"context"
	"slices"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// Points are a game's reward: 1 for a win, and a half for a draw.
type Points float64

// The results, as they went for the player.
const (
	Lost  Points = 0
	Drawn Points = 0.5
	Won   Points = 1
)

// Game is one finished game, as it went for the player.
type Game struct {
	library.GameSummary
	Side   board.Color
	Points Points

	row      int
	expected Points
	// These are known once the game has been read.
	speed      Speed
	lostOnTime bool
	play       *play // nil without evaluations
}

// Selection is the games of one player that a query picks.
type Selection struct {
	// Games has the latest first.
	Games Group
	// LeftOut are unfinished, began from a set-up position, had the player on both sides, or are of the other kind of rules.
	LeftOut []library.GameRef

	library *library.Library
	listing library.Listing
}

// Select lists the games of the query's Player. It reads only their headers. What is
// usual for the player comes from all their games, so that no filter changes it.
func Select(ctx context.Context, from *library.Library, query library.Query) (*Selection, error) {
	listing, err := from.List(ctx, library.Query{Player: query.Player, Order: library.ByDate})
	if err != nil {
		return nil, err
	}
	s := &Selection{library: from, listing: listing}
	if query.Player.IsZero() {
		return s, nil
	}
	s.sortOut(from.WithSpellings(query.Player))
	setExpected(s.Games)

	narrowed, err := from.List(ctx, query)
	if err != nil || narrowed.Len() == listing.Len() {
		return s, err
	}
	picked := make(map[library.GameRef]bool, narrowed.Len())
	for _, ref := range narrowed.Refs() {
		picked[ref] = true
	}
	s.Games = s.Games.where(func(game *Game) bool { return picked[game.Ref] })
	s.LeftOut = slices.DeleteFunc(s.LeftOut, func(ref library.GameRef) bool { return !picked[ref] })
	return s, nil
}

// sortOut divides the listed games into those that count and those that do not.
func (s *Selection) sortOut(player library.Player) {
	var kingCapture Group
	for row := range s.listing.Len() {
		game := &Game{GameSummary: s.listing.Game(row), row: row}
		sides := player.Sides(&game.GameSummary)
		if len(sides) != 1 || game.Result == record.Unfinished || !beganAtStart(&game.GameSummary) {
			s.LeftOut = append(s.LeftOut, game.Ref)
			continue
		}
		game.Side, game.Points = sides[0], pointsOf(game.Result, sides[0])
		if game.Rules == board.KingCapture {
			kingCapture = append(kingCapture, game)
		} else {
			s.Games = append(s.Games, game)
		}
	}
	// King capture is another game, so it counts only for one who has played little else.
	if s.Games.IsFew() && len(kingCapture) > len(s.Games) {
		s.Games, kingCapture = kingCapture, s.Games
	}
	s.LeftOut = append(s.LeftOut, kingCapture.Refs()...)
}

// beganAtStart accepts the usual start and, in Chess960, any arrangement. Of a room that is known only once its moves are read.
func beganAtStart(game *library.GameSummary) bool {
	if game.StartFEN == "" {
		return game.Room == nil || game.Plies > 0
	}
	start, err := board.ParseFEN(game.Rules, game.StartFEN)
	if err != nil || game.Rules != board.Chess960 {
		return false
	}
	_, arranged := start.Arrangement()
	return arranged
}

func pointsOf(result record.Result, side board.Color) Points {
	switch {
	case result == record.Drawn:
		return Drawn
	case result == record.WonBy(side):
		return Won
	default:
		return Lost
	}
}

// Read adds what only the games themselves say: time controls, clocks and evaluations.
// It calls progress, unless that is nil, once for each game that is read, from several goroutines.
func (s *Selection) Read(ctx context.Context, load library.RoomLoader, progress func()) error {
	rows := make([]int, len(s.Games))
	for i, game := range s.Games {
		rows[i] = game.row
	}
	return s.library.ReadGames(ctx, s.listing.Pick(rows...), load, func(i int, tree *record.Tree, summary *review.Summary) {
		game := s.Games[i]
		game.speed = speedOf(tree.Tags, game.Side)
		game.lostOnTime = game.Points == Lost && endedOnTime(tree.Tags)
		if summary != nil {
			game.play = playOf(tree, summary, game.Side, game.speed)
		}
		if progress != nil {
			progress()
		}
	})
}

// KeepSpeed drops the games at any other speed. They must have been read.
func (s *Selection) KeepSpeed(speed Speed) {
	s.Games = slices.DeleteFunc(s.Games, func(game *Game) bool { return game.speed != speed })
	s.LeftOut = nil // Their speed is not known.
}
