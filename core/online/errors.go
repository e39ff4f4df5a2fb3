package online

import (
	"errors"
	"fmt"
)

// Problem says why a fetch failed, for a front end to put into words.
type Problem string

// The problems.
const (
	BadName        Problem = "not a user name"
	BadServer      Problem = "not a server's address"
	BadToken       Problem = "not a token"
	UnknownAccount Problem = "no such account"
	ClosedAccount  Problem = "the account is closed"
	UnknownStudy   Problem = "no such public study"
	// Withheld is for an account that exists, and whose games are not found.
	Withheld     Problem = "games are withheld"
	TokenRefused Problem = "the token was refused"
	Forbidden    Problem = "access is forbidden"
	RateLimited  Problem = "too many requests"
	ServerFailed Problem = "the server failed"
	Redirected   Problem = "redirected to another server"
	Unreachable  Problem = "no connection"
	Untrusted    Problem = "the certificate is not trusted"
	Stalled      Problem = "no answer in time"
	CutOff       Problem = "the answer was cut off"
	Oversized    Problem = "the answer is too large"
	Malformed    Problem = "the answer makes no sense"
)

// Error is a failure of a site, or of what was asked of it. It never holds the token.
type Error struct {
	Site    Site
	Problem Problem
	// Text is what was typed for BadName and BadServer, and the HTTP status for ServerFailed.
	Text  string
	Cause error
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return fmt.Sprintf("%s: %s: %v", e.Site, e.Problem, e.Cause)
	}
	return fmt.Sprintf("%s: %s", e.Site, e.Problem)
}

func (e *Error) Unwrap() error { return e.Cause }

// These answers mean different things for different addresses, so each caller turns them into an Error.
var (
	errNotFound    = errors.New("not found")
	errGone        = errors.New("gone")
	errNotModified = errors.New("not modified")
)

func isMissing(err error) bool { return errors.Is(err, errNotFound) || errors.Is(err, errGone) }

func hasProblem(err error, problem Problem) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Problem == problem
}
