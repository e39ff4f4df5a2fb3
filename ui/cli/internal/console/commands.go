package console

import (
	"fmt"
	"strings"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/remote"
	"rookery/ui/internal/text"
)

type command struct {
	name             string
	example          string   // arguments, as the help shows them
	minArgs, maxArgs int      // arguments
	summary          text.Key // empty for a command that only the notice offering it mentions
	misuse           text.Key // for a wrong number of arguments, if it takes any
	// needsOpenGame refuses the command after a result, whatever its arguments.
	needsOpenGame bool
	run           func(c *console, arguments []string) error
}

// commands is a function because help, which is in the table, reads the table.
func commands() []command {
	return []command{
		{
			name: "start", example: "[7]", maxArgs: 1, summary: "console.help.start",
			misuse: "console.misuse.start", needsOpenGame: true, run: (*console).start,
		},
		{
			name: "move", example: "b2 b3", minArgs: 2, maxArgs: 3, summary: "console.help.move",
			misuse: "console.misuse.move", needsOpenGame: true, run: (*console).move,
		},
		{name: "undo", summary: "console.help.undo", run: (*console).undo},
		{name: "status", summary: "console.help.status", run: (*console).status},
		{
			name: "resign", maxArgs: 1, summary: "console.help.resign",
			misuse: "console.misuse.resign", needsOpenGame: true, run: (*console).resign,
		},
		{name: "draw", summary: "console.help.draw", needsOpenGame: true, run: (*console).draw},
		{name: "pause", summary: "console.help.pause", needsOpenGame: true, run: (*console).pause},
		{name: "end", summary: "console.help.end", needsOpenGame: true, run: (*console).end},
		{
			name: "resume", example: "7", minArgs: 1, maxArgs: 1, summary: "console.help.resume",
			misuse: "console.misuse.resume", run: (*console).resume,
		},
		{name: "rooms", summary: "console.help.rooms", run: (*console).rooms},
		{name: "export", summary: "console.help.export", run: (*console).export},
		{name: "restore", run: (*console).restore},
		{name: "discard", run: (*console).discard},
		{name: "decline", run: (*console).decline},
		{name: "accept", run: (*console).accept},
		{name: "rematch", run: (*console).rematch},
		{name: "invite", run: (*console).invite},
		{name: "retry", run: (*console).retry},
		{name: "builtin", run: (*console).handOver},
		{name: "new", summary: "console.help.new", run: (*console).reset},
		{name: "help", summary: "console.help.help", run: (*console).help},
		{name: "quit", summary: "console.help.quit", run: (*console).quit},
	}
}

func (c *console) execute(words []string) error {
	if len(words) == 1 && numberLike.MatchString(words[0]) {
		return c.enterNumber(words)
	}
	name, arguments := strings.ToLower(words[0]), words[1:]
	for _, known := range commands() {
		switch {
		case known.name != name:
		case known.needsOpenGame && c.decided():
			return &core.GameOverError{}
		case len(arguments) > 0 && known.maxArgs == 0:
			return refuse("console.misuse.alone", text.Args{"Command": name})
		case len(arguments) < known.minArgs || len(arguments) > known.maxArgs:
			return refuse(known.misuse, nil)
		default:
			return known.run(c, arguments)
		}
	}
	return refuse("console.unknown", text.Args{"Text": text.Quote(words[0])})
}

func (c *console) decided() bool { return c.Room.Record().Outcome().Decided() }

func (c *console) move(arguments []string) error {
	request, err := parseRequest(arguments)
	if err != nil {
		return err
	}
	switch {
	case c.Room.OpponentToMove() && c.Room.Players().IsShared():
		return c.premove(request)
	case c.Room.OpponentToMove():
		return c.refuseOutOfTurn()
	}
	return andThen(c.Room.Move(request), c.showGame)
}

func parseRequest(arguments []string) (request board.Request, err error) {
	request.From, err = board.ParseSquare(arguments[0])
	if err != nil {
		return request, err
	}
	request.To, err = board.ParseSquare(arguments[1])
	if err != nil {
		return request, err
	}
	if len(arguments) > 2 {
		var known bool
		request.Promotion, known = board.ParsePromotion(arguments[2])
		if !known {
			return request, refuse("console.misuse.promotion", text.Args{"Text": text.Quote(arguments[2])})
		}
	}
	return request, nil
}

func (c *console) undo([]string) error {
	if c.Room.Players().IsShared() {
		return c.Undo() // The board follows the other player's answer.
	}
	return andThen(c.Undo(), c.showGame)
}

func (c *console) status([]string) error {
	if c.decided() {
		return c.showResult()
	}
	if err := c.Room.ShowStatus(); err != nil {
		return err
	}
	score, err := c.Room.State().Points()
	if err != nil {
		return err
	}
	c.say(pointsLines(score)...)
	c.say(text.Lead(score))
	return c.Room.DismissStatus()
}

func (c *console) resign(arguments []string) error {
	if _, err := c.Room.State().Turn(); err != nil {
		return err
	}
	if c.Room.Players().IsWatched() {
		return &remote.WatchingError{}
	}
	loser := c.Room.PersonSide()
	if len(arguments) > 0 {
		switch strings.ToLower(arguments[0]) {
		case board.White.String():
			loser = board.White
		case board.Black.String():
			loser = board.Black
		default:
			return refuse("console.misuse.resign", nil)
		}
	}
	if !c.Room.Players()[loser].IsLocal() {
		return refuse("console.resign-computer", nil)
	}
	return andThen(c.Room.Resign(loser), c.showResult)
}

func (c *console) draw([]string) error {
	c.OfferDraw(func(refusal error) { c.showComputerAction(refusal, c.showResult) })
	return nil
}

func (c *console) end([]string) error {
	if err := c.Room.End(); err != nil {
		return err
	}
	c.finished = true
	if !c.Room.Record().Exists() {
		c.say(text.Get("console.no-game"))
		return nil
	}
	return c.showResult()
}

func (c *console) reset([]string) error {
	c.Room.Reset()
	c.say(text.Get("console.invitation"))
	return nil
}

func (c *console) quit([]string) error {
	c.finished = true
	return nil
}

func (c *console) help([]string) error {
	c.say(text.Get("console.commands"))
	for _, known := range commands() {
		if known.summary != "" {
			c.say(fmt.Sprintf("  %-11s %s", known.name+" "+known.example, text.Get(known.summary)))
		}
	}
	c.say(text.Get("console.legend"))
	return nil
}
