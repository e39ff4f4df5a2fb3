package online

import (
	"context"
	"crypto/tls"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	// mostTries and longestWait bound how long a fetch waits for a site that keeps answering 429.
	mostTries   = 5
	longestWait = time.Hour
	mostHops    = 5
)

// connection makes one site's requests, one at a time.
type connection struct {
	Config
	site   Site
	server *url.URL
	token  string
	client *http.Client
	// waiting is told each second how much of a wait is left, and 0 at its end.
	waiting func(left time.Duration)
}

func (c *Client) connect(site Site, waiting func(time.Duration)) (*connection, error) {
	server, err := c.Server(site)
	if err != nil {
		return nil, err
	}
	conn := &connection{Config: c.Config, site: site, server: server, token: c.tokenFor(site, server), waiting: waiting}
	if conn.token != "" && !tokenPattern().MatchString(conn.token) {
		return nil, conn.failure(BadToken, nil)
	}
	conn.client = &http.Client{Transport: &http.Transport{Proxy: http.ProxyFromEnvironment}, CheckRedirect: conn.checkRedirect}
	return conn, nil
}

func (c *connection) close() { c.client.CloseIdleConnections() }

func (c *connection) failure(problem Problem, cause error) *Error {
	return &Error{Site: c.site, Problem: problem, Cause: cause}
}

// checkRedirect keeps every request, and so the token, on the one server.
func (c *connection) checkRedirect(next *http.Request, earlier []*http.Request) error {
	switch {
	case originOf(next.URL) != originOf(c.server):
		return c.failure(Redirected, nil)
	case len(earlier) > mostHops:
		return c.failure(Malformed, nil)
	default:
		return nil
	}
}

// resource is something to ask the server for.
type resource struct {
	path         []string
	query        url.Values
	accept, etag string
}

// get returns the body of a 200, which the caller closes. It waits and asks again after a 429.
func (c *connection) get(ctx context.Context, wanted resource) (*body, error) {
	for try := 1; ; try++ {
		answer, err := c.send(ctx, wanted)
		if err != nil || answer.response.StatusCode == http.StatusOK {
			return answer, err
		}
		answer.close()
		if answer.response.StatusCode != http.StatusTooManyRequests {
			return nil, c.refusal(answer.response.StatusCode)
		}
		wait, given := retryAfter(answer.response.Header)
		if !given {
			wait = c.RateLimitWait * time.Duration(try)
		}
		if try == mostTries || wait > longestWait {
			return nil, c.failure(RateLimited, nil)
		}
		if err := c.wait(ctx, wait); err != nil {
			return nil, err
		}
	}
}

// getJSON reads a small answer whole.
func getJSON[T any](ctx context.Context, c *connection, path ...string) (value T, err error) {
	answer, err := c.get(ctx, resource{path: path, accept: "application/json"})
	if err != nil {
		return value, err
	}
	defer answer.close()
	err = answer.explain(answer.decoder().Decode(&value))
	return value, err
}

func (c *connection) send(ctx context.Context, wanted resource) (*body, error) {
	address := c.server
	for _, segment := range wanted.path {
		address = address.JoinPath(url.PathEscape(segment))
	}
	address.RawQuery = wanted.query.Encode()

	answer := newBody(ctx, c)
	request, err := http.NewRequestWithContext(answer.ctx, http.MethodGet, address.String(), nil)
	if err == nil {
		request.Header = c.headers(wanted)
		answer.response, err = c.client.Do(request)
	}
	answer.silence.Stop()
	if err == nil {
		return answer, nil
	}
	defer answer.cancel(nil)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return nil, c.failure(Untrusted, err)
	}
	return nil, answer.interruption(err, Unreachable)
}

func (c *connection) headers(wanted resource) http.Header {
	header := http.Header{"User-Agent": {c.UserAgent}, "Accept": {wanted.accept}}
	if wanted.etag != "" {
		header.Set("If-None-Match", wanted.etag)
	}
	if c.token != "" {
		header.Set("Authorization", "Bearer "+c.token)
	}
	return header
}

func (c *connection) refusal(status int) error {
	switch {
	case status == http.StatusNotModified:
		return errNotModified
	case status == http.StatusNotFound:
		return errNotFound
	case status == http.StatusGone:
		return errGone
	case status == http.StatusUnauthorized && c.token != "":
		return c.failure(TokenRefused, nil)
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return c.failure(Forbidden, nil)
	default:
		return &Error{Site: c.site, Problem: ServerFailed, Text: strconv.Itoa(status)}
	}
}

// retryAfter reads seconds or a date. A date counts from the server's clock, since this one may be wrong.
func retryAfter(header http.Header) (wait time.Duration, given bool) {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	until, err := http.ParseTime(value)
	now, undated := http.ParseTime(header.Get("Date"))
	if undated != nil {
		now = time.Now()
	}
	return until.Sub(now), err == nil
}

func (c *connection) wait(ctx context.Context, wait time.Duration) error {
	defer c.waiting(0)
	for until := time.Now().Add(wait); wait > 0; wait = time.Until(until) {
		c.waiting(wait)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(min(wait, time.Second)):
		}
	}
	return nil
}
