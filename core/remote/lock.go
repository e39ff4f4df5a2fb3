package remote

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

// roomLock keeps two copies of the program from connecting the same room of one data folder.
type roomLock struct{ file *flock.Flock }

// take goes on without the lock in a folder that cannot be written, where no other copy can save the room either.
func (l *roomLock) take(folder string, link store.Link) error {
	if !wire.IsToken(string(link.Share)) { // A restored file must not choose a path.
		return wire.Violation("the room has no valid ID")
	}
	file := flock.New(filepath.Join(folder, fmt.Sprintf(".%s-%t.lock", link.Share, link.Role == store.Host)), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	taken, err := file.TryLock()
	if taken {
		l.file = file
	} else if err == nil {
		return &InUseError{}
	}
	return nil
}

func (l *roomLock) release() {
	if l.file != nil {
		// Closing releases the lock even if it fails, and a file that stays is empty.
		_ = l.file.Close()
		_ = os.Remove(l.file.Path())
		l.file = nil
	}
}
