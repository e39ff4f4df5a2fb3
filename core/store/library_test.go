package store

import (
	"testing"
	"time"
)

func noRepair(LibraryTx) (Loss, error) { return Loss{}, nil }

func TestWriteWithRetryOutlastsAnotherCopysLock(t *testing.T) {
	folder := t.TempDir()
	holder, waiter := NewLibrary(folder, noRepair), NewLibrary(folder, noRepair)
	defer holder.Close()
	defer waiter.Close()
	waiter.file.wait = 20 * time.Millisecond
	attempt := func(tx LibraryTx) error { return tx.AddAttempt(Attempt{Exercise: "one"}) }
	written := make(chan error, 1)
	err := holder.Write(func(LibraryTx) error {
		go func() { written <- waiter.WriteWithRetry(attempt) }()
		// By the time that these have given up, so would the other have.
		for range 3 {
			if err := waiter.Write(attempt); problemOf(err) != Busy {
				t.Errorf("an ordinary write under the lock: %v", err)
			}
		}
		return nil
	})
	for _, err := range []error{err, <-written} {
		if err != nil {
			t.Error(err)
		}
	}
}
