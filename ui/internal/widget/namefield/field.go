// Package namefield is a text field that completes players' names from the library.
package namefield

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/library"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/widget/controls"
)

const mostSuggestions = 6

// Field suggests people as a name is typed. The arrow keys and Enter, or a click, pick one.
type Field struct {
	controls.Field
	// OnPicked, if set, is called once the field holds the picked person's name.
	OnPicked func(library.Person)
	// Exact marks the first suggestion at once, so that Enter picks it. Otherwise Enter keeps what was typed.
	Exact bool

	session *app.Session
	layer   *Layer
	search  task.Latest
	people  []library.Person
	// marked is an index in people, or -1.
	marked int
	// searching is true while people is out of date, and entered if Enter was pressed meanwhile.
	searching, entered bool
}

// New returns a field whose suggestions appear on a layer. It calls edited after each key.
func New(session *app.Session, layer *Layer, hint string, edited func()) *Field {
	f := &Field{session: session, layer: layer}
	f.Extend(f, hint, func() {
		f.suggest()
		edited()
	})
	return f
}

func (f *Field) suggest() {
	typed, games := f.Text, f.session.Library
	f.searching, f.entered = true, false
	f.session.Games.Read(&f.search, func(context.Context) func() {
		people, _ := games.Complete(typed, mostSuggestions) // Whatever uses the name reports a library that cannot be read.
		return func() { f.show(people) }
	})
}

func (f *Field) show(people []library.Person) {
	f.people, f.marked, f.searching = people, -1, false
	if f.Exact && len(people) > 0 {
		f.marked = 0
	}
	f.layer.show(f)
	if f.entered {
		f.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
}

func (f *Field) dismiss() {
	f.search.Cancel()
	f.people, f.searching, f.entered = nil, false, false
	if f.layer.field == f {
		f.layer.show(f)
	}
}

// Clear empties the field, and puts its suggestions away.
func (f *Field) Clear() {
	f.dismiss()
	f.Fill("")
}

func (f *Field) pick(person library.Person) {
	f.dismiss()
	f.Fill(person.Name)
	f.CursorColumn = len([]rune(person.Name))
	f.Refresh()
	if f.OnPicked != nil {
		f.OnPicked(person)
	}
}

// FocusGained implements fyne.Focusable. It has the names read before the first key, which takes a second in a large library.
func (f *Field) FocusGained() {
	f.Field.FocusGained()
	games := f.session.Library
	f.session.Games.Read(&f.search, func(context.Context) func() {
		_, _ = games.Complete("", 0) // As in suggest.
		return nil
	})
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.dismiss()
	f.Field.FocusLost()
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	enter := slices.Contains([]fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter}, event.Name)
	switch key, open := event.Name, len(f.people) > 0; {
	case enter && f.Exact && f.searching:
		f.entered = true
	case enter && open && f.marked >= 0:
		f.pick(f.people[f.marked])
	case key == fyne.KeyDown && open:
		f.marked = min(f.marked+1, len(f.people)-1)
		f.layer.show(f)
	case key == fyne.KeyUp && open:
		f.marked = max(f.marked-1, 0)
		f.layer.show(f)
	case key == fyne.KeyEscape && open:
		f.dismiss()
	case enter:
		f.dismiss()
		f.Field.TypedKey(event)
	default:
		f.Field.TypedKey(event)
	}
}
