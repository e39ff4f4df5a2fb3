package train

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/train/lessons"
	"rookery/core/train/puzzles"
	"rookery/core/train/today"
	"rookery/ui/internal/text"
)

func (s *Screen) todayPage() page {
	o, plan := s.overview, s.overview.Plan()
	args := text.Args{"Count": text.Number(plan.Len()), "Minutes": text.Number(max(1, int(plan.Duration().Round(time.Minute).Minutes())))}
	caption := text.Format("today.about", args)
	headline, main := text.Key("today.headline"), text.Key("action.start")
	if plan.Extra {
		headline, main, caption = "today.done", "today.more", text.Get("today.done-about")
	} else if o.Practised() >= time.Minute/2 {
		main, caption = "action.continue", text.Format("today.left", args)
	}
	kind := func(t tab, count int, words string) fyne.CanvasObject {
		figure := ""
		if count > 0 {
			figure = text.Number(count)
		}
		return s.pages.card(text.Get(tabTitles[t]), words, figure, func() { s.pages.open(t) })
	}
	kinds := []fyne.CanvasObject{
		kind(mistakesTab, len(plan.Mistakes), s.mistakesToday()),
		kind(puzzlesTab, plan.PuzzlesAgain+len(plan.Themes), s.puzzlesToday(&plan)),
		kind(repertoireTab, plan.Lines, s.repertoireToday()),
		kind(endingsTab, len(plan.Endings), endingsToday(&plan)),
	}
	if len(lessons.Remaining(o.Log)) > 0 {
		at := len(kinds)
		if len(o.Games) == 0 && o.Puzzles.Tried == 0 { // Nothing shows that the player knows the moves.
			at = 0
		}
		kinds = slices.Insert(kinds, at, kind(lessonsTab, 0, text.Get("lessons.invitation")))
	}
	begin := func() {
		s.begin(practice{source: plan.Source(s.Library, s.random()), total: plan.Len(), title: func() string { return text.Get("today.title") }})
	}
	return page{
		headline: text.Get(headline), caption: caption, main: action(main, begin),
		body: []fyne.CanvasObject{container.NewGridWithColumns(1, kinds...)},
	}
}

func (s *Screen) mistakesToday() string {
	switch m := &s.overview.Mistakes; {
	case len(m.Deck.Due) > 0:
		return text.Format("today.mistakes", text.Args{"Count": text.Number(len(m.Deck.Due))})
	case len(m.Unreviewed) > 0:
		return text.Count("train.unreviewed", len(m.Unreviewed))
	case m.Deck.Size() == 0:
		return text.Get("today.no-mistakes")
	default:
		return text.Get("today.nothing-due")
	}
}

func (s *Screen) puzzlesToday(plan *today.Plan) string {
	var weak []string
	for _, theme := range plan.Themes {
		if theme != puzzles.AnyTheme && !slices.Contains(weak, text.Motif(theme)) {
			weak = append(weak, text.Motif(theme))
		}
	}
	if len(weak) == 0 {
		return text.Get("today.puzzles")
	}
	return text.Format("today.weak-puzzles", text.Args{"List": strings.Join(weak, ", ")})
}

func (s *Screen) repertoireToday() string {
	size, due := 0, 0
	for _, book := range s.overview.Repertoires {
		size, due = size+book.Size(), due+book.Due(s.overview.Log)
	}
	switch {
	case size == 0:
		return text.Get("today.no-repertoire")
	case due == 0:
		return text.Get("today.nothing-due")
	default:
		return text.Format("today.lines", text.Args{"Count": text.Number(due)})
	}
}

func endingsToday(plan *today.Plan) string {
	if len(plan.Endings) == 0 {
		return text.Get("today.nothing-due")
	}
	return endingName(plan.Endings[0])
}
