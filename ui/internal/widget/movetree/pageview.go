package movetree

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
)

// pageView is the whole page inside the scroll container. It acts on the press,
// because Fyne drops a tap there if the mouse moves a little.
type pageView struct {
	widget.BaseWidget
	list    *List
	hovered record.NodeID
}

var (
	_ desktop.Mouseable      = (*pageView)(nil)
	_ desktop.Hoverable      = (*pageView)(nil)
	_ fyne.SecondaryTappable = (*pageView)(nil)
)

func newPageView(list *List) *pageView {
	s := &pageView{list: list}
	s.ExtendBaseWidget(s)
	return s
}

func (s *pageView) CreateRenderer() fyne.WidgetRenderer { return &renderer{pageView: s} }

func (s *pageView) MouseDown(event *desktop.MouseEvent) {
	if w, found := s.list.page.wordAt(event.Position.X, event.Position.Y); found && event.Button == desktop.MouseButtonPrimary {
		s.list.pick(w)
	}
}

func (*pageView) MouseUp(*desktop.MouseEvent) {}

func (s *pageView) TappedSecondary(event *fyne.PointEvent) {
	if id := s.moveAt(event.Position); id != record.Root {
		s.list.OnMenu(id, event.AbsolutePosition)
	}
}

func (s *pageView) MouseIn(event *desktop.MouseEvent)    { s.hover(s.moveAt(event.Position)) }
func (s *pageView) MouseMoved(event *desktop.MouseEvent) { s.hover(s.moveAt(event.Position)) }
func (s *pageView) MouseOut()                            { s.hover(record.Root) }

func (s *pageView) moveAt(at fyne.Position) record.NodeID {
	if w, found := s.list.page.wordAt(at.X, at.Y); found && w.role == move {
		return w.node
	}
	return record.Root
}

func (s *pageView) hover(id record.NodeID) {
	if s.hovered != id {
		s.hovered = id
		s.Refresh()
	}
}
