package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// leastMoves is the height of two rows of moves.
const leastMoves = 48

// movesWhileMending is the height of six rows: where the moves stop, and what led there.
const movesWhileMending = 3 * leastMoves

// layoutColumn gives the header and the tools their room first, then the notices, then the
// engine's lines, and the rest to the moves. What does not fit is left out or cut, and never overlaps.
func (p *panel) layoutColumn(size fyne.Size) {
	heightOf := func(object fyne.CanvasObject) float32 { return controls.HeightAt(object, size.Width) }
	top, bottom := float32(0), size.Height
	fromTop := func(object fyne.CanvasObject, height float32) {
		controls.Place(object, 0, top, size.Width, height)
		top += height + theme.Gap
	}
	fromBottom := func(object fyne.CanvasObject, height float32) {
		controls.Place(object, 0, bottom-height, size.Width, height)
		bottom -= height + theme.Gap
	}
	fromTop(p.header.content, heightOf(p.header.content))
	fromTop(p.rule, heightOf(p.rule))
	fromBottom(p.tools, heightOf(p.tools))

	p.notices.Resize(fyne.NewSize(size.Width, p.notices.Size().Height))
	controls.Arrange(p.notices)
	notices := min(p.notices.MinSize().Height, bottom-top)
	controls.SetVisible(p.noticesClip, notices > 0)
	if notices > 0 {
		fromBottom(p.noticesClip, notices)
		p.notices.Resize(fyne.NewSize(size.Width, p.notices.MinSize().Height))
	}

	lines := heightOf(p.lines.Content)
	controls.SetVisible(p.linesHolder, p.lines.Content.Visible() && bottom-top-lines >= max(2*leastMoves, p.tabs.keepForMoves+p.tabs.bar.MinSize().Height))
	if p.linesHolder.Visible() {
		fromTop(p.linesHolder, lines)
	}
	controls.SetVisible(p.tabsClip, bottom-top >= leastMoves/2)
	fromTop(p.tabsClip, max(0, bottom-top))
}

// newClip returns a clip that lays its content out at once. Fyne's does not until it is first drawn.
func newClip(content fyne.CanvasObject) *container.Clip {
	clip := container.NewClip(content)
	clip.ExtendBaseWidget(clip)
	return clip
}
