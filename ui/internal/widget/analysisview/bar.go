package analysisview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const (
	evenChance search.WinChance = 50
	fullChance search.WinChance = 100
)

// Bar is the evaluation bar. White's share of it is White's chance of winning.
type Bar struct {
	widget.BaseWidget
	chance search.WinChance
	bottom board.Color

	black, white, middle, frame canvas.Rectangle
	content                     *fyne.Container
}

// NewBar returns a bar at 50%, with White at the bottom.
func NewBar() *Bar {
	b := &Bar{chance: evenChance}
	b.black.FillColor, b.white.FillColor, b.middle.FillColor = theme.BlackShare, theme.WhiteShare, theme.LevelLine
	b.frame.StrokeColor, b.frame.StrokeWidth = theme.LevelLine, 1
	b.content = controls.Custom(fyne.Size{}, b.layout, &b.black, &b.white, &b.middle, &b.frame)
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.content) }

// Follow draws a result. If that has no score yet the bar keeps its value, to avoid flicker.
func (b *Bar) Follow(result analysis.Result, bottom board.Color) {
	b.bottom = bottom
	switch outcome := result.Game.OutcomeByRules(); {
	case len(result.Lines) > 0:
		b.chance = review.WinChanceOf(result.Lines[0].Score, board.White)
	case outcome.Decided():
		b.chance = evenChance
		if winner, won := outcome.Winner.Color(); won {
			b.chance = [2]search.WinChance{board.White: fullChance}[winner]
		}
	}
	controls.Arrange(b.content)
}

func (b *Bar) layout(size fyne.Size) {
	top, height := float32(0), size.Height*float32(b.chance/fullChance)
	if b.bottom == board.White {
		top = size.Height - height
	}
	b.black.Resize(size)
	b.frame.Resize(size)
	controls.Place(&b.white, 0, top, size.Width, height)
	controls.Place(&b.middle, 0, size.Height/2-1, size.Width, 2)
}
