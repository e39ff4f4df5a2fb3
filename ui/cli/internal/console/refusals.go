package console

import (
	"errors"

	"rookery/core"
	"rookery/core/room"
	"rookery/ui/internal/text"
)

// refusal is a mistake that only the console can make sense of, already put into words.
type refusal string

func (r refusal) Error() string { return string(r) }

// attempt says why a step failed, then shows the game if that changed under
// the player: another copy played in it, or a flag fell at that very moment.
func (c *console) attempt(step func() error) {
	wasDecided := c.decided()
	err := step()
	if err == nil {
		return
	}
	c.say(errorPrefix + explain(err))
	if _, behind := errors.AsType[*room.BehindError](err); behind {
		c.attempt(c.showGame)
	} else if c.decided() && !wasDecided {
		c.attempt(c.showResult)
	}
}

// explain adds the way out to the errors that leave a player stuck.
func explain(err error) string {
	var (
		worded     refusal
		notStarted *core.NotStartedError
		over       *core.GameOverError
	)
	switch {
	case errors.As(err, &worded):
		return string(worded)
	case errors.As(err, &notStarted):
		return text.Explain(err) + " " + text.Get("console.type-start")
	case errors.As(err, &over):
		return text.Explain(err) + " " + text.Get("console.type-new")
	default:
		return text.Explain(err)
	}
}
