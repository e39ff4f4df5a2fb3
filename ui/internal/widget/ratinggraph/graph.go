// Package ratinggraph draws how the player's rating has gone.
package ratinggraph

import (
	"time"

	"fyne.io/fyne/v2"

	"rookery/ui/internal/app"
	"rookery/ui/internal/widget/chart"
)

// New draws a history of one game or more, from the estimate before the first.
func New(history *app.RatingHistory) fyne.CanvasObject {
	first := history.Games[0].Before
	estimates := []chart.Estimate{{Value: int(first.Rating()), Margin: int(first.Margin())}}
	for _, game := range history.Games {
		estimates = append(estimates, chart.Estimate{Value: int(game.After.Rating()), Margin: int(game.After.Margin()), Label: game.At.Format(time.DateOnly)})
	}
	return chart.NewBand(estimates)
}
