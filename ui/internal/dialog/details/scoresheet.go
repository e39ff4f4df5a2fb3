package details

import (
	"strings"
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

// role is the part that the player had in a game. The first two are the values of board.Color.
type role int

const (
	asWhite role = iota
	asBlack
	neither
	undecided
)

// scoresheet is the dialog for a new game.
type scoresheet struct {
	*form
	session *app.Session
	created func(library.GameRef)

	role role
	// chosen is set once the player has pressed a role. Until then it follows the names.
	chosen bool
	roles  *controls.Segments
	enter  *controls.Button
}

// NewGame asks for the details of a game that was played elsewhere, and stores it so that its moves can be entered.
func NewGame(window fyne.Window, session *app.Session, created func(library.GameRef)) {
	s := &scoresheet{form: newForm(window, session), session: session, created: created, role: undecided}
	s.onName = s.followNames
	s.roles = controls.NewSegments([]string{text.Side(board.White), text.Side(board.Black), text.Get("details.neither")}, s.rolePressed)
	s.build(text.Get("details.new-title"), s.submit, controls.Labelled(text.Get("details.i-played"), s.roles))
	s.fields[library.PlayedOn].Fill(time.Now().Format(time.DateOnly))
	s.setResult(record.Unfinished)
	s.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, s.dialog.Close)
	s.enter = s.dialog.AddButton(text.Get("details.enter-moves"), widget.HighImportance, s.submit)
	s.dialog.Show(s.names[board.White])
}

func (s *scoresheet) setRole(now role) {
	s.role = now
	s.roles.Choose(int(now))
}

func (s *scoresheet) followNames() {
	if s.chosen {
		return
	}
	s.setRole(undecided)
	for _, side := range sides {
		if s.session.Me().Has(s.names[side].Text) {
			s.setRole(role(side))
		}
	}
}

// rolePressed fills in the player's name where that is known and still missing.
func (s *scoresheet) rolePressed(index int) {
	s.chosen = true
	s.setRole(role(index))
	s.complain("")
	if s.role == neither {
		return
	}
	mine, theirs := s.names[s.role], s.names[board.Color(s.role).Other()]
	known, _, _ := strings.Cut(strings.TrimSpace(s.session.Settings.Current().OwnNames), "\n")
	if mine.Text == "" {
		if theirs.Text == known {
			theirs.Fill("")
		}
		mine.Fill(known)
	}
}

func (s *scoresheet) submit() {
	details, valid := s.read(func(library.Detail) bool { return true })
	if !valid || s.enter.Disabled() {
		return
	}
	var ownName string
	switch s.role {
	case undecided:
		s.complain(text.Get("details.which-side"))
		return
	case asWhite, asBlack:
		if ownName = details[library.NameDetail(board.Color(s.role))]; library.Named(ownName).IsZero() {
			s.complain(text.Get("details.own-name"))
			s.window.Canvas().Focus(s.names[s.role])
			return
		}
	case neither:
	}
	if ownName != "" {
		if err := s.session.AddOwnName(ownName); err != nil {
			s.complain(text.Explain(err))
			return
		}
	}
	s.enter.Disable()
	s.session.Games.AddGame(details, s.stored)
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
