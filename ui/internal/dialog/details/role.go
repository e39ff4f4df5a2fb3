package details

import (
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/settings"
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

// roleRow asks which side was the player's. A game is theirs by its names, so the answer changes their names.
type roleRow struct {
	form    *form
	session *app.Session
	role    role
	// chosen is set once the player has pressed a role. Until then it follows the names, or else is the former one.
	chosen   bool
	former   role
	segments *controls.Segments
	content  fyne.CanvasObject
}

func newRoleRow(f *form, session *app.Session) *roleRow {
	r := &roleRow{form: f, session: session, role: undecided, former: undecided}
	r.segments = controls.NewSegments([]string{text.Side(board.White), text.Side(board.Black), text.Get("details.neither")}, r.pressed)
	r.content = controls.Labelled(text.Get("details.i-played"), r.segments)
	f.onName = r.followNames
	return r
}

func (r *roleRow) set(now role) {
	r.role = now
	r.segments.Choose(int(now))
}

func (r *roleRow) followNames() {
	if r.chosen {
		return
	}
	r.set(r.former)
	for _, side := range sides {
		if r.session.Me().Has(r.form.names[side].Text) {
			r.set(role(side))
		}
	}
}

// pressed fills in the player's name where that is known and still missing.
func (r *roleRow) pressed(index int) {
	r.chosen = true
	r.set(role(index))
	r.form.complain("")
	if r.role == neither {
		return
	}
	mine, theirs := r.form.names[r.role], r.form.names[board.Color(r.role).Other()]
	known, _, _ := strings.Cut(strings.TrimSpace(r.session.Settings.Current().OwnNames), "\n")
	if mine.Text == "" && known != "" {
		if theirs.Text == known {
			theirs.SetText("")
		}
		mine.Fill(known)
		r.form.touch(library.NameDetail(board.Color(r.role)))
	}
}

// name is the player's in the form, or empty if they had neither side.
func (r *roleRow) name() string {
	if r.role >= neither {
		return ""
	}
	return strings.Join(strings.Fields(r.form.names[r.role].Text), " ")
}

// store makes the name one of the player's, in place of a former one unless that is empty. Otherwise it says why not.
func (r *roleRow) store(former string) bool {
	name := r.name()
	if r.role < neither && library.Named(name).IsZero() {
		r.form.complain(text.Get("details.own-name"))
		r.form.window.Canvas().Focus(r.form.names[r.role])
		return false
	}
	var err error
	if former != "" {
		err = r.session.Settings.Update(func(chosen *settings.Settings) { chosen.SetOwnName(former, false) })
	}
	if err == nil && name != "" {
		err = r.session.AddOwnName(name)
	}
	if err != nil {
		r.form.complain(text.Explain(err))
	}
	return err == nil
}
