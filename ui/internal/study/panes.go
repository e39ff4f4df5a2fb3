package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

const (
	movesTab = iota
	explorerTab
)

// roomForBoth is the height of the panel from which the explorer stands below the moves.
const roomForBoth = 780

// panes shares the middle of the panel between the moves and the explorer.
type panes struct {
	content         *fyne.Container
	tabs            *controls.Segments
	moves, explorer fyne.CanvasObject
	chosen          int
	tall            bool
	// changed is called when the explorer comes into sight or goes out of it.
	changed func()
}

func newPanes(moves, explorer fyne.CanvasObject, changed func()) *panes {
	p := &panes{moves: moves, explorer: explorer, changed: changed}
	p.tabs = controls.NewSegments([]string{text.Get("study.moves"), text.Get("study.explorer")}, p.choose)
	p.tabs.Choose(p.chosen)
	explorer.Hide()
	p.content = container.New(p, p.tabs, moves, explorer)
	return p
}

func (p *panes) choose(tab int) {
	p.chosen = tab
	p.tabs.Choose(tab)
	controls.Arrange(p.content)
}

// fit goes by the whole panel, so that a notice never rearranges it.
func (p *panes) fit(height float32) { p.tall = height >= roomForBoth }

func (*panes) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (p *panes) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	wasExploring := p.explorer.Visible()
	if p.tall {
		const movesShare = 0.58
		split := float32(int(size.Height * movesShare))
		controls.Place(p.moves, 0, 0, size.Width, split)
		controls.Place(p.explorer, 0, split+theme.Margin, size.Width, size.Height-split-theme.Margin)
	} else {
		top := p.tabs.MinSize().Height
		controls.Place(p.tabs, 0, 0, size.Width, top)
		for _, pane := range []fyne.CanvasObject{p.moves, p.explorer} {
			controls.Place(pane, 0, top+theme.Gap, size.Width, max(0, size.Height-top-theme.Gap))
		}
	}
	controls.SetVisible(p.tabs, !p.tall)
	controls.SetVisible(p.moves, p.tall || p.chosen == movesTab)
	if controls.SetVisible(p.explorer, p.tall || p.chosen == explorerTab); p.explorer.Visible() != wasExploring {
		p.changed()
	}
}
