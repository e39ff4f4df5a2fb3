package console

import (
	"fmt"
	"regexp"
	"strconv"
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
)

// numberLike is wider than a room number, so that -1 or 2.5 is told what one is.
var numberLike = regexp.MustCompile(`^[-+]?\d[\d.,]*$`)

func (c *console) enterNumber(words []string) error {
	if c.Room.Record().Exists() {
		return refuse("console.misuse.number", nil)
	}
	return c.start(words)
}

func (c *console) start(arguments []string) (err error) {
	plan := room.Plan{Start: core.StartingPosition(c.config.Rules), Control: c.config.Control}
	if c.config.Start != nil {
		plan.Start = *c.config.Start
	}
	if side := c.config.Colour.OpponentSide(opponent.Toss()); c.config.Rating != 0 {
		plan.Players = record.Against(record.AtRating(c.config.Rating), side)
	} else if c.config.Host != "" {
		plan.Players = record.Against(record.Player{Kind: record.Remote}, side)
	}
	if len(arguments) > 0 {
		plan.Room, err = store.ParseNumber(arguments[0])
		if err != nil {
			return err
		}
	}
	return andThen(c.Room.Start(plan), c.showOpenedGame)
}

func (c *console) resume(arguments []string) error {
	number, err := store.ParseNumber(arguments[0])
	if err != nil {
		return err
	}
	if err := c.Room.Resume(number); err != nil {
		return err
	}
	c.Remote.Connect()
	return c.showOpenedGame()
}

func (c *console) rooms([]string) error {
	games, err := c.Room.Summaries()
	if err != nil && len(games) == 0 {
		return err
	}
	if len(games) == 0 {
		c.say(text.Get("console.no-rooms"))
		return nil
	}
	c.say(text.Get("console.rooms"))
	for i := range games {
		c.say(roomRow(&games[i]))
	}
	return err
}

// roomRow is indented and ends in a date, so no player's name can make it look like a line that scripts parse.
func roomRow(game *store.Summary) string {
	number := game.Room.String()
	if game.Room == 0 {
		number = "-" // It gets one when it is saved.
	}
	return fmt.Sprintf("  %4s  %s", number, text.Format("console.room-row", text.Args{
		"Players": playerNames(game.Names, game.Players), "Rules": text.Rules(game.Rules), "Plies": strconv.Itoa(int(game.Plies)),
		"Result": game.Outcome.Result(), "Date": game.Played.Format(time.DateOnly),
	}))
}

func playerNames(players record.Names, against record.Players) string {
	return text.Format("console.against", text.Args{
		"White": text.Player(players, against, board.White), "Black": text.Player(players, against, board.Black),
	})
}
