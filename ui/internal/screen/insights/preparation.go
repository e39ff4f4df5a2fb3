package insights

import (
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) preparationSections(r *result) []fyne.CanvasObject {
	return s.withNotes(r, newGrid(
		s.newTable(s.linesTable(&r.profile, board.White)), s.newTable(s.linesTable(&r.profile, board.Black)),
		s.newTable(s.worstTable(&r.profile)), s.newTable(s.recentTable(r.games)),
		s.newTable(s.openingTable(r.profile.Openings, board.White)), s.newTable(s.openingTable(r.profile.Openings, board.Black))))
}

func (s *Screen) linesTable(profile *insight.Profile, side board.Color) table {
	t := s.resultsTable(text.Format("insights.plays-as", text.Args{"Side": text.Side(side)}), "insights.no-openings")
	t.rows = s.lineRows(profile.Lines[side], side)
	return t
}

func (s *Screen) lineRows(lines []insight.Line, side board.Color) (rows []row) {
	for _, line := range lines {
		var san, uci []string
		position := board.Start(board.Standard)
		for _, move := range line.Moves {
			san, uci = append(san, position.SAN(move)), append(uci, position.UCI(move))
			position.PlayUnchecked(move)
		}
		name := strings.Join(text.NumberedLine(1, board.White, san), " ")
		r := s.resultsRow(name, text.Join(name, asSide(side)), line.Games)
		r.action = &action{"insights.explore", func() {
			s.Router.Go(screen.ExplorePlayer{Name: s.page.name, Side: side, Moves: strings.Join(uci, " ")})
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
			name:    figure{words: text.Join(text.Player(game.Names, game.Players, other), rating(game.Elo[other])), note: text.OneLine(game.Opening)},
			chart:   controls.NewLine(game.Date.String(), controls.Caption.Aligned(fyne.TextAlignTrailing)),
			figures: []figure{{words: text.Get(results[game.Points]), note: asSide(game.Side)}},
			open:    s.opener("", insight.Group{game}),
		})
	}
	return t
}
