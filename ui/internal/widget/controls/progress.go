package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// Progress is a line of words over a slim bar.
type Progress struct {
	widget.BaseWidget
	words       *Text
	track, done *canvas.Rectangle
	bar         *fyne.Container
	share       float32
}

const barHeight = 6

// NewProgress returns an empty bar.
func NewProgress() *Progress {
	p := &Progress{
		words: NewLine("", Body),
		track: &canvas.Rectangle{CornerRadius: barHeight / 2}, done: &canvas.Rectangle{CornerRadius: barHeight / 2},
	}
	p.bar = Custom(fyne.NewSize(0, barHeight), p.layout, p.track, p.done)
	p.ExtendBaseWidget(p)
	return p
}

// Set shows a label and the fraction done/total.
func (p *Progress) Set(words string, done, total int64) {
	p.words.Set(words)
	p.share = min(1, float32(done)/float32(max(total, 1)))
	Arrange(p.bar)
	p.done.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Progress) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Column(4, nil, p.words, p.bar))
}

func (p *Progress) layout(size fyne.Size) {
	p.track.FillColor, p.done.FillColor = theme.Color(fynetheme.ColorNameSelection), theme.Color(theme.AccentText)
	p.track.Resize(size)
	p.done.Resize(fyne.NewSize(size.Width*p.share, size.Height))
}

// WorkBanner shows long work across the window, with a button that stops it.
type WorkBanner struct {
	Surface
	Progress *Progress
}

// NewWorkBanner returns a banner whose button has a label.
func NewWorkBanner(label string, stop func()) *WorkBanner {
	b := &WorkBanner{Progress: NewProgress()}
	b.extend(b, theme.AccentTint, Inset(10, 6, Row(theme.Margin, b.Progress, b.Progress, NewButton(label, stop))))
	return b
}
