package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"

	"rookery/core/record"
)

// Role is what this computer does in a shared room. The values are stored.
type Role string

// The roles. A room that is not shared has none.
const (
	Host    Role = "host"
	Guest   Role = "guest"
	Watcher Role = "watcher"
)

// ShareID names a shared room and its rematches, on every computer that has a copy. It is no secret.
type ShareID string

// Key is a long secret that lets a guest or a watcher in again without the code.
type Key string

// Link is what a shared room needs to reach its other copies and agree with them.
// It is stored with the moves, so the two never part. Its fields keep their names.
type Link struct {
	Role  Role    `json:"role"`
	Share ShareID `json:"share"`
	// Round counts the rematches before this game.
	Round int `json:"round"`
	// Address is where the host listens, or where it was last reached.
	Address string `json:"address"`
	// Key is the guest's or, in a watcher's copy, the watchers'.
	Key Key `json:"key"`
	// Takebacks tells a game that was cut short from one that has not caught up.
	Takebacks int `json:"takebacks"`
	// Settled is set once both players are known to have the result.
	Settled bool `json:"settled"`
	// Live is set from connecting until leaving, so a launch that finds it set follows a kill.
	Live bool `json:"live"`
	// Helped is set once an engine has looked at the game here before its end, which the other player is told.
	Helped bool `json:"helped,omitempty"`

	// These are the host's alone. Seated is set once a guest has stored Key.
	Code       string `json:"code,omitempty"`
	WrongCodes int    `json:"wrongCodes,omitempty"`
	WatchKey   Key    `json:"watchKey,omitempty"`
	Seated     bool   `json:"seated,omitempty"`

	// Consent is the guest's alone.
	Consent Consent `json:"consent,omitzero"`
}

// Consent is what a guest has offered or accepted, and the host may therefore have done.
type Consent struct {
	Draw     bool `json:"draw,omitempty"`
	Rematch  bool `json:"rematch,omitempty"`
	Takeback bool `json:"takeback,omitempty"`
	// BackTo is the earliest ply that the takeback may return to.
	BackTo record.Ply `json:"backTo,omitempty"`
}

// Value implements driver.Valuer. A room that is not shared has the empty text.
func (l Link) Value() (driver.Value, error) {
	if l == (Link{}) {
		return "", nil
	}
	data, err := json.Marshal(l)
	return string(data), err
}

// parseLink returns the zero Link for the empty text, and for damage, which the room's checksum reports.
func parseLink(stored string) (link Link) {
	if json.Unmarshal([]byte(stored), &link) != nil {
		return Link{}
	}
	return link
}

// LinkedGame is a shared room's identity and link.
type LinkedGame struct {
	ID   ID
	Link Link
}

// Links lists the shared rooms, the newest first.
func (s *Store) Links() (games []LinkedGame, err error) {
	err = s.read(func(tx *sql.Tx) error {
		if version, err := roomsFormat.version(tx); version < sharedFormat {
			return err
		}
		rows, err := tx.Query("SELECT uid, link FROM games WHERE link != '' ORDER BY created_ms DESC, id DESC")
		games, err = collect(rows, err, func(g *LinkedGame) error {
			var link string
			err := rows.Scan(&g.ID, &link)
			g.Link = parseLink(link)
			return err
		})
		return err
	})
	return games, err
}
