package online

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"rookery/core/library"
	"rookery/core/pgn"
)

// These trade the number of blocks in the library against what a kill loses.
const (
	gamesPerCommit = 500
	commitInterval = 5 * time.Second
)

// accountFetch stores an account's games, and after them the point from which to resume.
type accountFetch struct {
	*fetch
	account Account
	// resume covers the queued games too, and becomes the account's when they are stored.
	resume    checkpoint
	committed time.Time
	// listed is set once the account has been saved. If it is missing after that, it has been forgotten.
	listed bool
	// lost is set if the import lost games during the fetch.
	lost bool
}

// begin finds the account that a site has described among the known ones, and checks its resume point.
func (f *fetch) begin(found Account) (*accountFetch, error) {
	a := &accountFetch{fetch: f, account: found, committed: time.Now()}
	a.account.Import = library.AccountFeed(found.Site.Title(), found.Name)
	known := f.client.Accounts().List()
	at := indexOf(known, &found)
	if at < 0 {
		at = indexOf(known, &Account{Site: found.Site, Name: f.report.Request.Name})
	}
	if at >= 0 {
		a.account = known[at]
		a.account.follow(&found)
	}
	if owner := f.report.Request.Owner; owner != AsBefore {
		f.report.disowned, a.account.Own = a.account.Own && owner == Opponent, owner == Me
	}
	if at < 0 || f.report.Request.Owner != AsBefore {
		f.report.Namesake = Namesake(known, &a.account)
	}

	f.feed = f.client.Library.Feed(a.account.Import)
	stored, err := f.feed.Stored()
	a.resume = a.account.Resume
	if host := f.conn.server.Hostname(); a.resume.Host != host || stored < a.resume.Games {
		a.resume = checkpoint{Host: host}
	}
	a.resume.Games = stored
	if a.resume.Unfinished == nil {
		a.resume.Unfinished = map[string]timestamp{}
	}
	if a.resume.Months == nil {
		a.resume.Months = map[string]archiveState{}
	}
	return a, err
}

// sentGame is a finished game as a site sent it.
type sentGame struct {
	link, variant, pgn string
	// seen is set if an earlier fetch has counted the game.
	seen bool
}

// add queues a game, or counts it as left out.
func (a *accountFetch) add(ctx context.Context, game sentGame) error {
	if err := cmp.Or(ctx.Err(), a.prepare(ctx)); err != nil {
		return err
	}
	a.progress.Games++
	a.show(a.progress)
	variant, added := game.variant, false
	if isPlayed(variant) && game.link != "" {
		// Whatever is wrong with the text, the game is counted below.
		_ = pgn.Read(strings.NewReader(game.pgn), pgn.Encoding{}, func(parsed *pgn.Parsed) error {
			variant = pgn.UnplayedVariant(parsed.Tree.Tags)
			if added = variant == ""; added {
				a.feed.Add(parsed, library.Origin{Link: game.link, Seen: game.seen})
			}
			return io.EOF // One is enough.
		})
	}
	switch {
	case added, game.seen:
	case isPlayed(variant):
		a.report.Unreadable++
	default:
		a.report.Variants[variant]++
	}
	return nil
}

// prepare does the slow part of the first commit while it can still be cancelled.
func (a *accountFetch) prepare(ctx context.Context) error {
	if a.progress.Games > 0 {
		return nil
	}
	return a.feed.Prepare(ctx)
}

func (a *accountFetch) commitIfDue() error {
	if a.feed.Queued() < gamesPerCommit && time.Since(a.committed) < commitInterval {
		return nil
	}
	return a.commit()
}

// commit stores the queued games, and then the resume point.
func (a *accountFetch) commit() error {
	before, err := a.feed.Stored()
	if err == nil {
		err = a.feed.Commit()
	}
	after := 0
	if err == nil {
		after, err = a.feed.Stored()
	}
	if err != nil {
		return &storageError{err}
	}
	a.lost = a.lost || before < a.resume.Games || after < before
	a.resume.Games, a.committed = after, time.Now()
	a.account.Resume = a.resume
	if a.lost {
		a.account.Resume = checkpoint{}
	}
	return a.save()
}

// storageError marks a failure after which the resume point is ahead of the library, and must not be saved.
type storageError struct{ error }

func (a *accountFetch) save() error {
	err := a.client.Accounts().update(func(accounts []Account) []Account {
		at := indexOf(accounts, &a.account)
		if at < 0 {
			at = indexOf(accounts, &Account{Site: a.account.Site, Name: a.report.Request.Name})
		}
		switch {
		case at >= 0:
			accounts[at] = a.account
		case !a.listed:
			accounts = append(accounts, a.account)
		}
		return accounts
	})
	a.listed, a.report.Account = true, &a.account
	return err
}

// finish keeps what has arrived, however the fetch ended.
func (a *accountFetch) finish(err error) error {
	if _, failed := errors.AsType[*storageError](err); !failed && (err == nil || a.listed || a.progress.Games > 0) {
		if err == nil {
			a.account.Fetched = time.Now().Truncate(time.Second)
		}
		err = cmp.Or(a.commit(), err)
	}
	if failure, failed := errors.AsType[*storageError](err); failed {
		return failure.error
	}
	return err
}
