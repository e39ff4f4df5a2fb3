package explorer

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/namefield"
	"rookery/ui/internal/widget/sources"
)

// filters say which games are explored. All but the source can be collapsed.
type filters struct {
	session *app.Session
	changed func()
	// player is the name that was picked, which the field may no longer show.
	player string

	source           *sources.Select
	name             *namefield.Field
	side             *controls.Select
	from, to         *controls.Field
	minElo, maxElo   *controls.Field
	toggle           *controls.Button
	help             *controls.Text
	top, who, ranges *fyne.Container
	content          *fyne.Container
}

func newFilters(session *app.Session, layer *namefield.Layer, changed func()) *filters {
	f := &filters{session: session, changed: changed, help: controls.NewParagraph("", controls.Caption)}
	f.source = sources.NewSelect(true, f.sourcePicked)
	f.name = namefield.New(session, layer, text.Get("explore.player"), f.nameEdited)
	f.name.Exact, f.name.OnPicked = true, func(person library.Person) { f.setPlayer(person.Name) }
	f.side = controls.NewSelect([]string{text.Get("insights.both-colours"), text.Get("insights.as-white"), text.Get("insights.as-black")}, func(int) { f.edited() })
	f.side.PlaceHolder = text.Get("insights.both-colours") // Fyne sizes the list by this.
	f.from, f.to = controls.NewField(text.Get("games.from"), f.edited), controls.NewField(text.Get("games.to"), f.edited)
	f.minElo, f.maxElo = controls.NewField(text.Get("explore.min-elo"), f.edited), controls.NewField(text.Get("explore.max-elo"), f.edited)
	f.toggle = controls.NewButton("", func() {
		controls.SetVisible(f.ranges, !f.ranges.Visible())
		f.edited()
	})
	f.top, f.who = controls.Row(theme.Gap, f.source.List, f.source.List, f.toggle), controls.Row(theme.Gap, f.name, f.name, f.side)
	f.ranges = container.NewGridWithColumns(2, f.from, f.to, f.minElo, f.maxElo)
	f.ranges.Hide()
	f.content = controls.Column(theme.Gap, nil, f.top, f.who, f.ranges, f.help)
	f.draw()
	return f
}

func (f *filters) edited() {
	f.draw()
	f.changed()
}

func (f *filters) sourcePicked() {
	f.edited()
	if f.awaitsPlayer() {
		controls.Canvas().Focus(f.name)
	}
}

func (f *filters) nameEdited() {
	if f.name.Text == "" {
		f.setPlayer("")
	}
}

func (f *filters) setPlayer(name string) {
	f.player = name
	f.edited()
}

func (f *filters) setRanges(q library.Query) {
	f.from.Fill(q.From.String())
	f.to.Fill(q.To.String())
	f.minElo.Fill(q.MinElo.String())
	f.maxElo.Fill(q.MaxElo.String())
}

// awaitsPlayer reports whether there is nothing to explore until a name is picked.
func (f *filters) awaitsPlayer() bool {
	return f.source.Chosen().Kind == sources.OnePlayer && f.player == ""
}

func (f *filters) query() library.Query {
	query := f.source.Chosen().Query(f.session.Settings.Current().OwnNames)
	if f.source.Chosen().Kind == sources.OnePlayer {
		query.Player = library.Named(f.player)
	}
	query.Sides = [][]board.Color{nil, {board.White}, {board.Black}}[max(0, f.side.SelectedIndex())]
	query.From, query.To = library.ParseDate(strings.TrimSpace(f.from.Text)), library.ParseDate(strings.TrimSpace(f.to.Text))
	query.MinElo, _ = library.ParseElo(f.minElo.Text) // draw points out a rating that cannot be read.
	query.MaxElo, _ = library.ParseElo(f.maxElo.Text)
	return query
}

// active counts the filters in force, which may be collapsed.
func (f *filters) active() int {
	q := f.query()
	return len(slices.DeleteFunc([]bool{q.From != 0 || q.To != 0, q.MinElo != 0 || q.MaxElo != 0}, func(set bool) bool { return !set }))
}

func (f *filters) narrowed() bool { return f.active() > 0 || f.source.Chosen().Kind != sources.All }

func (f *filters) draw() {
	label, kind := text.Get("games.filters"), f.source.Chosen().Kind
	if count := f.active(); count > 0 {
		label += " (" + strconv.Itoa(count) + ")"
	}
	f.toggle.Set(label, false)
	controls.SetVisible(f.who, kind == sources.OnePlayer || kind == sources.Mine)
	controls.SetVisible(f.name, kind == sources.OnePlayer)
	help := f.helpFor(f.query())
	f.help.Set(help)
	controls.SetVisible(f.help, help != "" && f.ranges.Visible())
	controls.Arrange(f.top, f.who, f.content)
}

func (f *filters) helpFor(q library.Query) string {
	typed := func(field *controls.Field) bool { return strings.TrimSpace(field.Text) != "" }
	switch {
	case typed(f.from) && q.From == 0, typed(f.to) && q.To == 0:
		return text.Get("games.bad-date")
	case typed(f.minElo) && q.MinElo == 0, typed(f.maxElo) && q.MaxElo == 0:
		return text.Get("details.bad-rating")
	case q.MinElo == 0 && q.MaxElo == 0:
		return ""
	case q.Player.IsZero():
		return text.Get("explore.mean-rating")
	default:
		return text.Get("explore.opponent-rating")
	}
}
