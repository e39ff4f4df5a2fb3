package games

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/sources"
)

// filters are the controls that make a query. All but the search can be collapsed.
type filters struct {
	// resized is called when the filters may need another height.
	resized  func()
	settings *settings.File
	// only, unless its Games are nil, is what another screen has asked to list.
	only     screen.ListGames
	reversed bool

	search, from, to       *controls.Field
	source                 *sources.Select
	result, order          *controls.Select
	toggle, rename, remove *controls.Button
	reverse                *controls.Tile
	badDate                *controls.Text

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

func newFilters(chosen *settings.File, changed, rename, remove func()) *filters {
	f := &filters{settings: chosen, resized: func() {}, badDate: controls.NewParagraph(text.Get("games.bad-date"), controls.Caption)}
	f.search = controls.NewField(text.Get("games.search"), changed)
	f.from, f.to = controls.NewField(text.Get("games.from"), changed), controls.NewField(text.Get("games.to"), changed)
	f.result, f.order = newSelect(resultNames, changed), newSelect(orderNames, changed)
	f.source = sources.NewSelect(false, changed)
	f.toggle = controls.NewButton("", func() { f.expand(!f.advanced.Visible()) })
	f.rename, f.remove = controls.NewButton(text.Get("action.rename"), rename), controls.NewButton("", remove)
	f.reverse = controls.NewTile(fynetheme.MoveDownIcon(), "", func() {
		f.reversed = !f.reversed
		changed()
	})
	f.searchRow = controls.Row(theme.Gap, f.search, f.search, f.toggle)
	f.sourceRow = controls.Row(theme.Gap, f.source.List, f.source.List, f.rename, f.remove)
	f.advanced = controls.Column(theme.Gap, nil, f.sourceRow, container.NewGridWithRows(1, f.result, f.from, f.to), f.badDate)
	f.advanced.Hide()
	f.content = controls.Column(theme.Gap, nil, f.searchRow, f.advanced)
	f.sortRow = controls.Row(2, nil, f.order, f.reverse)
	f.draw()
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
	query := f.source.Chosen().Query(f.settings.Current().OwnNames)
	query.Text, query.Results, query.From, query.To = f.search.Text, results[f.result.SelectedIndex()], dateIn(f.from), dateIn(f.to)
	query.Only, query.Order, query.Reversed = f.only.Games, library.Order(f.order.SelectedIndex()), f.reversed
	if query.Only != nil && query.Order == library.ByArrival {
		query.Order = library.ByDate // The figure's games come from many sources.
	}
	return query
}

func dateIn(field *controls.Field) library.Date {
	return library.ParseDate(strings.TrimSpace(field.Text))
}

// active counts the filters in force, which may be collapsed.
func (f *filters) active() (count int) {
	q := f.query()
	for _, set := range []bool{f.source.Chosen().Kind != sources.All, q.Results != nil, q.From != 0 || q.To != 0} {
		if set {
			count++
		}
	}
	return count
}

func (f *filters) hasSearch() bool { return strings.TrimSpace(f.search.Text) != "" }

func (f *filters) narrowed() bool { return f.active() > 0 || f.hasSearch() || f.only.Games != nil }

// reset clears every filter but the search, and selects a source: 0 is all of them.
func (f *filters) reset(source store.ImportID) {
	f.from.Fill("")
	f.to.Fill("")
	f.result.Choose(0)
	f.source.Set(sources.OfImport(source))
	f.only = screen.ListGames{}
	controls.SetVisible(f.advanced, source != 0)
}

// copyFrom copies what was typed and chosen in other, a date that cannot be read included.
func (f *filters) copyFrom(other *filters) {
	f.search.Fill(other.search.Text)
	f.from.Fill(other.from.Text)
	f.to.Fill(other.to.Text)
	f.result.Choose(other.result.SelectedIndex())
	f.order.Choose(other.order.SelectedIndex())
	f.source.Set(other.source.Chosen())
	f.only, f.reversed = other.only, other.reversed
	f.expand(other.advanced.Visible())
}

func (f *filters) expand(open bool) {
	controls.SetVisible(f.advanced, open)
	f.draw()
}

func (f *filters) draw() {
	label, chosen := text.Get("games.filters"), f.source.Chosen()
	if count := f.active(); count > 0 {
		label += " (" + strconv.Itoa(count) + ")"
	}
	f.toggle.Set(label, false)
	controls.SetVisible(f.rename, chosen.Kind == sources.Collection)
	controls.SetVisible(f.remove, chosen.Kind == sources.Collection || f.source.IsRemovable(chosen.Import))
	if chosen.Kind == sources.Collection {
		f.remove.Set(text.Get("collection.remove"), false)
	} else {
		f.remove.Set(text.Get("games.remove-import"), false)
	}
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
