package insights

import (
	"slices"
	"strings"

	"rookery/core/library"
	"rookery/ui/internal/theme"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) preparationSections(r *result) []fyne.CanvasObject {
	var sections []fyne.CanvasObject
	if len(r.similar) > 0 && !s.page.isOwn() {
		sections = append(sections, s.newSimilarNotice(r.similar))
	}
	return s.withNotes(r, append(sections, newGrid(s.newTables(slices.Concat(
		s.bySide(func(side board.Color) table { return s.linesTable(&r.profile, side) }),
		[]table{s.worstTable(&r.profile), s.recentTable(r.games)},
		s.bySide(func(side board.Color) table { return s.openingTable(r.profile.Openings, side) })))...))...)
}

// newSimilarNotice points out that some of the player's games may be under another spelling.
func (s *Screen) newSimilarNotice(similar []library.Person) fyne.CanvasObject {
	const mostNamed = 2
	var names []string
	for _, person := range similar[:min(len(similar), mostNamed)] {
		names = append(names, text.OneLine(person.Name)+" ("+countGames(person.Games)+")")
	}
	words := controls.NewLine(text.Format("insights.similar-notice", text.Args{"Names": text.Join(names...)}), controls.Quiet)
	link := controls.NewLink(text.Get("insights.join-names"), func() { s.showTab(namesTab) })
	return controls.NewSurface(theme.Panel, controls.Inset(theme.Margin, theme.Gap, controls.Row(theme.Gap, words, words, link)))
}

func (s *Screen) linesTable(profile *insight.Profile, side board.Color) table {
	t := s.resultsTable(text.Format("insights.plays-as", text.Args{"Side": text.Side(side)}), "insights.no-openings")
	t.rows = s.lineRows(profile.Lines[side], side)
	return t
}

func (s *Screen) lineRows(lines []insight.Line, side board.Color) (rows []row) {
	for _, line := range lines {
		var uci []string
		position := board.Start(board.Standard)
		for _, move := range line.Moves {
			uci = append(uci, position.UCI(move))
			position.PlayUnchecked(move)
		}
		name := text.Line(board.Start(board.Standard), line.Moves...)
		r := s.resultsRow(name, text.Join(name, asSide(side)), line.Games)
		r.action = &action{"insights.explore", func() {
			within := s.page.filters.query(s.Config.Now().Wall)
			s.Router.Go(screen.ExplorePlayer{
				Name: s.page.name, Side: side, Moves: strings.Join(uci, " "), From: within.From, MinElo: within.MinElo, MaxElo: within.MaxElo,
			})
		}}
		if len(line.Next) > 0 {
			r.children = func() []row { return s.lineRows(line.Next, side) }
		}
		rows = append(rows, r)
	}
	return rows
}

func (s *Screen) worstTable(profile *insight.Profile) table {
	t := s.resultsTable(text.Get("insights.worst"), "insights.no-games")
	t.empty, t.footnote = text.Count("insights.no-worst", insight.MinGames), text.Count("insights.worst-footnote", insight.MinGames)
	if !slices.ContainsFunc(slices.Concat(profile.Openings[:]...), func(o insight.Opening) bool { return !o.Games.IsFew() }) {
		t.empty = text.Count("insights.worst-few", insight.MinGames)
	}
	for _, weak := range profile.Worst {
		r, verdict := s.openingRow(weak.Opening), text.Get("insights.may-be-chance")
		if weak.Clear {
			verdict = text.Get("insights.clear")
		}
		r.name = figure{words: text.Join(text.Side(weak.Side), r.name.words), note: text.Join(r.name.note, verdict)}
		t.rows = append(t.rows, r)
	}
	return t
}

func (s *Screen) recentTable(games insight.Group) table {
	t := table{title: text.Get("insights.recent"), columns: []string{text.Get("insights.result")}, wordy: true}
	results := map[insight.Points]text.Key{insight.Won: "insights.won", insight.Drawn: "insights.drawn", insight.Lost: "insights.lost"}
	for _, game := range games[:min(len(games), mostRows)] {
		other := game.Side.Other()
		t.rows = append(t.rows, row{
			name:    figure{words: text.Join(text.Player(game.Names, game.Players, other), game.Elo[other].String()), note: text.OneLine(game.Opening)},
			chart:   controls.NewLine(game.Date.String(), controls.Caption.Aligned(fyne.TextAlignTrailing)),
			figures: []figure{{words: text.Get(results[game.Points]), note: asSide(game.Side)}},
			open:    s.opener("", insight.Group{game}),
		})
	}
	return t
}
