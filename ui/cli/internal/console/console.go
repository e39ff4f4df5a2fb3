// Package console plays the game on a stream of typed lines.
package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/recovery"
	"rookery/core/remote"
	"rookery/core/settings"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
)

// saveRetry is shorter than the window's, since a wait here holds up no drawing.
const saveRetry = 2 * time.Second

// Config is what the command line chose.
type Config struct {
	Name  string // the program's, for the welcome
	Rules board.Rules
	// Start is where every game begins. Nil means the rules' own starting position.
	Start   *board.Position
	Control clock.Control
	// Rating is the computer's in new games, or zero for a friend. Colour is the player's against it, or as host.
	Rating  record.Rating
	Colour  settings.Colour
	Engines opponent.Engines
	// Host is the address at which new games wait for a friend, and the first begins at once. Join leads to a friend's game.
	Host string
	Join *remote.Invitation
	// PlayerName, if set, is what that friend sees from now on.
	PlayerName string
	Prompt     bool

	DataFolder string
	// SpareFolders take the games that cannot be saved, if the data folder does not.
	SpareFolders []string
	CrashLog     string // the path of a crash log to mention, or empty
	Now          clock.Source
}

// console belongs to the goroutine that calls Run, as its Session must.
type console struct {
	*app.Session
	config Config
	offer  recovery.Offer
	posted chan func() // what the Session's workers and timers hand back
	out    io.Writer

	pending  []string // lines said since the last write
	reported reported
	shared   sharedState
	atPrompt bool
	finished bool
}

// Run plays until the player leaves, the input ends or the context does. It
// fails if reading, writing, hosting or joining does, and with an *app.UnsavedError.
func Run(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	c, left := &console{config: config, posted: make(chan func()), out: out}, make(chan struct{})
	session := app.DefaultConfig(config.DataFolder, func(call func()) {
		select {
		case c.posted <- call:
		case <-left:
		}
	})
	session.SpareFolders, session.Now, session.Engines, session.SaveRetry = config.SpareFolders, config.Now, config.Engines, saveRetry
	if !config.Prompt {
		session.Engines.ReplyDelay = 0 // A script needs no time to follow the game.
	}
	session.HostAddress = cmp.Or(config.Host, session.HostAddress)
	c.Session = app.Open(session)
	always := context.Background()
	c.ComputerChanged.Subscribe(always, c.computerChanged)
	c.ComputerMoved.Subscribe(always, func(refusal error) { c.showComputerAction(refusal, c.showReply) })
	c.RemoteMoved.Subscribe(always, c.showRemoteChange)
	c.ClockTicked.Subscribe(always, c.clockTicked)
	c.Refused.Subscribe(always, func(err error) { c.attempt(func() error { return err }) })

	c.welcome()
	err := c.hostOrJoin(ctx)
	if err == nil {
		err = c.serve(ctx, newLineReader(in))
	}
	close(left)
	closeErr := c.shutDown()
	if _, unsaved := errors.AsType[*app.UnsavedError](closeErr); unsaved || err == nil {
		return closeErr
	}
	return err
}

func (c *console) welcome() {
	c.say(text.Format("console.welcome", text.Args{"Name": c.config.Name}), rulesLine(c.config.Rules))
	_ = c.help(nil) // It cannot fail.
	c.say(c.startupNotices()...)
	c.say(c.recoveryNotices()...)
	if c.config.Host == "" && c.config.Join == nil {
		c.say(text.Get("console.invitation"))
	}
}

func (c *console) serve(ctx context.Context, lines *lineReader) error {
	var typed <-chan typedLine
	for !c.finished {
		if err := c.write(); err != nil {
			return err
		}
		if typed == nil {
			typed = lines.inBackground()
		}
		next := typed
		if c.awaitingComputer() || c.awaitingFriend() {
			next = nil // A script's next line is meant for the position after the reply.
		}
		select {
		case <-ctx.Done():
			c.finished = true
		case deliver := <-c.posted:
			deliver()
			c.followShared()
			c.putNoticesFirst()
		case line := <-next:
			typed = nil
			if err := c.handleLine(line); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *console) handleLine(line typedLine) error {
	if errors.Is(line.err, io.EOF) {
		c.finished = true
		return nil
	}
	c.atPrompt = false
	switch {
	case errors.Is(line.err, errLineTooLong):
		c.sayError(refuse("console.too-long", nil))
	case line.err != nil:
		return fmt.Errorf("reading commands: %w", line.err)
	case len(line.words) > 0:
		c.Tick()
		c.attempt(func() error { return c.execute(line.words) })
		c.followShared()
	}
	c.putNoticesFirst()
	return nil
}

func (c *console) say(lines ...string) { c.pending = append(c.pending, lines...) }

// write prints what has been said, and the prompt if one is due.
func (c *console) write() error {
	var screen strings.Builder
	if c.atPrompt && (len(c.pending) > 0 || c.finished) {
		screen.WriteString("\n") // Nobody pressed Enter, and lines start at the margin.
		c.atPrompt = false
	}
	for _, line := range c.pending {
		screen.WriteString(line + "\n")
	}
	if c.config.Prompt && !c.atPrompt && !c.finished && !c.awaitingComputer() {
		screen.WriteString("> ")
		c.atPrompt = true
	}
	c.pending = nil
	if screen.Len() == 0 {
		return nil
	}
	_, err := io.WriteString(c.out, screen.String())
	return err
}

// shutDown prints the games that could not be saved, since after end or a signal
// it is too late to ask for them.
func (c *console) shutDown() error {
	c.finished = true
	err := c.Close()
	if unsaved, ok := errors.AsType[*app.UnsavedError](err); ok {
		if unsaved.KeptIn != "" {
			c.say(text.RecoveryKept(unsaved.KeptIn))
		}
		err = errors.Join(err, c.showPGN(unsaved.Games))
	} else {
		c.pending = slices.Concat(c.savingNotices(), c.pending)
		if len(c.pending) > 0 {
			c.showRoomIfChanged()
		}
	}
	c.say(c.damageNotices()...) // Closing makes the backup, which checks every page.
	return cmp.Or(err, c.write())
}
