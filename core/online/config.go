package online

import (
	"net/url"
	"strings"
	"time"
)

// The environment variables that NewConfig reads.
const (
	ServerVariable = "ROOKERY_FETCH_SERVER"
	TokenVariable  = "ROOKERY_LICHESS_TOKEN"
)

const lichessServer, chessComServer = "https://lichess.org", "https://api.chess.com"

// Config says how the sites are reached. The zero Config reaches none.
type Config struct {
	UserAgent string
	Servers   map[Site]string
	// Token goes to Lichess itself and to no stand-in. It overrides the stored one.
	Token string
	// Timeout is how long a server may stay silent, and RateLimitWait
	// the pause after a 429 that names none.
	Timeout, RateLimitWait time.Duration
}

// NewConfig returns the real sites, unless the environment names another server.
func NewConfig(program, version string, getenv func(string) string) Config {
	c := Config{
		UserAgent: program + "/" + version, Servers: map[Site]string{Lichess: lichessServer, ChessCom: chessComServer},
		Token: strings.TrimSpace(getenv(TokenVariable)), Timeout: time.Minute, RateLimitWait: time.Minute,
	}
	if server := getenv(ServerVariable); server != "" {
		return c.WithServer(server)
	}
	return c
}

// WithServer returns a Config in which one server stands in for every site.
func (c Config) WithServer(server string) Config {
	c.Servers = map[Site]string{Lichess: server, ChessCom: server}
	return c
}

// Server returns the address under which a site's /api or /pub lies.
func (c Config) Server(site Site) (*url.URL, error) {
	typed := c.Servers[site]
	server, err := url.Parse(strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(typed, "/"), "/pub"), "/api"))
	if err != nil || server.Scheme != "http" && server.Scheme != "https" || server.Hostname() == "" || server.User != nil || server.RawQuery != "" {
		return nil, &Error{Site: site, Problem: BadServer, Text: typed}
	}
	return server, nil
}

func originOf(address *url.URL) string { return address.Scheme + "://" + strings.ToLower(address.Host) }
