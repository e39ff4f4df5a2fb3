// Package console plays the game on a stream of typed lines.
package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/recovery"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
)

const (
	tickEvery  = 100 * time.Millisecond
	retryEvery = 2 * time.Second
)

// Config is what the command line chose.
type Config struct {
	Name  string // the program's, for the welcome
	Rules board.Rules
	// Start is where every game begins. Nil means the rules' own starting position.
	Start   *board.Position
	Control clock.Control
	// Level is the computer's in new games, or zero for a friend. Colour is then the player's.
	Level  record.Level
	Colour settings.Colour
	Minds  opponent.Minds
	Prompt bool

	DataFolder string
	// SpareFolders take the games that cannot be saved, if the data folder does not.
	SpareFolders []string
	CrashLog     string // the path of a crash log to mention, or empty
	Now          clock.Source
}

// console belongs to the goroutine that calls Run, as its room and store must.
type console struct {
	config   Config
	store    *store.Store
	room     *room.Room
	recovery *recovery.Files
	offer    recovery.Offer
	seat     *opponent.Seat
	posted   chan func() // what the seat hands back from its workers
	out      io.Writer
	pending  []string // lines said since the last write
	told     told
	atPrompt bool
	finished bool
}

// Run plays until the player leaves, the input ends or the context does. It
// fails if reading or writing does, and with an *UnsavedError.
func Run(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	games := store.New(config.DataFolder)
	c := &console{config: config, store: games, room: room.New(games, config.Now), out: out}
	c.recovery = recovery.New(config.DataFolder, config.SpareFolders)
	defer c.recovery.Close()
	c.room.OnUnsaved(c.recovery.KeepGames)
	standUp := c.seatComputer()
	c.welcome()
	err := c.serve(ctx, newLineReader(in))
	standUp()
	leaving := c.leave()
	if _, unsaved := errors.AsType[*UnsavedError](leaving); unsaved || err == nil {
		return leaving
	}
	return err
}

func (c *console) welcome() {
	c.say(text.Format("console.welcome", text.Args{"Name": c.config.Name}), rulesLine(c.config.Rules))
	c.showHelp()
	c.say(c.openingNotices()...)
	c.say(c.recoveryNotices()...)
	c.say(text.Get("console.invitation"))
}

func (c *console) serve(ctx context.Context, lines *lineReader) error {
	ticks, retries := time.NewTicker(tickEvery), time.NewTicker(retryEvery)
	defer ticks.Stop()
	defer retries.Stop()
	var typed <-chan typedLine
	for !c.finished {
		c.seat.Follow()
		if err := c.write(); err != nil {
			return err
		}
		if typed == nil {
			typed = lines.inBackground()
		}
		next := typed
		if c.awaitingComputer() {
			next = nil // A script's next line is meant for the position after the reply.
		}
		_, ticking := c.room.Clock().Ticking()
		select {
		case <-ctx.Done():
			c.finished = true
		case <-onlyIf(ticking, ticks):
			c.attempt(c.tick)
			c.putNoticesFirst()
		case <-onlyIf(c.room.SaveError() != nil, retries):
			c.attempt(c.room.Sync)
			c.putNoticesFirst()
		case deliver := <-c.posted:
			deliver()
			c.putNoticesFirst()
		case line := <-next:
			typed = nil
			if err := c.answer(line); err != nil {
				return err
			}
		}
	}
	return nil
}

// onlyIf lets an idle console sleep: a nil channel is never ready.
func onlyIf(wanted bool, ticker *time.Ticker) <-chan time.Time {
	if wanted {
		return ticker.C
	}
	return nil
}

func (c *console) answer(line typedLine) error {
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
		c.attempt(c.tick)
		c.attempt(func() error { return c.obey(line.words) })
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
