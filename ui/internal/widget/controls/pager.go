package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/text"
)

// Pager turns the pages of something too long to show at once. It takes no room while there is only one.
type Pager struct {
	Content        *fyne.Container
	previous, Next *Tile
	label          *Text
	page           int
}

// NewPager returns a pager that asks for a page by its index.
func NewPager(turnTo func(page int)) *Pager {
	p := &Pager{label: NewLine("", Caption.Aligned(fyne.TextAlignCenter))}
	p.previous = NewTile(fynetheme.NavigateBackIcon(), "", func() { turnTo(p.page - 1) })
	p.Next = NewTile(fynetheme.NavigateNextIcon(), "", func() { turnTo(p.page + 1) })
	p.Content = Row(0, p.label, p.previous, p.label, p.Next)
	p.Content.Hidden = true
	return p
}

// Set says which of how many pages is shown.
func (p *Pager) Set(page, pages int) {
	p.page = page
	p.label.Set(text.Format("pager.page", text.Args{"Page": text.Number(page + 1), "Pages": text.Number(pages)}))
	SetEnabled(p.previous, page > 0)
	SetEnabled(p.Next, page < pages-1)
	SetVisible(p.Content, pages > 1)
}
