package ui

import (
	"testing"
	"time"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

func TestAReopenedGameIsNamedOnlyAfterTheFirstFrames(t *testing.T) {
	folder := t.TempDir()
	first := openWindow(t, folder)
	first.PressLabel(text.Rules(board.Standard))
	first.startWith("e4", "c5")
	first.shutDown()

	d := openWindow(t, folder)
	d.catchUp()
	if d.openings.asked {
		t.Fatal("the names were read while the window was starting")
	}
	began := time.Now()
	d.openings.readIfNeeded(afterFirstFrames)
	if time.Since(began) < afterFirstFrames {
		t.Error("the names did not wait")
	}
	d.WantWords("Sicilian")
}
