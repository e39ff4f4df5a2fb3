package details

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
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

// editor is the dialog for an Edit.
type editor struct {
	Edit
	*form
	save *controls.Button
	// roles is nil for several games, and for a room, which is the player's whatever its names.
	roles *roleRow
	// mistakable is the player's name in this game if no other game has it, so that it may be a slip.
	mistakable string
}

// Show opens the dialog. It stays open until the change is stored.
func (e Edit) Show(window fyne.Window, session *app.Session) {
	d := &editor{Edit: e, form: newForm(window, session)}
	d.fill(e.Shared)
	switch {
	case len(e.Games) > 1:
		d.build(text.Count("details.title-several", len(e.Games)), d.submit, controls.NewParagraph(text.Get("details.several"), controls.Caption))
	case e.Games[0].Room != nil:
		d.build(text.Get("details.title"), d.submit)
	default:
		d.askRole(session)
		d.build(text.Get("details.title"), d.submit, d.roles.content)
	}
	for detail, field := range d.fields {
		controls.SetEnabled(field, e.editable(detail))
	}
	controls.SetVisible(d.resultRow, e.editable(library.Result))
	d.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, d.dialog.Close)
	d.save = d.dialog.AddButton(text.Get("action.save"), widget.HighImportance, d.submit)
	d.dialog.Fit()
	if len(e.Games) == 1 && e.editable(library.WhiteName) {
		d.dialog.Show(d.names[board.White])
	} else {
		d.dialog.Show(d.fields[library.Event])
	}
}

func (e Edit) editable(detail library.Detail) bool {
	return slices.ContainsFunc(e.Games, func(game library.GameSummary) bool { return detail.EditableIn(&game) })
}

// askRole keeps the player's side while their name is corrected.
func (d *editor) askRole(session *app.Session) {
	d.roles = newRoleRow(d.form, session)
	d.roles.followNames()
	name, games := d.roles.name(), session.Library
	if d.roles.former = d.roles.role; name == "" {
		return
	}
	session.Tasks.Go(func(ctx context.Context) func() {
		named, err := games.List(ctx, library.Query{Player: library.Named(name)})
		if err != nil || named.Len() > 1 {
			return nil
		}
		return func() { d.mistakable = name }
	})
}

func (d *editor) submit() {
	changed, valid := d.read(func(detail library.Detail) bool { return d.touched[detail] })
	switch {
	case !valid || d.save.Disabled() || d.roles != nil && !d.storeRole():
	case len(changed) == 0:
		d.dialog.Close()
	default:
		d.save.Disable()
		d.Save(changed, d.saved)
	}
}

func (d *editor) storeRole() bool {
	var former string
	if !library.Named(d.roles.name()).Has(d.mistakable) {
		former = d.mistakable
	}
	// A name that other games have stays the player's, so this game would go on counting.
	for _, side := range sides {
		name := d.names[side].Text
		if d.roles.role == neither && d.roles.session.Me().Has(name) && !library.Named(former).Has(name) {
			d.complain(text.Format("details.still-mine", text.Args{"Name": text.OneLine(name)}))
			return false
		}
	}
	return d.roles.store(former)
}

func (d *editor) saved(err error) {
	d.save.Enable()
	if err != nil {
		d.complain(text.Explain(err))
	} else if d.dialog.Shown() {
		d.dialog.Close()
	}
}
