package console

import (
	"strconv"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
)

// showOpenedGame says first what the board cannot show.
func (c *console) showOpenedGame() error {
	game := c.Room.Game()
	if rules := game.Record.Rules(); rules != c.config.Rules {
		c.say(rulesLine(rules))
	}
	if game.Names != (record.Names{}) || game.Players.HasOpponent() {
		c.say(text.Format("console.players", text.Args{"Players": playerNames(game.Names, game.Players)}))
	}
	c.showArrangement()
	c.reported.room = 0
	return c.showGame()
}

func rulesLine(rules board.Rules) string {
	return text.Format("console.rules", text.Args{"Rules": text.Rules(rules), "Summary": text.RulesSummary(rules)})
}

// showRoomIfChanged has nothing to show for a game that has never been saved.
func (c *console) showRoomIfChanged() {
	number := c.Room.Game().Room
	if number != c.reported.room && number != 0 {
		c.say(roomLine(number))
	}
	c.reported.room = number
}

// showGame prints the board, then either the result or what the next player should know.
func (c *console) showGame() error {
	game := c.Room.Record()
	position := game.Current()
	c.showRoomIfChanged()
	c.shared.shown = c.Room.Game()
	c.say(boardLines(position)...)
	c.showClock()
	if c.decided() {
		return c.showResult()
	}
	c.say(turnLine(position.Turn()))
	for _, side := range [...]board.Color{position.Turn(), position.Turn().Other()} {
		if position.KingAttacked(side) {
			c.say(text.Format("console.king-attacked", text.Args{"Side": text.Side(side), "Square": position.King(side).String()}))
		}
	}
	// Under the other rules these conditions have already ended the game.
	if key, claimable := drawClaimKeys[game.ClaimableDraw()]; claimable {
		c.say(text.Get(key))
	}
	return nil
}

var drawClaimKeys = map[record.Reason]text.Key{
	record.Repetition:           "console.grounds.repetition",
	record.FiftyMoves:           "console.grounds.fifty-moves",
	record.InsufficientMaterial: "console.grounds.bare-kings",
}

func (c *console) showResult() error {
	score, err := c.Room.State().Points()
	if err != nil {
		return err
	}
	c.shared.shown = c.Room.Game()
	c.say(pointsLines(score)...)
	c.say(resultLine(c.Room.Record().Outcome(), score.Leader()))
	return nil
}

// showArrangement gives the number with which a random start can be played again.
func (c *console) showArrangement() {
	start := c.Room.Record().Position(0)
	if start.Rules() != board.Chess960 {
		return
	}
	if number, numbered := start.Arrangement(); numbered {
		c.say(text.Format("console.arrangement", text.Args{"Number": strconv.Itoa(int(number))}))
	}
}
