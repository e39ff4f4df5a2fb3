package store

import (
	"testing"
	"time"
)

func TestAPatientWriteOutlastsAnotherCopysLock(t *testing.T) {
	folder := t.TempDir()
	holder, waiter := NewLibrary(folder), NewLibrary(folder)
	waiter.wait = 20 * time.Millisecond
	attempt := func(to Shelves) error { return to.AddAttempt(Attempt{Exercise: "one"}) }
	written := make(chan error, 1)
	err := holder.Write(func(Shelves) error {
		go func() { written <- waiter.WritePatiently(attempt) }()
		// By the time that these have given up, so would the other have.
		for range 3 {
			if err := waiter.Write(attempt); troubleOf(err) != Busy {
				t.Errorf("an ordinary write under the lock: %v", err)
			}
		}
		return nil
	})
	for _, err := range []error{err, <-written, holder.Close(), waiter.Close()} {
		if err != nil {
			t.Error(err)
		}
	}
}
