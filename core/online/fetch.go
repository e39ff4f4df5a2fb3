// Package online fetches an account's games from Lichess or Chess.com, or a
// Lichess study, into the library. Only Client.Fetch uses the network.
package online

import (
	"cmp"
	"context"
	"errors"
	"time"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/settings"
)

// Client fetches games into a data folder. Any goroutine may use it.
type Client struct {
	Config
	Folder  string
	Library *library.Library
}

// Accounts returns the accounts that have been fetched.
func (c *Client) Accounts() Accounts { return AccountsIn(c.Folder) }

// Progress is how far a fetch has come.
type Progress struct {
	Games int
	// Done of Total is an estimate, in games or months. Total is 0 while it is unknown.
	Done, Total int
	// Wait is what is left of a pause that the site has asked for.
	Wait time.Duration
}

// Report is what a fetch did. With an error, it covers the games that were stored before that.
type Report struct {
	library.Report
	Request Request
	// Account is nil for a study, and for a name that was not found.
	Account *Account
	// Variants counts the games left out for their rules, by the site's name for those.
	Variants map[string]int
	// Unreadable counts the finished games that came without moves or an ID.
	Unreadable int
	// Empty is set if the account has no finished games, and Closed if it is closed and still shows them.
	Empty, Closed bool
	// Namesake is what the function of that name gives, for a new account or one whose owner was stated.
	Namesake Site

	// disowned is set if the account was the player's own until now.
	disowned  bool
	studyName string
}

// Name is the import's name, or else what was asked for.
func (r *Report) Name() string {
	if r.Account != nil {
		return library.AccountFeed(r.Account.Site.Title(), r.Account.Name)
	}
	return cmp.Or(r.studyName, r.Request.String())
}

// UpdateOwnNames makes the player's names agree with whose the account is. A name stays while any own account has it.
func (r *Report) UpdateOwnNames(s *settings.Settings) {
	if r.Account != nil && (r.Account.Own || r.disowned && r.Namesake == "") {
		s.SetOwnName(r.Account.Name, r.Account.Own)
	}
}

// fetch is one request being served.
type fetch struct {
	client   *Client
	conn     *connection
	feed     *library.Feed
	report   Report
	progress Progress
	show     func(Progress)
}

// Fetch brings what is new. If it ends early it keeps the games that have arrived, and the next
// fetch goes on from there. An error is an *Error, the context's, or one of storage.
func (c *Client) Fetch(ctx context.Context, request Request, progress func(Progress)) (Report, error) {
	f := &fetch{client: c, report: Report{Request: request, Variants: map[string]int{}}, show: progress}
	var err error
	f.conn, err = c.connect(request.Site, func(left time.Duration) {
		f.progress.Wait = left
		f.show(f.progress)
	})
	if err != nil {
		return f.report, err
	}
	defer f.conn.close()

	switch {
	case request.Study != "":
		err = f.study(ctx)
	case request.Site == Lichess:
		err = f.lichess(ctx)
	default:
		err = f.chessCom(ctx)
	}
	if f.feed != nil {
		f.report.Report = f.feed.Report()
	}
	if errors.Is(err, errNotModified) {
		err = f.conn.failure(Malformed, err) // No ETag was sent.
	}
	return f.report, err
}

// isPlayed reports whether Rookery plays the rules that a site names.
func isPlayed(variant string) bool {
	return pgn.UnplayedVariant(record.Tags{{Name: "Variant", Value: variant}}) == ""
}
