package console

import (
	"errors"
	"strings"

	"rookery/core"
	"rookery/core/room"
	"rookery/ui/internal/text"
)

// refusal is an error that only the console has, with its key in the catalogue.
type refusal struct {
	key  text.Key
	args text.Args
}

func refuse(key text.Key, args text.Args) error { return &refusal{key, args} }

func (r *refusal) Error() string { return text.Format(r.key, r.args) }

// engineFailure is what keeps the computer from moving.
type engineFailure struct{ cause error }

func (f *engineFailure) Error() string { return f.cause.Error() }

// andThen runs next unless err is an error, which it then returns.
func andThen(err error, next func() error) error {
	if err != nil {
		return err
	}
	return next()
}

// attempt says why a step failed, then shows the game if that changed under
// the player: another copy played in it, or a flag fell at that very moment.
func (c *console) attempt(step func() error) {
	wasDecided := c.decided()
	err := step()
	if err == nil {
		return
	}
	c.sayError(err)
	if _, behind := errors.AsType[*room.ReloadedError](err); behind {
		c.attempt(c.showGame)
	} else if c.decided() && !wasDecided {
		c.attempt(c.showResult)
	}
}

// sayError keeps the line that scripts read in English, and translates it below.
func (c *console) sayError(err error) {
	english := explain(text.English(), err)
	c.say(errorPrefix + english)
	if translated := explain(text.Current(), err); translated != english {
		c.say(strings.Repeat(" ", len(errorPrefix)) + translated)
	}
}

// explain adds the command to type next, for errors that leave a player stuck.
func explain(words *text.Catalogue, err error) string {
	var (
		refused    *refusal
		failure    *engineFailure
		notStarted *core.NotStartedError
		over       *core.GameOverError
	)
	switch {
	case errors.As(err, &refused):
		return words.Format(refused.key, refused.args)
	case errors.As(err, &failure):
		return words.Explain(failure.cause) + " " + words.Get("console.type-retry")
	case errors.As(err, &notStarted):
		return words.Explain(err) + " " + words.Get("console.type-start")
	case errors.As(err, &over):
		return words.Explain(err) + " " + words.Get("console.type-new")
	default:
		return words.Explain(err)
	}
}
