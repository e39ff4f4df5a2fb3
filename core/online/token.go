package online

import (
	"encoding/json"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// TokenFile holds the Lichess token in a data folder. Backups leave it out.
const TokenFile = "lichess-token.json"

var tokenPattern = pattern(`^[\w.~+/=-]{1,512}$`)

// storedToken names the one server that the token may be sent to.
type storedToken struct {
	Server string `json:"server"`
	Token  string `json:"token"`
}

func (c *Client) tokenPath() string { return filepath.Join(c.Folder, TokenFile) }

// SetToken stores a Lichess token in a file that only this user can read. An empty one removes the file.
func (c *Client) SetToken(token string) error {
	token = strings.TrimSpace(token)
	server, err := c.Server(Lichess)
	switch {
	case err != nil:
		return err
	case token != "" && !tokenPattern().MatchString(token):
		return &Error{Site: Lichess, Problem: BadToken}
	}
	// A replaced file would pass on its permissions.
	if err := os.Remove(c.tokenPath()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if token == "" {
		return nil
	}
	return writeJSON(c.tokenPath(), storedToken{Server: originOf(server), Token: token})
}

// HasToken reports whether a token is stored for the Lichess server in use.
func (c *Client) HasToken() bool {
	server, err := c.Server(Lichess)
	return err == nil && c.storedTokenFor(server) != ""
}

func (c *Client) storedTokenFor(server *url.URL) string {
	var stored storedToken
	data, err := os.ReadFile(c.tokenPath())
	if err != nil || json.Unmarshal(data, &stored) != nil || stored.Server != originOf(server) {
		return ""
	}
	return stored.Token
}

// tokenFor returns the token that a site's server may have, or "".
func (c *Client) tokenFor(site Site, server *url.URL) string {
	switch {
	case site != Lichess:
		return ""
	case c.Token != "" && originOf(server) == lichessServer:
		return c.Token
	default:
		return c.storedTokenFor(server)
	}
}
