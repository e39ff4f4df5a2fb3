package movetree

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
)

// sheet is the whole page inside the scroll container. It acts on the press,
// because Fyne drops a tap there if the mouse moves a little.
type sheet struct {
	widget.BaseWidget
	list    *List
	hovered record.NodeID
}

var (
	_ desktop.Mouseable      = (*sheet)(nil)
	_ desktop.Hoverable      = (*sheet)(nil)
	_ fyne.SecondaryTappable = (*sheet)(nil)
)

func newSheet(list *List) *sheet {
	s := &sheet{list: list}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return &painter{sheet: s} }

func (s *sheet) MouseDown(event *desktop.MouseEvent) {
	if w, found := s.list.page.wordAt(event.Position.X, event.Position.Y); found && event.Button == desktop.MouseButtonPrimary {
		s.list.pick(w)
	}
}

func (*sheet) MouseUp(*desktop.MouseEvent) {}

func (s *sheet) TappedSecondary(event *fyne.PointEvent) {
	if id := s.moveAt(event.Position); id != record.Root {
		s.list.OnMenu(id, event.AbsolutePosition)
	}
}

func (s *sheet) MouseIn(event *desktop.MouseEvent)    { s.hover(s.moveAt(event.Position)) }
func (s *sheet) MouseMoved(event *desktop.MouseEvent) { s.hover(s.moveAt(event.Position)) }
func (s *sheet) MouseOut()                            { s.hover(record.Root) }

func (s *sheet) moveAt(at fyne.Position) record.NodeID {
	if w, found := s.list.page.wordAt(at.X, at.Y); found && w.role == move {
		return w.node
	}
	return record.Root
}

func (s *sheet) hover(id record.NodeID) {
	if s.hovered != id {
		s.hovered = id
		s.Refresh()
	}
}
