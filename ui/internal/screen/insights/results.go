package insights

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/chart"
)

var sides = []board.Color{board.White, board.Black}

func (s *Screen) insightSections(r *result) []fyne.CanvasObject {
	report := r.report
	cards := s.newTables(slices.Concat(
		[]table{s.colourTable(r.games), s.speedTable(report)},
		s.bySide(func(side board.Color) table { return s.openingTable(report.Openings, side) }),
		[]table{
			s.phaseTable(report), s.timeLeftTable(report), s.turnTable(report, r.games), s.kindTable(report, r.games.Reviewed()), s.opponentTable(report),
		}))
	cards = append(cards, s.newTrend(report))
	if s.page.isOwn() && len(s.Ratings().Games) > 0 {
		cards = append(cards, s.newRating())
	}
	return s.withNotes(r, s.newFindings(r), s.newCoverage(r), newGrid(cards...))
}

// bySide has a table for each colour that the filters let through.
func (s *Screen) bySide(tableOf func(board.Color) table) (tables []table) {
	for _, side := range sides {
		if chosen := sideChoices[s.page.filters.side].sides; chosen == nil || slices.Contains(chosen, side) {
			tables = append(tables, tableOf(side))
		}
	}
	return tables
}

func (s *Screen) newTables(tables []table) (cards []fyne.CanvasObject) {
	for _, t := range tables {
		cards = append(cards, s.newTable(t))
	}
	return cards
}

// resultsTable has an accuracy column only on the tab that reads the evaluations.
func (s *Screen) resultsTable(title string, empty text.Key) table {
	t := table{title: title, legend: text.Get("insights.results-legend"), columns: []string{text.Get("insights.score")}, empty: text.Get(empty)}
	if s.page.tab == insightsTab {
		t.columns = append(t.columns, text.Get("review.accuracy"))
	}
	return t
}

// resultsRow names its games in a list by the title.
func (s *Screen) resultsRow(name, title string, games insight.Group) row {
	expected := text.Format("insights.expected", text.Args{"Score": percent(games.Expected())})
	r := row{
		name: figure{words: name, note: countOrTooFew(games, countGames(len(games)))}, chart: newResultsBar(games),
		figures: []figure{{percent(games.Score()), expected, games.IsFew()}}, open: s.opener(title, games),
	}
	if games.IsFew() {
		r.figures[0].note = ""
	}
	if s.page.tab == insightsTab {
		r.figures = append(r.figures, accuracyFigure(games))
	}
	return r
}

func countOrTooFew(games insight.Group, count string) string {
	if games.IsFew() {
		return text.Join(count, text.Get("insights.few"))
	}
	return count
}

func accuracyFigure(games insight.Group) figure {
	mean, evaluated := games.Accuracy()
	if evaluated == 0 {
		return figure{words: "–", doubtful: true}
	}
	return figure{text.Accuracy(mean), text.Format("insights.in-games", text.Args{"Count": text.Number(evaluated)}), evaluated < insight.MinGames}
}

// newResultsBar tells results apart by their signs as well as by colour.
func newResultsBar(games insight.Group) fyne.CanvasObject {
	segment := func(result insight.Points, sign string, fill fyne.ThemeColorName) chart.Segment {
		count := len(games.Ending(result))
		return chart.Segment{Count: count, Label: sign + text.Number(count), Fill: fill}
	}
	return chart.NewStack(segment(insight.Won, "+", theme.Won), segment(insight.Drawn, "=", theme.Drawn), segment(insight.Lost, "–", theme.Lost))
}

func (s *Screen) colourTable(games insight.Group) table {
	t := s.resultsTable(text.Get("insights.colour"), "insights.no-games")
	t.rows = []row{s.resultsRow(text.Get("insights.all-games"), "", games)}
	if s.page.filters.active() == 0 {
		t.rows[0].figures[0].note = "" // What is usual is measured on these very games.
	}
	for _, side := range sides {
		if own := games.With(side); len(own) > 0 {
			t.rows = append(t.rows, s.resultsRow(asSide(side), asSide(side), own))
		}
	}
	return t
}

func partRows[K comparable](s *Screen, parts []insight.Part[K], nameOf func(K) string) (rows []row) {
	for _, part := range parts {
		rows = append(rows, s.resultsRow(nameOf(part.Key), nameOf(part.Key), part.Games))
	}
	return rows
}

func (s *Screen) speedTable(report *insight.Report) table {
	t := s.resultsTable(text.Get("insights.speed"), "insights.no-speeds")
	t.rows = partRows(s, report.Speeds, speedName)
	return t
}

func (s *Screen) opponentTable(report *insight.Report) table {
	t := s.resultsTable(text.Get("insights.opponents"), "insights.no-opponents")
	t.rows = slices.Concat(partRows(s, report.Strengths, strengthName), partRows(s, report.Computers, text.Computer))
	return t
}

func (s *Screen) openingTable(openings [2][]insight.Opening, side board.Color) table {
	t := s.resultsTable(text.Format("insights.openings-as", text.Args{"Side": text.Side(side)}), "insights.no-openings")
	for _, opening := range openings[side] {
		t.rows = append(t.rows, s.openingRow(opening))
	}
	return t
}

// openingRow expands to the variations, unless there is none with a name.
func (s *Screen) openingRow(opening insight.Opening) row {
	family := text.OneLine(opening.Name)
	r := s.resultsRow(family, text.Join(family, asSide(opening.Side)), opening.Games)
	if len(opening.Variations) == 1 && opening.Variations[0].Key == "" {
		return r
	}
	r.children = func() (rows []row) {
		for _, variation := range opening.Variations {
			name := cmp.Or(text.OneLine(variation.Key), text.Get("insights.other-lines"))
			rows = append(rows, s.resultsRow(name, text.Join(family, name, asSide(opening.Side)), variation.Games))
		}
		return rows
	}
	return r
}
