package details

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// scoresheet is the dialog for a new game.
type scoresheet struct {
	*form
	session *app.Session
	created func(library.GameRef)
	roles   *roleRow
	enter   *controls.Button
}

// NewGame asks for the details of a game that was played elsewhere, and stores it so that its moves can be entered.
func NewGame(window fyne.Window, session *app.Session, created func(library.GameRef)) {
	s := &scoresheet{form: newForm(window, session), session: session, created: created}
	s.roles = newRoleRow(s.form, session)
	s.build(text.Get("details.new-title"), s.submit, s.roles.content)
	s.fields[library.PlayedOn].Fill(time.Now().Format(time.DateOnly))
	s.setResult(record.Unfinished)
	s.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, s.dialog.Close)
	s.enter = s.dialog.AddButton(text.Get("details.enter-moves"), widget.HighImportance, s.submit)
	s.dialog.Show(s.names[board.White])
}

func (s *scoresheet) submit() {
	details, valid := s.read(func(library.Detail) bool { return true })
	switch {
	case !valid || s.enter.Disabled():
	case s.roles.role == undecided:
		s.complain(text.Get("details.which-side"))
	case s.roles.store(""):
		s.enter.Disable()
		s.session.Games.AddGame(details, s.stored)
	}
}

// stored keeps the dialog open after a failure, so that nothing has to be typed again.
func (s *scoresheet) stored(game library.GameRef, err error) {
	s.enter.Enable()
	if err != nil {
		s.complain(text.Explain(err))
		return
	}
	if s.dialog.Shown() {
		s.dialog.Close()
		s.created(game)
	}
}
