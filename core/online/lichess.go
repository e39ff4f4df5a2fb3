package online

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// overlap is how far before the newest stored game a fetch begins, to
	// pick up the analysis that has been requested for the latest games.
	overlap = timestamp(12 * time.Hour / time.Millisecond)
	// earliestSince is the least value that Lichess takes for since and until.
	earliestSince timestamp = 1356998400070
)

type lichessProfile struct {
	Username string
	Disabled bool
	Count    struct{ All int }
}

type lichessFetch struct {
	*accountFetch
	// seenUntil is the newest game of earlier fetches.
	seenUntil timestamp
}

func (f *fetch) lichess(ctx context.Context) error {
	name := f.report.Request.Name
	profile, err := getJSON[lichessProfile](ctx, f.conn, "api", "user", name)
	hasProfile := err == nil
	switch {
	case profile.Disabled, errors.Is(err, errGone):
		return f.conn.failure(ClosedAccount, nil)
	case err != nil && !errors.Is(err, errNotFound):
		return err
	case strings.EqualFold(profile.Username, name):
		name = profile.Username
	}
	account, err := f.begin(Account{Site: Lichess, Name: name})
	if err != nil {
		return err
	}
	l := &lichessFetch{account, account.resume.Newest}
	l.progress.Total = max(profile.Count.All-l.resume.Games, 0)

	if hasProfile {
		err = l.commit()
	}
	if err == nil {
		err = l.finishedSince(ctx)
	}
	if err == nil {
		err = l.newGames(ctx)
	}
	switch {
	case isMissing(err) && hasProfile:
		err = f.conn.failure(Withheld, nil)
	case isMissing(err):
		err = f.conn.failure(UnknownAccount, nil)
	}
	l.report.Empty = err == nil && l.seenUntil == 0 && l.progress.Games == 0
	return l.finish(err)
}

// newGames reads on from the resume point. Lichess selects games by their
// start, so those in progress are asked for too, to be remembered.
func (l *lichessFetch) newGames(ctx context.Context) error {
	query := url.Values{"ongoing": {"true"}}
	if since := l.seenUntil - overlap; since >= earliestSince {
		query.Set("since", since.String())
	}
	// A game's start is a safe resume point only once a later game has shown that the oldest come first.
	newest, ascending := timestamp(0), true
	err := l.export(ctx, query, func(game *lichessGame) {
		ascending = ascending && game.CreatedAt >= newest
		if !ascending {
			l.resume.Newest = l.seenUntil
		} else if game.CreatedAt > newest {
			l.advanceTo(newest)
		}
		newest = max(newest, game.CreatedAt)
	})
	if err == nil {
		l.advanceTo(newest)
	}
	return err
}

// advanceTo never passes the present, so that one wrong date cannot hide the games to come.
func (l *lichessFetch) advanceTo(start timestamp) {
	l.resume.Newest = max(l.seenUntil, min(start, timestamp(time.Now().UnixMilli())))
}

// finishedSince brings the games that were in progress at an earlier fetch, and no longer are.
func (l *lichessFetch) finishedSince(ctx context.Context) error {
	ended := maps.Clone(l.resume.Unfinished)
	maps.DeleteFunc(ended, func(_ string, start timestamp) bool { return start >= l.seenUntil-overlap }) // newGames brings these.
	if len(ended) == 0 {
		return nil
	}
	err := l.export(ctx, url.Values{"ongoing": {"true"}, "finished": {"false"}}, func(game *lichessGame) { delete(ended, game.ID) })
	if err != nil {
		return err
	}
	for _, id := range slices.SortedFunc(maps.Keys(ended), func(a, b string) int { return cmp.Compare(ended[a], ended[b]) }) {
		start, found := ended[id], false
		query := url.Values{"ongoing": {"true"}, "since": {max(start-1, earliestSince).String()}, "until": {max(start+1, earliestSince).String()}}
		if err := l.export(ctx, query, func(game *lichessGame) { found = found || game.ID == id }); err != nil {
			return err
		}
		if !found {
			delete(l.resume.Unfinished, id) // Lichess deletes a game that was never played.
		}
	}
	return nil
}

// export takes in the games that a query selects, and calls taken after each.
func (l *lichessFetch) export(ctx context.Context, query url.Values, taken func(*lichessGame)) error {
	maps.Copy(query, url.Values{"sort": {"dateAsc"}, "pgnInJson": {"true"}, "clocks": {"true"}, "evals": {"true"}, "opening": {"true"}})
	answer, err := l.conn.get(ctx, resource{path: []string{"api", "games", "user", l.account.Name}, query: query, accept: "application/x-ndjson"})
	if err != nil {
		return err
	}
	defer answer.close()
	for decoder := answer.decoder(); ; answer.allowed = itemBytes {
		var game lichessGame
		if err := decoder.Decode(&game); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return answer.explain(err)
		}
		if game.ID == "" {
			return l.conn.failure(Malformed, nil)
		}
		if err := l.take(ctx, &game); err != nil {
			return err
		}
		taken(&game)
		if err := l.commitIfDue(); err != nil {
			return err
		}
	}
}

func (l *lichessFetch) take(ctx context.Context, game *lichessGame) error {
	_, awaited := l.resume.Unfinished[game.ID]
	seen := game.CreatedAt <= l.seenUntil && l.seenUntil != 0 && !awaited
	if !seen {
		l.progress.Done++
	}
	switch game.Status {
	case "created", "started":
		l.resume.Unfinished[game.ID] = game.CreatedAt
		return nil
	case "aborted", "noStart":
	default:
		if err := l.add(ctx, sentGame{link: game.link(), variant: game.Variant, pgn: game.text(), seen: seen}); err != nil {
			return err
		}
	}
	delete(l.resume.Unfinished, game.ID)
	return nil
}

func (t timestamp) String() string { return strconv.FormatInt(int64(t), 10) }
