package online

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"rookery/core/internal/jsonfile"
	"rookery/core/store"
)

// AccountsFile lists the fetched accounts in a data folder.
const AccountsFile = "accounts.json"

// Account is a user name whose games have been fetched.
type Account struct {
	Site Site   `json:"site"`
	Name string `json:"name"`
	// PlayerID is Chess.com's number for the player, which survives a change of name.
	PlayerID int64 `json:"playerId,omitempty"`
	Own      bool  `json:"own"`
	// Import names the library's import that holds the games.
	Import string `json:"import"`
	// Fetched is when a fetch last ran to its end, or zero.
	Fetched time.Time  `json:"fetched,omitzero"`
	Resume  checkpoint `json:"resume,omitzero"`
}

// Request asks for the account's new games.
func (a *Account) Request() Request { return Request{Site: a.Site, Name: a.Name} }

// Owner says whose the account is.
func (a *Account) Owner() Owner {
	if a.Own {
		return Me
	}
	return Opponent
}

func (a *Account) is(other *Account) bool {
	if a.PlayerID != 0 && a.PlayerID == other.PlayerID {
		return a.Site == other.Site
	}
	return a.Site == other.Site && strings.EqualFold(a.Name, other.Name)
}

// Namesake returns the site on which an account of the same name has the other owner, or "". Games
// count as the player's by name alone, so those of both accounts do.
func Namesake(accounts []Account, account *Account) Site {
	for _, other := range accounts {
		if other.Site != account.Site && other.Own != account.Own && strings.EqualFold(other.Name, account.Name) {
			return other.Site
		}
	}
	return ""
}

// follow takes over what the site now says of the account.
func (a *Account) follow(now *Account) {
	if !strings.EqualFold(a.Name, now.Name) {
		a.Name = now.Name
	}
	if now.PlayerID != 0 && now.PlayerID != a.PlayerID {
		a.PlayerID, a.Resume = now.PlayerID, checkpoint{} // Someone else may have taken the name.
	}
}

// checkpoint is where the next fetch goes on. It is written only after the games that it covers.
type checkpoint struct {
	// Host is the server that was asked, and Games what Feed.Stored gave
	// afterwards. With another host or fewer games, the rest does not hold.
	Host  string `json:"host"`
	Games int    `json:"games"`
	// Newest is when the latest game began on Lichess, or ended on Chess.com.
	Newest timestamp `json:"newest"`
	// Unfinished has the start of each Lichess game that was still being played, by ID.
	Unfinished map[string]timestamp `json:"unfinished,omitempty"`
	// Months has the Chess.com archives that were read to their end, by YYYY/MM.
	Months map[string]archiveState `json:"months,omitempty"`
}

// timestamp counts milliseconds from the Unix epoch.
type timestamp int64

type archiveState struct {
	ETag string `json:"etag,omitempty"`
	Gone bool   `json:"gone,omitempty"`
}

type accountList struct {
	Accounts []Account `json:"accounts"`
}

// Accounts is the accounts of one data folder. Any goroutine may use it, and other processes may share the folder.
type Accounts struct{ path string }

// AccountsIn returns the accounts of a data folder.
func AccountsIn(folder string) Accounts { return Accounts{filepath.Join(folder, AccountsFile)} }

// List returns the accounts, oldest first. An unreadable file has none.
func (a Accounts) List() []Account {
	data, _ := os.ReadFile(a.path)
	accounts, _ := decodeAccounts(data)
	return accounts
}

func decodeAccounts(data []byte) ([]Account, error) {
	var list accountList
	if err := jsonfile.Decode(data, &list); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(list.Accounts, func(one Account) bool {
		return !slices.Contains(Sites(), one.Site) || !userName().MatchString(one.Name) || one.Import == ""
	}), nil
}

func indexOf(accounts []Account, wanted *Account) int {
	return slices.IndexFunc(accounts, func(one Account) bool { return one.is(wanted) })
}

// Forget takes an account off the list. Its games stay in the library.
func (a Accounts) Forget(account *Account) error {
	return a.update(func(accounts []Account) []Account {
		return slices.DeleteFunc(accounts, func(one Account) bool { return one.is(account) })
	})
}

// Merge adds the accounts of another folder's AccountsFile. Unless all of that
// folder's games have been merged too, their next fetch starts from the beginning.
func (a Accounts) Merge(content string, withAllGames bool) error {
	theirs, _ := decodeAccounts([]byte(content)) // An unreadable list has none.
	if len(theirs) == 0 {
		return nil
	}
	return a.update(func(accounts []Account) []Account {
		for _, account := range theirs {
			if !withAllGames {
				account.Resume = checkpoint{}
			}
			if indexOf(accounts, &account) < 0 {
				accounts = append(accounts, account)
			}
		}
		return accounts
	})
}

// update keeps an unreadable file under another name.
func (a Accounts) update(edit func([]Account) []Account) error {
	const lockTimeout = 3 * time.Second
	folder := filepath.Dir(a.path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return store.NewAccessError(a.path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(folder, ".accounts.lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	if _, err := lock.TryLockContext(ctx, time.Millisecond); err != nil {
		return store.NewAccessError(a.path, err)
	}
	defer func() { _ = lock.Close() }() // Closing releases the lock even if it fails.

	data, err := os.ReadFile(a.path)
	accounts, unreadable := decodeAccounts(data)
	if err == nil && unreadable != nil {
		err = jsonfile.SetAside(a.path)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return store.NewAccessError(a.path, err)
	}
	return writeJSON(a.path, accountList{edit(accounts)})
}

// writeJSON makes the folder too. A new file is readable by this user alone.
func writeJSON[T accountList | storedToken](path string, content T) error {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = jsonfile.Write(path, content)
	}
	if err != nil {
		return store.NewAccessError(path, err)
	}
	return nil
}
