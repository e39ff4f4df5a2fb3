package play

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

// What the menu bar and the rail leave of 800×600 and of 1920×1080.
var smallScreen, largeScreen = fyne.NewSize(736, 572), fyne.NewSize(1856, 1052)

func TestCapturedPiecesGrowWithTheBoard(t *testing.T) {
	d := started(t, board.Standard, "e4 d5 exd5")
	for size, want := range map[fyne.Size]float32{smallScreen: 26, largeScreen: 40} {
		d.screen.board.Content.Resize(size)
		if got := uitest.VisibleIn[*canvas.Image](d.screen.board.Strips[board.White])[0].Size().Height; got != want {
			t.Errorf("on %v a captured pawn is %v high, want %v", size, got, want)
		}
	}
}

func TestTheComputersStrengthIsShownWholeOrNotAtAll(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.screen.board.Content.Resize(largeScreen)
	d.WantWords(text.Strength(testLevel.Rating()))
	d.screen.board.Strips[board.Black].Resize(fyne.NewSize(200, 38))
	d.WantNoWords(text.Strength(testLevel.Rating()))
	d.WantWords("Computer, level 4")
}

func TestTheFinalPointsFitASmallWindow(t *testing.T) {
	d := started(t, board.Standard, "e4 d5 exd5")
	d.screen.board.Content.Resize(smallScreen)
	d.Press("action.end")
	d.Press("action.status")
	if has, needs := d.screen.panel.points.scroll.Size().Height, d.screen.panel.points.surface.MinSize().Height; has < needs {
		t.Errorf("the points have a height of %v and need %v", has, needs)
	}
}
