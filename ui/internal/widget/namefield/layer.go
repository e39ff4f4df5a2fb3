package namefield

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/library"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Layer draws a field's suggestions over whatever follows the field. A pop-up would take the keyboard from it.
type Layer struct {
	content *fyne.Container
	field   *Field
}

// NewLayer returns a layer that any number of fields may share.
func NewLayer() *Layer { return &Layer{content: container.NewWithoutLayout()} }

// Content goes on top of the form that holds the fields, as in a Stack.
func (l *Layer) Content() fyne.CanvasObject {
	return controls.Custom(fyne.Size{}, func(fyne.Size) { l.place() }, l.content)
}

// Over puts the layer on top of a form.
func (l *Layer) Over(form fyne.CanvasObject) *fyne.Container {
	return container.NewStack(form, l.Content())
}

func (l *Layer) show(f *Field) {
	l.field, l.content.Objects = f, nil
	if len(f.people) > 0 {
		rows := controls.Column(0, nil)
		for i, person := range f.people {
			row := newSuggestion(person, func() { f.pick(person) })
			row.SetSelected(i == f.marked)
			rows.Add(row)
		}
		list := controls.NewSurface(fynetheme.ColorNameOverlayBackground, controls.Inset(2, 2, rows))
		l.content.Add(controls.NewSurface(fynetheme.ColorNameInputBorder, controls.Inset(1, 1, list)))
		l.place()
	}
	l.content.Refresh()
}

func (l *Layer) place() {
	if len(l.content.Objects) == 0 {
		return
	}
	const narrowest = 260
	list, driver := l.content.Objects[0], fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(l.field).Subtract(driver.AbsolutePositionForObject(l.content))
	controls.Place(list, at.X, at.Y+l.field.Size().Height+2, max(narrowest, l.field.Size().Width), list.MinSize().Height)
}

func newSuggestion(person library.Person, pick func()) *controls.Pressable {
	name := controls.NewLine(text.OneLine(person.Name), controls.Body)
	facts := controls.NewText(text.Join(person.Elo.String(), text.Count("games.count", person.Games)), controls.Caption)
	row := controls.NewPressable(controls.Inset(theme.Gap, 4, controls.Row(theme.Gap, name, name, facts)), pick)
	row.SkipTab = true
	return row
}
