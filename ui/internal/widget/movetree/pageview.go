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
	v := &pageView{list: list}
	v.ExtendBaseWidget(v)
	return v
}

func (v *pageView) CreateRenderer() fyne.WidgetRenderer { return &renderer{pageView: v} }

func (v *pageView) MouseDown(event *desktop.MouseEvent) {
	if w, found := v.list.page.wordAt(event.Position.X, event.Position.Y); found && event.Button == desktop.MouseButtonPrimary {
		v.list.pick(w)
	}
}

func (*pageView) MouseUp(*desktop.MouseEvent) {}

func (v *pageView) TappedSecondary(event *fyne.PointEvent) {
	if id := v.moveAt(event.Position); id != record.Root {
		v.list.OnMenu(id, event.AbsolutePosition)
	}
}

func (v *pageView) MouseIn(event *desktop.MouseEvent)    { v.hover(v.moveAt(event.Position)) }
func (v *pageView) MouseMoved(event *desktop.MouseEvent) { v.hover(v.moveAt(event.Position)) }
func (v *pageView) MouseOut()                            { v.hover(record.Root) }

func (v *pageView) moveAt(at fyne.Position) record.NodeID {
	if w, found := v.list.page.wordAt(at.X, at.Y); found && w.role == move {
		return w.node
	}
	return record.Root
}

func (v *pageView) hover(id record.NodeID) {
	if v.hovered != id {
		v.hovered = id
		v.Refresh()
	}
}
