package insights

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// figure is some words over a smaller note.
type figure struct {
	words, note string
	// doubtful is set where there are too few games to rely on it.
	doubtful bool
}

// row is a name, a chart and some figures. Pressing it leads to its games.
type row struct {
	name    figure
	chart   fyne.CanvasObject
	figures []figure
	open    func()
	// action, unless nil, is a button at the end.
	action *action
	// children, unless nil, makes the rows that it expands to.
	children func() []row
}

type action struct {
	label text.Key
	run   func()
}

// table is a card with a title and some rows.
type table struct {
	title string
	// legend heads the charts, and columns the figures.
	legend  string
	columns []string
	rows    []row
	// empty says what would fill it, and footnote how to read it.
	empty, footnote string
	// wordy leaves the names most of the width.
	wordy bool
}

const (
	rowHeight, figureWidth, actionWidth, expanderWidth, indent = 40, 70, 72, 26, 14
	// shownRows is how many rows a list has until it is expanded, and mostRows how many after.
	shownRows, mostRows = 6, 40
)

var titleStyle = controls.Style{Size: fynetheme.SizeNameSubHeadingText, Color: fynetheme.ColorNameForeground, Bold: true}

func newCard(title fyne.CanvasObject, content ...fyne.CanvasObject) fyne.CanvasObject {
	return controls.NewPanel(controls.Column(theme.Gap, nil, append([]fyne.CanvasObject{title}, content...)...))
}

func newTitle(words string) *controls.Text { return controls.NewLine(words, titleStyle) }

// tableView is a table as far as it is expanded.
type tableView struct {
	table
	parent *Screen
	list   *fyne.Container
	// left and right are the room for expanders and actions, which every row leaves if any needs it.
	left, right float32
}

func (s *Screen) newTable(t table) fyne.CanvasObject {
	if len(t.rows) == 0 {
		return newCard(newTitle(t.title), controls.NewParagraph(t.empty, controls.Quiet))
	}
	v := &tableView{table: t, parent: s, list: controls.Column(0, nil)}
	if slices.ContainsFunc(t.rows, func(r row) bool { return r.children != nil }) {
		v.left = expanderWidth
	}
	if slices.ContainsFunc(t.rows, func(r row) bool { return r.action != nil }) {
		v.right = actionWidth
	}
	v.addRows(t.rows, t.title, 0)
	if t.footnote == "" {
		return newCard(v.newHead(), v.list)
	}
	return newCard(v.newHead(), v.list, controls.NewParagraph(t.footnote, controls.Caption))
}

// addRows lists rows under a key, by which the page remembers what is expanded.
func (v *tableView) addRows(rows []row, key string, depth int) {
	open, shown := v.parent.page.open, shownRows
	if open[key] || len(rows) == shownRows+1 { // A link for one more would take that one's place.
		shown = mostRows
	}
	for _, r := range rows[:min(len(rows), shown)] {
		rowKey := key + "\n" + r.name.words
		v.list.Objects = append(v.list.Objects, v.newRow(r, rowKey+"\n", depth))
		if r.children != nil && open[rowKey+"\n"] {
			v.addRows(r.children(), rowKey, depth+1)
		}
	}
	if len(rows) > shownRows+1 {
		label := text.Count("insights.more", min(len(rows), mostRows)-shownRows)
		if open[key] {
			label = text.Get("insights.fewer")
		}
		link := container.NewHBox(controls.NewLink(label, func() { v.toggle(key) }))
		v.list.Objects = append(v.list.Objects, controls.Inset(v.left+float32(depth*indent), 0, link))
	}
}

func (v *tableView) toggle(key string) {
	v.parent.page.open[key] = !v.parent.page.open[key]
	v.list.Objects = nil
	v.addRows(v.rows, v.title, 0)
	controls.Arrange(v.list)
	v.parent.arrange()
}

// newCells lines a name, a chart and figures up with those of the other rows. The name begins at an inset.
func (v *tableView) newCells(height, inset float32, name, chart fyne.CanvasObject, figures []fyne.CanvasObject) *fyne.Container {
	share := float32(0.48)
	if v.wordy {
		share = 0.2
	}
	return controls.Custom(fyne.NewSize(0, height), func(size fyne.Size) {
		x := size.Width - theme.Gap
		put := func(cell fyne.CanvasObject, width float32) {
			x -= width
			need := cell.MinSize().Height
			controls.Place(cell, x, (size.Height-need)/2, width, need)
		}
		for _, cell := range slices.Backward(figures) {
			put(cell, figureWidth)
		}
		x = size.Width - theme.Gap - float32(len(v.columns))*figureWidth
		put(chart, float32(int(x*share)))
		x -= theme.Gap
		put(name, max(0, x-inset))
	}, append([]fyne.CanvasObject{name, chart}, figures...)...)
}

func (v *tableView) newHead() fyne.CanvasObject {
	const height = 24
	var columns []fyne.CanvasObject
	for _, column := range v.columns {
		columns = append(columns, controls.NewText(column, controls.Caption.Aligned(fyne.TextAlignTrailing)))
	}
	cells := v.newCells(height, -v.left, newTitle(v.title), controls.NewLine(v.legend, controls.Caption.Aligned(fyne.TextAlignCenter)), columns)
	return controls.Custom(fyne.NewSize(0, height), func(size fyne.Size) {
		controls.Place(cells, v.left, 0, size.Width-v.left-v.right, size.Height)
	}, cells)
}

func newFigure(f figure, style controls.Style) fyne.CanvasObject {
	if f.doubtful {
		style = controls.Quiet.Aligned(style.Align)
	}
	column := controls.Column(0, nil, controls.NewLine(f.words, style))
	if f.note != "" {
		column.Add(controls.NewLine(f.note, controls.Caption.Aligned(style.Align)))
	}
	return column
}

func (v *tableView) newRow(r row, key string, depth int) fyne.CanvasObject {
	var figures []fyne.CanvasObject
	for _, f := range r.figures {
		figures = append(figures, newFigure(f, controls.Strong.Aligned(fyne.TextAlignTrailing)))
	}
	inset := float32(depth * indent)
	main := controls.NewPressable(v.newCells(rowHeight, inset+theme.Gap, newFigure(r.name, controls.Body), r.chart, figures), r.open)
	controls.SetEnabled(main, r.open != nil)
	objects, expander, button := []fyne.CanvasObject{main}, fyne.CanvasObject(nil), fyne.CanvasObject(nil)
	if r.children != nil {
		icon := fynetheme.MenuExpandIcon()
		if v.parent.page.open[key] {
			icon = fynetheme.MenuDropDownIcon()
		}
		expander = controls.NewTile(icon, "", func() { v.toggle(key) })
		objects = append(objects, expander)
	}
	if r.action != nil {
		button = controls.NewLink(text.Get(r.action.label), r.action.run)
		objects = append(objects, button)
	}
	return controls.Custom(fyne.NewSize(0, rowHeight), func(size fyne.Size) {
		controls.Place(main, v.left, 0, size.Width-v.left-v.right, size.Height)
		if expander != nil {
			controls.Place(expander, inset, 0, expanderWidth, size.Height)
		}
		if button != nil {
			need := button.MinSize().Height
			controls.Place(button, size.Width-actionWidth, (size.Height-need)/2, actionWidth, need)
		}
	}, objects...)
}
