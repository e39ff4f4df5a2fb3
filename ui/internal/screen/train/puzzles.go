package train

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/library"
	"rookery/core/rating"
	"rookery/core/store"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) puzzlesPage() page {
	const columns = 2
	o, progress := s.overview, &s.overview.Puzzles
	shown := page{
		headline: text.Get("puzzles.title"), caption: text.Get("puzzles.unrated"),
		main: action("puzzles.solve", func() { s.solvePuzzles(puzzles.AnyTheme, "") }), others: []controls.Action{action("streak.title", s.beginStreak)},
	}
	if progress.Tried > 0 {
		shown.headline = text.Format("puzzles.rating", text.Args{"Rating": text.OwnRating(progress.Rating)})
		shown.caption = text.Format("puzzles.record", text.Args{"Solved": text.Number(progress.Solved), "Tried": text.Number(progress.Tried)})
	}
	if progress.Due() > 0 {
		shown.caption += " " + text.Format("puzzles.due", text.Args{"Count": text.Number(progress.Due())})
	}
	if progress.BestStreak > 0 {
		shown.caption += " " + text.Format("streak.best", text.Args{"Count": text.Number(progress.BestStreak)})
	}
	var motifs []fyne.CanvasObject
	for _, motif := range puzzles.Motifs() {
		figure := ""
		if _, tried := progress.Edge(motif); tried {
			figure = text.Format("puzzles.own", text.Args{"Rating": progress.RatingAt(motif).String()})
		}
		motifs = append(motifs, s.pages.card(text.Motif(motif), text.MotifMeaning(motif), figure, func() { s.solvePuzzles(motif, "") }))
	}
	var added []fyne.CanvasObject
	for _, source := range o.Added {
		added = append(added, s.sourceCard(source))
	}
	shown.body = []fyne.CanvasObject{
		section(text.Get("puzzles.motifs"), columns, motifs, ""),
		section(text.Get("puzzles.added-title"), 1, added, text.Format("puzzles.none-added", text.Args{"Count": text.Number(o.BuiltIn)})),
	}
	shown.tools = container.NewHBox(controls.NewMenuButton(text.Get("puzzles.add"), s.puzzleSources))
	return shown
}

func (s *Screen) solvePuzzles(theme puzzles.Theme, from string) {
	p := practice{source: &puzzles.Source{Library: s.Library, Random: s.random(), Known: s.overview.Known, Theme: theme, From: from}}
	if theme != puzzles.AnyTheme {
		p.title = func() string { return text.Motif(theme) }
	}
	s.begin(p)
}

func (s *Screen) puzzleSources() []*fyne.MenuItem {
	mine := func(label string, collection library.Collection) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { s.MinePuzzles(collection) })
	}
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(text.Get("puzzles.import"), func() { chooser.File(s.Window, s.Tasks, text.Get("puzzles.choose"), s.Settings, s.ImportPuzzles) }),
		mine(text.Get("puzzles.mine-own"), ""),
	}
	const longest = 30
	for _, collection := range s.overview.Collections {
		items = append(items, mine(text.Format("puzzles.mine-collection", text.Args{"Name": text.Shorten(string(collection.Name), longest)}), collection.Name))
	}
	return items
}

func (s *Screen) sourceCard(source store.PuzzleSource) fyne.CanvasObject {
	name := text.PuzzleSource(source.Name)
	remove := func() {
		s.Games.Change(func(context.Context) func() {
			err := s.Library.RemovePuzzles(source.Name)
			return func() { s.Complain(err) }
		})
	}
	solve := s.pages.card(name, "", text.Number(source.Count), func() { s.solvePuzzles(puzzles.AnyTheme, source.Name) })
	return controls.Row(theme.Gap, solve, solve, controls.NewTile(fynetheme.DeleteIcon(), "", func() {
		controls.Confirm(s.Window, text.Get("puzzles.remove"), text.Format("puzzles.remove-warning", text.Args{"Name": name}),
			text.Get("action.delete"), text.Get("action.cancel"), remove)
	}))
}

func (d *description) ofPuzzle(e *exercise, p *puzzles.Exercise) {
	d.title, d.task = text.Get("puzzles.puzzle"), text.Format("puzzles.task", text.Args{"Side": text.Side(e.solver())})
	if p.Again {
		d.facts = text.Get("puzzles.again")
	}
	if e.stage == solved {
		d.feedback = note("puzzles.solved", text.Args{"Move": e.move()})
	}
	if !e.over() || p.Timed {
		return
	}
	// The rating and the motifs would be hints.
	motifs := slices.DeleteFunc(puzzles.Motifs(), func(motif puzzles.Theme) bool { return !p.Has(motif) })
	facts := []string{text.Format("puzzles.rated", text.Args{"Rating": p.Rating.String()})}
	for _, motif := range motifs {
		facts = append(facts, text.Motif(motif))
	}
	d.detail = text.Join(facts...)
	if d.explanation = text.WhyItWorks(e.why); p.Has(puzzles.Zugzwang) {
		d.explanation = text.Format("solution.zugzwang", text.Args{"Loser": text.Side(e.solver().Other())}) + " " + d.explanation
	} else if d.explanation == "" {
		d.explanation = text.Get("solution.unexplained")
	}
	if p.Again {
		return
	}
	if !e.aided {
		d.outcome = "" // Only a failed puzzle comes back.
	}
	d.outcome = strings.TrimSpace(d.outcome + "\n" + ratingChange(e))
}

func ratingChange(e *exercise) string {
	if e.ratingChange == nil {
		e.ratingChange = &[2]rating.Estimate{puzzles.ProgressIn(e.before).Rating, puzzles.ProgressIn(e.after).Rating}
	}
	before, after := e.ratingChange[0], e.ratingChange[1]
	if !before.Rated() {
		return text.Format("puzzles.first-rating", text.Args{"Rating": text.OwnRating(after)})
	}
	return text.Format("puzzles.change", text.Args{"Rating": text.OwnRating(after), "Change": text.RatingChange(before, after)})
}
