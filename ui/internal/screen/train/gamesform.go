package train

import (
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// gamesForm says which games are the player's, and has them reviewed.
type gamesForm struct {
	parent       *Screen
	content      *fyne.Container
	names        *controls.Field
	found, games *controls.Text
	review       *controls.Button
	// edited is true while the names differ from those that are stored.
	edited bool
}

func newGamesForm(s *Screen) *gamesForm {
	f := &gamesForm{parent: s, found: controls.NewParagraph("", controls.Caption), games: controls.NewParagraph("", controls.Body)}
	f.names = controls.NewField(text.Get("train.names-hint"), func() {
		f.edited = true
		f.saveNames()
		s.reload()
	})
	f.names.MultiLine, f.names.OnFocusLost = true, f.saveNames // One name on each line, since names hold commas.
	f.names.SetMinRowsVisible(2)
	f.review = controls.NewButton("", func() {
		s.unfocus()
		s.ReviewAll(s.overview.Mistakes.Unreviewed)
		s.draw()
	})
	// What the names change comes below them, so that the field stays still while it is typed in.
	f.content = controls.Column(theme.Margin, nil,
		controls.Column(4, nil, heading("train.names"), f.names, f.found), controls.Row(theme.Gap, f.games, f.games, f.review))
	return f
}

// fillNames shows the stored names, which another screen may have changed.
func (f *gamesForm) fillNames() {
	if !f.edited {
		f.names.Fill(f.parent.Settings.Current().OwnNames)
	}
}

func (f *gamesForm) saveNames() {
	if !f.edited {
		return
	}
	s := f.parent
	err := s.Settings.Update(func(chosen *settings.Settings) { chosen.OwnNames = f.names.Text })
	f.edited = err != nil
	if f.edited && s.active {
		s.actionErr = err
		s.pages.draw()
	}
}

func (f *gamesForm) draw() {
	if f.parent.overview == nil {
		return
	}
	overview, reviewing := &f.parent.overview.Mistakes, f.parent.ReviewingAll()
	waiting := len(overview.Unreviewed)
	switch {
	case overview.Games == 0:
		f.games.Set(text.Get("train.no-games"))
	case waiting == 0:
		f.games.Set(text.Get("train.all-reviewed"))
	default:
		f.games.Set(text.Count("train.unreviewed", waiting))
	}
	switch {
	case strings.TrimSpace(f.names.Text) == "":
		f.found.Set(text.Get("train.names-help"))
	case overview.Imported == 0:
		f.found.Set(text.Get("train.names-unknown"))
	default:
		f.found.Set(text.Count("train.names-found", overview.Imported))
	}
	if reviewing {
		f.review.Set(text.Get("train.reviewing"), false)
	} else {
		f.review.Set(text.Count("train.review", waiting), len(overview.Deck.Due) == 0)
	}
	controls.SetEnabled(f.review, !reviewing)
	controls.SetVisible(f.review, waiting > 0)
	f.content.Refresh()
}
