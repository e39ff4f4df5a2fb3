package corpus

import (
	"strconv"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/internal/movemodel"
	"rookery/core/record"
	"rookery/core/search"
)

// RatedGame is a game between people.
type RatedGame struct {
	Game
	// Ratings are zero where the game gives none.
	Ratings [2]record.Rating
	// Allowance is zero if the game gives none.
	Allowance clock.Allowance
}

// ReadRated returns a file's games.
func ReadRated(path string) (games []*RatedGame, err error) {
	err = Read(path, func(game Game) error {
		rated := &RatedGame{Game: game}
		for side, tag := range [2]string{board.White: "WhiteElo", board.Black: "BlackElo"} {
			rating, _ := strconv.Atoi(game.Tags.Get(tag)) // Anything else is no rating.
			rated.Ratings[side] = record.Rating(rating)
		}
		base, increment, _ := strings.Cut(game.Tags.Get("TimeControl"), "+")
		rated.Allowance.Base, _ = time.ParseDuration(base + "s") // Likewise.
		rated.Allowance.Increment, _ = time.ParseDuration(increment + "s")
		games = append(games, rated)
		return nil
	})
	return games, err
}

// Split parts the training games from every 25th, which are held out to choose and calibrate on.
func Split(games []*RatedGame) (training, held []*RatedGame) {
	for i, game := range games {
		if i%25 == 0 {
			held = append(held, game)
		} else {
			training = append(training, game)
		}
	}
	return training, held
}

// Choice is a move that a person made.
type Choice struct {
	Game *RatedGame
	// Ply counts the moves before it.
	Ply int
}

// OpeningPlies are left out when predictions are scored, as they are for Maia.
const OpeningPlies = 10

// Choices lists the moves of some games from a ply on.
func Choices(games []*RatedGame, from int) (choices []Choice) {
	for _, game := range games {
		for ply := from; ply < len(game.Moves); ply++ {
			choices = append(choices, Choice{game, ply})
		}
	}
	return choices
}

// Side is who made the move.
func (c Choice) Side() board.Color { return c.Game.Start.Turn() ^ board.Color(c.Ply&1) }

// Rating is theirs.
func (c Choice) Rating() record.Rating { return c.Game.Ratings[c.Side()] }

// Played is the move.
func (c Choice) Played() board.Move { return c.Game.Moves[c.Ply] }

// Left is the time that the player had for the rest of the game, if the game says.
func (c Choice) Left() (time.Duration, bool) {
	if c.Ply < 2 || len(c.Game.Clocks) == 0 {
		return 0, false
	}
	return c.Game.Clocks[c.Ply-2], true
}

// Query is what the player knew.
func (c Choice) Query() movemodel.Query {
	left, known := c.Left()
	return movemodel.Query{
		Game:    search.Game{Start: c.Game.Start, Moves: c.Game.Moves[:c.Ply]},
		Rating:  c.Rating(),
		Hurried: c.Game.IsBullet() || known && movemodel.IsShortOfTime(left, c.Game.Allowance.Increment),
	}
}

// IsBullet reports whether forty moves had under three minutes.
func (g *RatedGame) IsBullet() bool {
	return g.Allowance != clock.Allowance{} && g.Allowance.Base+40*g.Allowance.Increment < 3*time.Minute
}
