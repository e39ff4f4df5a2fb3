package insights

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/core/library"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

var sideChoices = []struct {
	name  text.Key
	sides []board.Color
}{{"insights.both-colours", nil}, {"insights.as-white", []board.Color{board.White}}, {"insights.as-black", []board.Color{board.Black}}}

var periodChoices = []struct {
	name   text.Key
	months int
}{{"insights.any-date", 0}, {"insights.last-month", 1}, {"insights.last-quarter", 3}, {"insights.last-year", 12}, {"insights.last-five-years", 60}}

// filters narrow the player's games. The zero value narrows nothing.
type filters struct {
	// side and period are indexes of their choices.
	side, period int
	speed        insight.Speed
	// minElo and maxElo are as typed.
	minElo, maxElo string
	expanded       bool
}

func (f filters) query(now time.Time) library.Query {
	query := library.Query{Sides: sideChoices[f.side].sides}
	query.MinElo, query.MaxElo = f.ratings()
	if months := periodChoices[f.period].months; months > 0 {
		query.From = library.ParseDate(now.AddDate(0, -months, 0).Format(time.DateOnly))
	}
	return query
}

func (f filters) ratings() (low, high library.Elo) {
	low, _ = library.ParseElo(f.minElo) // The form points out a rating that cannot be read.
	high, _ = library.ParseElo(f.maxElo)
	return low, high
}

func (f filters) hasBadRating() bool {
	low, high := f.ratings()
	return low == 0 && strings.TrimSpace(f.minElo) != "" || high == 0 && strings.TrimSpace(f.maxElo) != ""
}

// active counts the filters in force.
func (f filters) active() int {
	low, high := f.ratings()
	set := []bool{f.side != 0, f.period != 0, f.speed != insight.UnknownSpeed, low != 0 || high != 0}
	return len(slices.DeleteFunc(set, func(isSet bool) bool { return !isSet }))
}

// describe words the filters in force, for the title of a list.
func (f filters) describe() string {
	var facts []string
	if f.side != 0 {
		facts = append(facts, text.Get(sideChoices[f.side].name))
	}
	if f.period != 0 {
		facts = append(facts, text.Get(periodChoices[f.period].name))
	}
	if f.speed != insight.UnknownSpeed {
		facts = append(facts, speedName(f.speed))
	}
	if low, high := f.ratings(); low != 0 || high != 0 {
		facts = append(facts, text.Format("insights.opponents-rated", text.Args{"Range": low.String() + "–" + high.String()}))
	}
	return text.Join(facts...)
}

type filterForm struct {
	content             *fyne.Container
	side, period, speed *controls.Select
	minElo, maxElo      *controls.Field
	badRating           *controls.Text
}

func newFilterForm(s *Screen) *filterForm {
	f := &filterForm{badRating: controls.NewParagraph(text.Get("details.bad-rating"), controls.Caption)}
	changed := func() {
		s.page.filters = filters{
			f.side.SelectedIndex(), f.period.SelectedIndex(), insight.Speed(f.speed.SelectedIndex()), f.minElo.Text, f.maxElo.Text, true,
		}
		s.filtersChanged()
	}
	var sides, periods, speeds []string
	for _, choice := range sideChoices {
		sides = append(sides, text.Get(choice.name))
	}
	for _, choice := range periodChoices {
		periods = append(periods, text.Get(choice.name))
	}
	for speed := range insight.Untimed + 1 {
		speeds = append(speeds, speedName(speed))
	}
	picked := func(int) { changed() }
	f.side, f.period, f.speed = controls.NewSelect(sides, picked), controls.NewSelect(periods, picked), controls.NewSelect(speeds, picked)
	f.minElo, f.maxElo = controls.NewField(text.Get("insights.min-elo"), changed), controls.NewField(text.Get("insights.max-elo"), changed)
	labelled := func(label text.Key, field fyne.CanvasObject) fyne.CanvasObject {
		return controls.Column(2, nil, controls.NewLine(text.Get(label), controls.Caption), field)
	}
	f.content = controls.Column(theme.Gap, nil, container.NewGridWithRows(1,
		labelled("insights.colour", f.side), labelled("insights.opponent-rating", container.NewGridWithRows(1, f.minElo, f.maxElo)),
		labelled("insights.speed", f.speed), labelled("insights.period", f.period)), f.badRating)
	return f
}

func (f *filterForm) fill(chosen filters) {
	f.side.Choose(chosen.side)
	f.period.Choose(chosen.period)
	f.speed.Choose(int(chosen.speed))
	f.minElo.Fill(chosen.minElo)
	f.maxElo.Fill(chosen.maxElo)
}
