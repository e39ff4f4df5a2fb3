package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
)

func TestAnAttemptThatCannotBeSavedCountsAndIsSavedLater(t *testing.T) {
	for _, closes := range []bool{false, true} {
		folder := t.TempDir()
		p, obstacle := apptest.Open(t, folder), filepath.Join(folder, ".library.lock")
		apptest.Must(t, os.Mkdir(obstacle, 0o700))
		p.Attempts.Add(store.Attempt{Exercise: "ending lucena", Solved: true})
		if log, _ := p.Attempts.Reader()(); p.Attempts.Err() == nil || log.IsDue("ending lucena") {
			t.Fatalf("it does not count, or was saved (%v)", p.Attempts.Err())
		}
		apptest.Must(t, os.Remove(obstacle))
		if closes {
			apptest.Must(t, p.Close())
		} else if p.Pass(time.Minute); p.Attempts.Err() != nil {
			t.Error(p.Attempts.Err())
		}
		if stored, err := apptest.Open(t, folder).Library.Attempts(); err != nil || len(stored) != 1 || p.RecoveryFolder() != "" {
			t.Errorf("closing %v: %v (%v)", closes, stored, err)
		}
	}
}

func TestAnAttemptThatWasNeverSavedIsOfferedAtTheNextLaunch(t *testing.T) {
	folder := t.TempDir()
	p, obstacle := apptest.Open(t, folder), filepath.Join(folder, ".library.lock")
	apptest.Must(t, os.Mkdir(obstacle, 0o700))
	made := p.Attempts.Add(store.Attempt{Exercise: "ending lucena", Solved: true})
	if p.RecoveryFolder() == "" {
		t.Error("a kill now would lose it")
	}
	apptest.Must(t, errors.Join(p.Close(), os.Remove(obstacle)))

	next := apptest.Open(t, folder)
	offer := next.Recovery.Offer()
	for range 2 {
		apptest.Must(t, next.RestoreUnsaved(offer))
	}
	if stored, err := next.Library.Attempts(); err != nil || offer.Attempts != 1 || !slices.Equal(stored, made) || next.Recovery.Offer().Restorable() {
		t.Errorf("%d were offered, and %v stored (%v)", offer.Attempts, stored, err)
	}
}
