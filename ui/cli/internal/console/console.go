// Package console plays the game on a stream of typed lines.
package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/room"
	"rookery/ui/internal/text"
)

// Config is what the command line chose.
type Config struct {
	Name  string // the program's, for the welcome
	Rules board.Rules
	// Start is where every game begins. Nil means the rules' own starting position.
	Start  *board.Position
	Prompt bool
}

type console struct {
	config   Config
	room     *room.Room
	out      *bufio.Writer
	finished bool
}

// Run plays until the player leaves or the input ends. It fails only if reading
// or writing does.
func Run(in io.Reader, out io.Writer, config Config) error {
	c := &console{config: config, room: room.New(), out: bufio.NewWriter(out)}
	lines := newLineReader(in)
	c.welcome()
	for !c.finished {
		if config.Prompt {
			c.print("> ")
		}
		if err := c.out.Flush(); err != nil {
			return err
		}
		switch words, err := lines.next(); {
		case errors.Is(err, io.EOF):
			c.endOfInput()
		case errors.Is(err, errLineTooLong):
			c.refuse(refusal(text.Get("console.too-long")))
		case err != nil:
			return fmt.Errorf("reading commands: %w", err)
		case len(words) > 0:
			if err := c.obey(words); err != nil {
				c.refuse(err)
			}
		}
	}
	return c.out.Flush()
}

func (c *console) welcome() {
	c.say(text.Format("console.welcome", text.Args{"Name": c.config.Name}))
	c.say(text.Format("console.rules", text.Args{"Rules": text.Rules(c.config.Rules), "Summary": text.RulesSummary(c.config.Rules)}))
	c.showHelp()
	c.say(text.Get("console.invitation"))
}

func (c *console) endOfInput() {
	if c.config.Prompt {
		c.say("") // the shell's prompt should not follow ours on one line
	}
	c.finished = true
}

// refusal is a mistake that only the console can make sense of, already put into words.
type refusal string

func (r refusal) Error() string { return string(r) }

func (c *console) refuse(err error) { c.say(errorPrefix + explain(err)) }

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

func (c *console) say(lines ...string) {
	for _, line := range lines {
		c.print(line + "\n")
	}
}

// print leaves a failed write to Flush: the buffer remembers it.
func (c *console) print(s string) { _, _ = c.out.WriteString(s) }
