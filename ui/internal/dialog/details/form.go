// Package details has the dialogs in which a game's players, event, date and result are entered and edited.
package details

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/namefield"
)

const width, shortField = 500, 118

var (
	sides   = []board.Color{board.White, board.Black}
	results = []record.Result{record.WhiteWon, record.Drawn, record.BlackWon, record.Unfinished}
	// typedDetails have a text field each, in this order.
	typedDetails = []library.Detail{
		library.WhiteName, library.WhiteElo, library.BlackName, library.BlackElo, library.Event, library.Round, library.PlayedOn, library.Site,
	}
	hints = map[library.Detail]text.Key{
		library.WhiteName: "details.white", library.BlackName: "details.black", library.WhiteElo: "details.rating", library.BlackElo: "details.rating",
		library.Event: "details.event-hint", library.Round: "details.round", library.Site: "details.site-hint", library.PlayedOn: "details.date",
	}
)

// form is the fields that both dialogs have.
type form struct {
	window fyne.Window
	dialog *controls.Dialog
	// touched has the details that the player has edited.
	touched map[library.Detail]bool
	// onName is called after each change of a name.
	onName func()

	layer     *namefield.Layer
	names     [2]*namefield.Field
	fields    map[library.Detail]*controls.Field
	result    record.Result
	segments  *controls.Segments
	resultRow *fyne.Container
	notice    *controls.Notice
}

func newForm(window fyne.Window, session *app.Session) *form {
	f := &form{
		window: window, touched: map[library.Detail]bool{}, onName: func() {},
		layer: namefield.NewLayer(), fields: map[library.Detail]*controls.Field{}, notice: controls.NewNotice(),
	}
	for _, side := range sides {
		detail := library.NameDetail(side)
		f.names[side] = namefield.New(session, f.layer, text.Get(hints[detail]), func() {
			f.touch(detail)
			f.onName()
		})
		f.names[side].OnPicked = func(person library.Person) { f.picked(side, person) }
		f.fields[detail] = &f.names[side].Field
	}
	for _, detail := range typedDetails {
		if f.fields[detail] == nil {
			f.fields[detail] = controls.NewField(text.Get(hints[detail]), func() { f.touch(detail) })
		}
	}
	var names []string
	for _, result := range results[:len(results)-1] {
		names = append(names, text.ShortResult(result))
	}
	f.segments = controls.NewSegments(append(names, text.Get("games.unfinished")), func(index int) {
		f.setResult(results[index])
		f.touch(library.Result)
	})
	f.resultRow = controls.Labelled(text.Get("details.result"), f.segments)
	return f
}

// build makes the dialog, with more rows below the result. Enter in any field submits it.
func (f *form) build(title string, submit func(), more ...fyne.CanvasObject) {
	row := func(label string, long fyne.CanvasObject, short library.Detail) fyne.CanvasObject {
		return controls.Labelled(label, controls.Row(theme.Gap, long, long, controls.Wide(shortField, f.fields[short])))
	}
	site := f.fields[library.Site]
	rows := slices.Concat([]fyne.CanvasObject{
		row(text.Side(board.White), f.names[board.White], library.WhiteElo),
		row(text.Side(board.Black), f.names[board.Black], library.BlackElo),
		row(text.Get("details.event"), f.fields[library.Event], library.Round),
		controls.Labelled(text.Get("details.day"), controls.Row(theme.Gap, site, controls.Wide(shortField, f.fields[library.PlayedOn]), site)),
		f.resultRow,
	}, more, []fyne.CanvasObject{f.notice})
	for _, field := range f.fields {
		field.OnSubmitted = func(string) { submit() }
	}
	f.dialog = controls.NewDialog(f.window, title, width, controls.Column(theme.Gap, nil, rows...))
	f.dialog.AddLayer(f.layer.Content())
}

func (f *form) touch(detail library.Detail) {
	f.touched[detail] = true
	if f.notice.Visible() {
		f.complain("")
	}
}

// picked offers the person's latest rating, but replaces none.
func (f *form) picked(side board.Color, person library.Person) {
	f.touch(library.NameDetail(side))
	if rating := f.fields[library.EloDetail(side)]; rating.Text == "" && person.Elo != 0 && rating.PlaceHolder == text.Get("details.rating") {
		rating.SetText(person.Elo.String())
	}
	f.onName()
}

func (f *form) setResult(result record.Result) {
	f.result = result
	f.segments.Choose(slices.Index(results, result))
}

// fill marks the details that are absent as differing between the games.
func (f *form) fill(details library.Details) {
	for detail, field := range f.fields {
		value, shared := details[detail]
		if date := library.ParseDate(value); detail == library.PlayedOn {
			value = cmp.Or(date.String(), value)
		}
		field.Fill(text.OneLine(value))
		field.CursorColumn = len([]rune(field.Text))
		if !shared {
			field.SetPlaceHolder(text.Format("details.differs", text.Args{"Detail": text.Get(labelOf(detail))}))
		}
	}
	if result, shared := details[library.Result]; shared {
		f.setResult(record.ParseResult(result))
	}
}

func labelOf(detail library.Detail) text.Key {
	switch detail {
	case library.WhiteName, library.BlackName:
		return "details.name"
	case library.Event:
		return "details.event"
	case library.Site:
		return "details.site"
	case library.PlayedOn:
		return "details.day"
	default:
		return hints[detail]
	}
}

// read returns the details that wanted picks. If one cannot be read, it says so and reports false.
func (f *form) read(wanted func(library.Detail) bool) (library.Details, bool) {
	details := library.Details{}
	for _, detail := range typedDetails {
		if !wanted(detail) {
			continue
		}
		value, err := detail.Parse(f.fields[detail].Text)
		if err != nil {
			f.complain(text.Explain(err))
			f.window.Canvas().Focus(f.fields[detail])
			return nil, false
		}
		details[detail] = value
	}
	if wanted(library.Result) {
		details[library.Result] = strings.TrimPrefix(f.result.String(), record.Unfinished.String())
	}
	return details, true
}

func (f *form) complain(words string) {
	f.notice.SetMessage(controls.Message{Text: words, Problem: words != ""})
	f.dialog.Fit()
}
