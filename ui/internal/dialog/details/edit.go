package details

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/library"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Edit is a request to edit the details of some games.
type Edit struct {
	Games []library.GameSummary
	// Shared has the details that are the same in all the games.
	Shared library.Details
	// Save stores the details that the player has changed, and says how that went.
	Save func(changed library.Details, done func(error))
}

// Show opens the dialog. It stays open until the change is stored.
func (e Edit) Show(window fyne.Window, session *app.Session) {
	f := newForm(window, session)
	var save *controls.Button
	submit := func() {
		changed, valid := f.read(func(detail library.Detail) bool { return f.touched[detail] })
		switch {
		case !valid || save.Disabled():
		case len(changed) == 0:
			f.dialog.Close()
		default:
			save.Disable()
			e.Save(changed, func(err error) {
				save.Enable()
				if err != nil {
					f.complain(text.Explain(err))
				} else if f.dialog.Shown() {
					f.dialog.Close()
				}
			})
		}
	}
	title, help := text.Get("details.title"), controls.NewParagraph(text.Get("details.several"), controls.Caption)
	if len(e.Games) > 1 {
		title = text.Count("details.title-several", len(e.Games))
	}
	controls.SetVisible(help, len(e.Games) > 1)
	f.build(title, submit, help)
	f.fill(e.Shared)
	for detail, field := range f.fields {
		controls.SetEnabled(field, e.editable(detail))
	}
	controls.SetVisible(f.resultRow, e.editable(library.Result))
	f.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, f.dialog.Close)
	save = f.dialog.AddButton(text.Get("details.save"), widget.HighImportance, submit)
	f.dialog.Fit()
	if len(e.Games) == 1 && e.editable(library.WhiteName) {
		f.dialog.Show(f.names[0])
	} else {
		f.dialog.Show(f.fields[library.Event])
	}
}

func (e Edit) editable(detail library.Detail) bool {
	return slices.ContainsFunc(e.Games, func(game library.GameSummary) bool { return detail.EditableIn(&game) })
}
