package insights

import (
	"fyne.io/fyne/v2"

	"rookery/core/insight"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/chart"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/ratinggraph"
)

func (s *Screen) newTrend(report *insight.Report) fyne.CanvasObject {
	const choiceWidth = 170
	var choice *controls.Segments
	content := controls.Column(theme.Gap, nil)
	fill := func() {
		if s.page.accuracyTrend {
			choice.Choose(1)
			content.Objects = s.trendOf(report.AccuracyTrend, "insights.needs-evaluations", func(games insight.Group) insight.Points {
				mean, _ := games.Accuracy()
				return insight.Points(mean / 100)
			})
		} else {
			choice.Choose(0)
			content.Objects = s.trendOf(report.ScoreTrend, "insights.no-dates", insight.Group.Score)
		}
	}
	choice = controls.NewSegments([]string{text.Get("insights.score"), text.Get("review.accuracy")}, func(index int) {
		s.page.accuracyTrend = index == 1
		fill()
		controls.Arrange(content)
		s.arrange()
	})
	fill()
	title := newTitle(text.Get("insights.trend"))
	return newCard(controls.Row(theme.Gap, title, title, controls.Wide(choiceWidth, choice)), content)
}

func (s *Screen) trendOf(runs []insight.Group, empty text.Key, measure func(insight.Group) insight.Points) []fyne.CanvasObject {
	if len(runs) == 0 {
		return []fyne.CanvasObject{controls.NewParagraph(text.Get(empty), controls.Quiet)}
	}
	var points []chart.Point
	for _, games := range runs {
		_, last := games.Dates()
		points = append(points, chart.Point{Percent: percentOf(measure(games)), Label: last.String(), Pressed: s.opener(dateRange(games), games)})
	}
	legend := countOrTooFew(runs[0], text.Count("insights.trend-legend", len(runs[0])))
	return []fyne.CanvasObject{chart.NewTrend(points), controls.NewParagraph(legend, controls.Caption)}
}

// newRating leads to the player's rating, which no filter changes.
func (s *Screen) newRating() fyne.CanvasObject {
	title := newTitle(text.Format("rating.link", text.Args{"Rating": text.OwnRating(s.OwnRating())}))
	more := controls.NewLink(text.Get("rating.more"), func() { s.Router.Go(screen.Rating) })
	return newCard(controls.Row(theme.Gap, title, title, more), ratinggraph.New(s.Ratings()))
}
