package online

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	// openMonths is how many of the latest stored months are asked for again. The
	// site's data can be a day old, so a month may grow after the next has begun.
	openMonths = 2
	// gamesPerMonth is several times what bullet around the clock would give.
	gamesPerMonth = 100_000
)

type chessComProfile struct {
	Username, URL, Status string
	PlayerID              int64 `json:"player_id"`
}

// name returns the player's present name. Only the profile's address has its capitals.
func (p *chessComProfile) name(asked string) string {
	if !userName().MatchString(p.Username) {
		return asked
	}
	for _, spelling := range []string{path.Base(p.URL), asked} {
		if strings.EqualFold(spelling, p.Username) {
			return spelling
		}
	}
	return p.Username
}

type chessComGame struct {
	URL, PGN, Rules string
	EndTime         int64 `json:"end_time"`
}

type chessComFetch struct{ *accountFetch }

func playerPath(name string, rest ...string) []string {
	return append([]string{"pub", "player", strings.ToLower(name)}, rest...)
}

func (f *fetch) chessCom(ctx context.Context) error {
	profile, err := getJSON[chessComProfile](ctx, f.conn, playerPath(f.report.Request.Name)...)
	hasProfile, closed := err == nil, strings.HasPrefix(profile.Status, "closed")
	if errors.Is(err, errGone) {
		return f.conn.failure(ClosedAccount, nil)
	} else if err != nil && !errors.Is(err, errNotFound) {
		return err
	}
	name := profile.name(f.report.Request.Name)
	months, err := f.archives(ctx, name)
	switch {
	case errors.Is(err, errGone), closed && len(months) == 0 && (err == nil || isMissing(err) || hasProblem(err, Forbidden)):
		return f.conn.failure(ClosedAccount, nil)
	case isMissing(err) && hasProfile:
		return f.conn.failure(Withheld, nil)
	case isMissing(err):
		return f.conn.failure(UnknownAccount, nil)
	case err != nil:
		return err
	}

	account, err := f.begin(Account{Site: ChessCom, Name: name, PlayerID: profile.PlayerID})
	if err != nil {
		return err
	}
	c := chessComFetch{account}
	if err = c.commit(); err == nil {
		err = c.readMonths(ctx, months)
	}
	c.report.Closed, c.report.Empty = closed, err == nil && c.resume.Newest == 0 && c.resume.Games == 0 && c.progress.Games == 0
	return c.finish(err)
}

var archiveMonth = pattern(`/(\d{4}/\d\d)/?$`)

// archives lists the months with games as YYYY/MM, oldest first. The rest of
// each address is ignored, so that an answer cannot lead to another server.
func (f *fetch) archives(ctx context.Context, name string) (months []string, err error) {
	list, err := getJSON[struct{ Archives []string }](ctx, f.conn, playerPath(name, "games", "archives")...)
	if err != nil {
		return nil, err
	}
	if list.Archives == nil {
		return nil, f.conn.failure(Malformed, nil)
	}
	for _, address := range list.Archives {
		found := archiveMonth().FindStringSubmatch(address)
		if found == nil {
			return nil, f.conn.failure(Malformed, nil)
		}
		months = append(months, found[1])
	}
	slices.Sort(months)
	return slices.Compact(months), nil
}

// readMonths goes on past a month that is not found, and leaves it for the next fetch.
func (c chessComFetch) readMonths(ctx context.Context, months []string) (missing error) {
	stored := slices.Sorted(maps.Keys(c.resume.Months))
	settled := stored[:max(len(stored)-openMonths, 0)]
	months = slices.DeleteFunc(months, func(month string) bool { return slices.Contains(settled, month) || c.resume.Months[month].Gone })
	c.progress.Total = len(months)
	for done, month := range months {
		c.progress.Done = done
		c.show(c.progress)
		switch err := c.readMonth(ctx, month); {
		case errors.Is(err, errNotModified):
			continue
		case errors.Is(err, errGone):
			c.resume.Months[month] = archiveState{Gone: true}
		case errors.Is(err, errNotFound):
			delete(c.resume.Months, month) // Later months must not make it pass for settled.
			missing = c.conn.failure(Withheld, nil)
		case err != nil:
			return err
		}
		if err := c.commit(); err != nil {
			return err
		}
	}
	return missing
}

func (c chessComFetch) readMonth(ctx context.Context, month string) error {
	state, readBefore := c.resume.Months[month]
	year, number, _ := strings.Cut(month, "/")
	answer, err := c.conn.get(ctx, resource{path: playerPath(c.account.Name, "games", year, number), accept: "application/json", etag: state.ETag})
	if err != nil {
		return err
	}
	defer answer.close()
	decoder, newest := answer.decoder(), c.resume.Newest
	if err := enterGames(decoder); err != nil {
		return answer.explain(err)
	}
	for count := 0; decoder.More(); count++ {
		var game chessComGame
		answer.allowed = itemBytes
		if count == gamesPerMonth {
			return c.conn.failure(Oversized, nil)
		}
		if err := decoder.Decode(&game); err != nil {
			return answer.explain(err)
		}
		ended := timestamp(game.EndTime * 1000)
		newest = max(newest, ended)
		sent := sentGame{link: game.URL, variant: game.Rules, pgn: game.PGN, seen: readBefore && ended <= c.resume.Newest}
		if err := c.add(ctx, sent); err != nil {
			return err
		}
		if err := c.commitIfDue(); err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil {
		return answer.explain(err)
	}
	c.resume.Months[month], c.resume.Newest = archiveState{ETag: answer.response.Header.Get("ETag")}, newest
	return nil
}

var errNoGames = errors.New("no list of games")

// enterGames reads up to the first game of {"games": [...]}.
func enterGames(decoder *json.Decoder) error {
	if token, err := decoder.Token(); token != json.Delim('{') {
		return cmp.Or(err, errNoGames)
	}
	for {
		key, err := decoder.Token()
		if err != nil || key == json.Delim('}') {
			return cmp.Or(err, errNoGames)
		}
		if key == "games" {
			break
		}
		if err := decoder.Decode(new(json.RawMessage)); err != nil {
			return err
		}
	}
	if token, err := decoder.Token(); token != json.Delim('[') {
		return cmp.Or(err, errNoGames)
	}
	return nil
}
