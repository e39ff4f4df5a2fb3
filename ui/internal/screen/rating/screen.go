// Package rating is the screen with the player's own rating and its graph.
package rating

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/core/settings"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/ratinggraph"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Rating, Parent: screen.Play, Transient: true,
	New: func(env *screen.Env) screen.Screen { return &Screen{Env: env} },
}

// Screen shows the rating.
type Screen struct {
	screen.Base
	*screen.Env

	column, graph         *fyne.Container
	figure, basis, legend *controls.Text
	notice                *controls.Notice
}

// Build implements screen.Screen.
func (s *Screen) Build(context.Context) fyne.CanvasObject {
	const widest = 860
	s.figure, s.basis = controls.NewLine("", controls.Headline), controls.NewParagraph("", controls.Body)
	s.graph, s.legend, s.notice = container.NewStack(), controls.NewParagraph(text.Get("rating.legend"), controls.Caption), controls.NewNotice()
	gap := layout.NewSpacer()
	s.column = controls.Column(theme.Margin, s.graph,
		controls.Column(2, nil, controls.NewLine(s.Headline(), controls.Caption), s.figure, s.basis),
		s.graph, s.legend, controls.NewParagraph(text.Get("rating.counts"), controls.Caption), s.notice,
		controls.Row(theme.Gap, gap, gap,
			controls.NewButton(text.Get("rating.back"), s.Router.Back), controls.NewMainButton(text.Get("rating.match"), s.match)))
	return controls.Page(widest, controls.NewPanel(s.column), nil)
}

// Enter implements screen.Screen.
func (s *Screen) Enter(ctx context.Context, _ screen.Route) error {
	s.GamesChanged.Subscribe(ctx, s.draw)
	s.draw()
	return nil
}

// Headline implements screen.Screen.
func (*Screen) Headline() string { return text.Get("rating.title") }

// TypedKey leaves with Escape.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		s.Router.Back()
	}
}

func (s *Screen) draw() {
	history, own := s.Ratings(), s.OwnRating()
	figure, basis := text.Get("rating.none"), ""
	s.graph.Objects = []fyne.CanvasObject{controls.Column(0, nil, controls.NewParagraph(text.Get("rating.empty"), controls.Quiet))}
	if len(history.Games) > 0 {
		figure, basis = text.OwnRating(own), text.Count("rating.games", len(history.Games))
		if own.Provisional() {
			basis += " " + text.Get("rating.provisional")
		}
		s.graph.Objects = []fyne.CanvasObject{ratinggraph.New(history)}
	}
	s.figure.Set(figure)
	s.basis.Set(basis)
	controls.SetVisible(s.basis, basis != "")
	controls.SetVisible(s.legend, basis != "")
	s.notice.SetMessage(controls.Complaint(history.Err))
	controls.Arrange(s.column, s.graph)
}

// match chooses the opponent for the next Start, and shows that choice.
func (s *Screen) match() {
	err := s.Settings.Update(func(chosen *settings.Settings) { chosen.Opponent.ChooseMatch() })
	s.Router.Go(screen.NextGame{})
	s.Report(err)
}
