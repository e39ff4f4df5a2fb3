package games

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// filters are the controls that make a query. All but the search can be collapsed.
type filters struct {
	// resized is called when the filters may need another height.
	resized func()
	// source is stored apart from sourceList, since it may be set before the imports have been read.
	source   store.ImportID
	sources  []library.Source
	reversed bool

	search, from, to          *controls.Field
	sourceList, result, order *controls.Select
	toggle, remove            *controls.Button
	reverse                   *controls.Tile
	badDate                   *controls.Text

	content, searchRow, sourceRow, advanced, sortRow *fyne.Container
}

// The choices of result and of order, as their lists have them.
var (
	results     = [][]record.Result{nil, {record.WhiteWon}, {record.BlackWon}, {record.Drawn}, {record.Unfinished}}
	resultNames = []text.Key{"games.any-result", "games.white-won", "games.black-won", "games.drawn", "games.unfinished"}
	orderNames  = []text.Key{
		library.ByArrival: "games.by-arrival", library.ByDate: "games.by-date", library.ByWhite: "games.by-white",
		library.ByBlack: "games.by-black", library.ByEvent: "games.by-event", library.ByOpening: "games.by-opening",
		library.ByRating: "games.by-rating", library.ByLength: "games.by-length", library.ByResult: "games.by-result",
	}
)

func newFilters(changed, remove func()) *filters {
	f := &filters{resized: func() {}, badDate: controls.NewParagraph(text.Get("games.bad-date"), controls.Caption)}
	f.search = controls.NewField(text.Get("games.search"), changed)
	f.from, f.to = controls.NewField(text.Get("games.from"), changed), controls.NewField(text.Get("games.to"), changed)
	f.result, f.order = newSelect(resultNames, changed), newSelect(orderNames, changed)
	f.sourceList = newSelect([]text.Key{"games.any-source"}, func() {
		f.source = f.sources[max(0, f.sourceList.SelectedIndex())].ID
		changed()
	})
	f.toggle = controls.NewButton("", func() { f.expand(!f.advanced.Visible()) })
	f.remove = controls.NewButton(text.Get("games.remove-import"), remove)
	f.reverse = controls.NewTile(fynetheme.MoveDownIcon(), "", func() {
		f.reversed = !f.reversed
		changed()
	})
	f.searchRow = controls.Row(theme.Gap, f.search, f.search, f.toggle)
	f.sourceRow = controls.Row(theme.Gap, f.sourceList, f.sourceList, f.remove)
	f.advanced = controls.Column(theme.Gap, nil, f.sourceRow, container.NewGridWithRows(1, f.result, f.from, f.to), f.badDate)
	f.advanced.Hide()
	f.content = controls.Column(theme.Gap, nil, f.searchRow, f.advanced)
	f.sortRow = controls.Row(2, nil, f.order, f.reverse)
	f.setSources(nil)
	return f
}

func newSelect(keys []text.Key, changed func()) *controls.Select {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = text.Get(key)
	}
	list := controls.NewSelect(names, func(int) { changed() })
	list.PlaceHolder = names[0] + " " // Fyne sizes the list by this.
	return list
}

func (f *filters) query() library.Query {
	return library.Query{
		Text: f.search.Text, Results: results[f.result.SelectedIndex()], From: dateIn(f.from), To: dateIn(f.to),
		Source: f.source, Order: library.Order(f.order.SelectedIndex()), Reversed: f.reversed,
	}
}

func dateIn(field *controls.Field) library.Date {
	return library.ParseDate(strings.TrimSpace(field.Text))
}

// active counts the filters in force, which may be collapsed.
func (f *filters) active() (count int) {
	q := f.query()
	for _, set := range []bool{q.Source != 0, q.Results != nil, q.From != 0 || q.To != 0} {
		if set {
			count++
		}
	}
	return count
}

func (f *filters) hasSearch() bool { return strings.TrimSpace(f.search.Text) != "" }

func (f *filters) narrowed() bool { return f.active() > 0 || f.hasSearch() }

// reset clears every filter but the search, and selects a source: 0 is all of them.
func (f *filters) reset(source store.ImportID) {
	f.from.Fill("")
	f.to.Fill("")
	f.result.Choose(0)
	f.source = source
	controls.SetVisible(f.advanced, source != 0)
}

// copyFrom copies what was typed and chosen in other, a date that cannot be read included.
func (f *filters) copyFrom(other *filters) {
	f.search.Fill(other.search.Text)
	f.from.Fill(other.from.Text)
	f.to.Fill(other.to.Text)
	f.result.Choose(other.result.SelectedIndex())
	f.order.Choose(other.order.SelectedIndex())
	f.source, f.reversed = other.source, other.reversed
	f.expand(other.advanced.Visible())
}

func (f *filters) expand(open bool) {
	controls.SetVisible(f.advanced, open)
	f.draw()
}

// indexOf returns a source's place in the drop-down list, or -1.
func (f *filters) indexOf(id store.ImportID) int {
	return slices.IndexFunc(f.sources, func(s library.Source) bool { return s.ID == id })
}

// setSources lists the imports, latest first, after the choices that are always there.
func (f *filters) setSources(imports []library.Source) {
	f.sources = []library.Source{{}, {Import: store.Import{ID: library.Rooms}}}
	names, seen := []string{text.Get("games.any-source"), text.Get("games.rooms")}, map[string]int{}
	for _, source := range slices.Backward(imports) {
		name := text.Join(sourceName(source), text.Count("games.count", source.Games))
		// Fyne identifies an option by its label, so labels must be unique.
		seen[name]++
		if seen[name] > 1 {
			name += " (" + strconv.Itoa(seen[name]) + ")"
		}
		f.sources, names = append(f.sources, source), append(names, name)
	}
	f.sourceList.UpdateOptions(names)
	f.draw()
}

// nameOf is empty for a source that is not listed.
func (f *filters) nameOf(id store.ImportID) string {
	if i := f.indexOf(id); i >= 0 {
		return sourceName(f.sources[i])
	}
	return ""
}

func sourceName(source library.Source) string {
	if source.Name == "" {
		return text.Get("games.analyses")
	}
	return text.OneLine(source.Name)
}

func (f *filters) draw() {
	label, chosen := text.Get("games.filters"), max(0, f.indexOf(f.source))
	if count := f.active(); count > 0 {
		label += " (" + strconv.Itoa(count) + ")"
	}
	f.toggle.Set(label, false)
	f.sourceList.Choose(chosen)
	controls.SetVisible(f.remove, f.sources[chosen].Name != "")
	invalid := func(field *controls.Field) bool { return strings.TrimSpace(field.Text) != "" && dateIn(field) == 0 }
	controls.SetVisible(f.badDate, invalid(f.from) || invalid(f.to))
	if f.reversed {
		f.reverse.Set(fynetheme.MoveUpIcon(), "", false)
	} else {
		f.reverse.Set(fynetheme.MoveDownIcon(), "", false)
	}
	controls.Arrange(f.searchRow, f.sourceRow, f.advanced, f.content)
	f.resized()
}
