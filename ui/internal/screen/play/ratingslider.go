package play

import (
	"fyne.io/fyne/v2"

	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// ratingSlider picks any rating, with the levels as its stops.
type ratingSlider struct {
	content *fyne.Container
	slider  *controls.Slider
	value   *controls.Text
}

func newRatingSlider(picked func(record.Rating)) *ratingSlider {
	const step, valueWidth = 10, 34
	r := &ratingSlider{value: controls.NewLine("", controls.Body)}
	scale := controls.Scale{Least: int(record.MinRating), Most: int(record.MaxRating), Step: step}
	for level := range record.TopLevel {
		scale.Stops = append(scale.Stops, int((level + 1).Rating()))
	}
	r.slider = controls.NewSlider(scale,
		func(value int) { r.value.Set(record.Rating(value).String()) }, func(value int) { picked(record.Rating(value)) })
	r.content = controls.Labelled(text.Get("options.rating"), controls.Row(theme.Gap/2, r.slider, r.slider, controls.Wide(valueWidth, r.value)))
	return r
}

func (r *ratingSlider) show(rating record.Rating) { r.slider.Set(int(rating.Playable())) }
