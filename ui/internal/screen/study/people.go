package study

import (
	"fyne.io/fyne/v2"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/ui/internal/text"
)

// peopleRating is the rating chosen, or else the player's own, or else a middling one.
func (s *Screen) peopleRating() record.Rating {
	if chosen := s.Settings.Current().PeopleRating; chosen != 0 {
		return chosen
	}
	if own := s.OwnRating(); own.Rated() {
		return own.Match()
	}
	return review.RatingFor()
}

func (s *Screen) ratingMenu() *fyne.Menu {
	const step = 200
	offer := func(label string, rating record.Rating) *fyne.MenuItem {
		return &fyne.MenuItem{
			Label: label, Checked: rating == s.Settings.Current().PeopleRating,
			Action: func() { s.changeSettings(func(chosen *settings.Settings) { chosen.PeopleRating = rating }) },
		}
	}
	own := offer(text.Get("analysis.people-own"), 0)
	own.Disabled = !s.OwnRating().Rated()
	own.Checked = own.Checked && !own.Disabled
	menu := fyne.NewMenu("", own)
	for rating := record.MinRating; rating <= record.MaxRating; rating += step {
		menu.Items = append(menu.Items, offer(text.Format("analysis.people-rated", text.Args{"Rating": rating.String()}), rating))
	}
	return menu
}
