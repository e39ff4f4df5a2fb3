package train

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/review"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// trendGames is how many games each point of the chart's line averages.
const trendGames = 5

// chart has a dot for each game's accuracy, oldest first, and a line for their trend.
type chart struct {
	widget.BaseWidget
	games []review.Accuracy
}

func newChart(games []review.Accuracy) *chart {
	c := &chart{games: games}
	c.ExtendBaseWidget(c)
	return c
}

// trend averages each game with those just before it.
func trend(games []review.Accuracy) []review.Accuracy {
	means := make([]review.Accuracy, len(games))
	for last := range games {
		recent := games[max(0, last+1-trendGames) : last+1]
		for _, accuracy := range recent {
			means[last] += accuracy / review.Accuracy(len(recent))
		}
	}
	return means
}

// floorOf is the bottom of the scale: a multiple of 20 below every game, so that the middle label is round too.
func floorOf(games []review.Accuracy) review.Accuracy {
	const step, highest = 20, 80
	return min(highest, review.Accuracy(step*math.Floor(float64(slices.Min(games))/step)))
}

func (c *chart) CreateRenderer() fyne.WidgetRenderer { return &chartRenderer{chart: c} }

type chartRenderer struct {
	chart   *chart
	objects []fyne.CanvasObject
}

func (*chartRenderer) Destroy()                       {}
func (r *chartRenderer) Objects() []fyne.CanvasObject { return r.objects }

// MinSize grows with the width, so that a wide chart does not look flat.
func (r *chartRenderer) MinSize() fyne.Size { return fyne.NewSize(0, max(130, r.chart.Size().Width/4)) }

func (r *chartRenderer) Refresh() {
	r.Layout(r.chart.Size())
	canvas.Refresh(r.chart)
}

func (r *chartRenderer) Layout(size fyne.Size) {
	const scaleWidth, edge = 38, 8
	games := r.chart.games
	floor := floorOf(games)
	height := func(accuracy review.Accuracy) float32 {
		return edge + (size.Height-2*edge)*float32(100-accuracy)/float32(100-floor)
	}
	point := func(game int, accuracy review.Accuracy) fyne.Position {
		return fyne.NewPos(scaleWidth+(size.Width-scaleWidth)*(float32(game)+0.5)/float32(len(games)), height(accuracy))
	}
	r.objects = nil
	for _, level := range []review.Accuracy{floor, (floor + 100) / 2, 100} {
		y := height(level)
		r.line(fyne.NewPos(scaleWidth, y), fyne.NewPos(size.Width, y), theme.Color(fynetheme.ColorNameSeparator), 1)
		label := &canvas.Text{
			Text: strconv.Itoa(int(level)) + "%", Color: theme.Color(theme.Muted),
			TextSize: fynetheme.CaptionTextSize(), Alignment: fyne.TextAlignTrailing,
		}
		controls.Place(label, 0, y-edge, scaleWidth-theme.Gap, 2*edge)
		r.objects = append(r.objects, label)
	}
	for game, accuracy := range games {
		r.dot(point(game, accuracy))
	}
	means := trend(games)
	for game := 1; game < len(means); game++ {
		r.line(point(game-1, means[game-1]), point(game, means[game]), theme.Color(theme.AccentText), 2)
	}
}

func (r *chartRenderer) line(from, to fyne.Position, stroke color.Color, width float32) {
	r.objects = append(r.objects, &canvas.Line{Position1: from, Position2: to, StrokeColor: stroke, StrokeWidth: width})
}

func (r *chartRenderer) dot(centre fyne.Position) {
	const radius = 3
	dot := canvas.NewCircle(theme.Color(theme.Muted))
	controls.Place(dot, centre.X-radius, centre.Y-radius, 2*radius, 2*radius)
	r.objects = append(r.objects, dot)
}
