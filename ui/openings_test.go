package ui

import (
	"testing"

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
	d.Sync()
	d.window.started()
	d.WantNoWords("Sicilian")
	d.Pass(afterFirstFrames)
	d.WantWords("Sicilian")
}
