package insights

import (
	"fmt"

	"rookery/core/insight"
	"rookery/core/review"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/chart"
)

func movesTable[K insight.Phase | insight.TimeLeft](s *Screen, title, empty text.Key, all []insight.Moves[K], nameOf func(K) string) table {
	// Few players average less for a move, and from zero all bars would look alike.
	const floor review.Accuracy = 50
	share := func(a review.Accuracy) float32 { return float32((a - floor) / (100 - floor)) }
	t := table{
		title: text.Get(title), empty: text.Get(empty), legend: text.Accuracy(floor) + " – " + text.Accuracy(100),
		columns: []string{text.Get("review.accuracy"), text.Get("insights.mistakes")}, footnote: text.Get("insights.moves-footnote"),
	}
	for _, moves := range all {
		name, few := nameOf(moves.Key), moves.Games.IsFew()
		own, marks := figure{words: text.Accuracy(moves.Accuracy), doubtful: few}, []float32(nil)
		if moves.Opponents > 0 {
			own.note, marks = text.Format("insights.opponents-accuracy", text.Args{"Accuracy": text.Accuracy(moves.Opponents)}), []float32{share(moves.Opponents)}
		}
		rate := fmt.Sprintf("%.1f%%", 100*float64(len(moves.Mistakes))/float64(moves.Count))
		count := text.Join(countGames(len(moves.Games)), text.Count("games.moves", moves.Count))
		if few {
			count = countOrTooFew(moves.Games, countGames(len(moves.Games)))
		}
		t.rows = append(t.rows, row{
			name: figure{words: name, note: count}, chart: chart.NewBar(theme.Won, share(moves.Accuracy), marks...),
			figures: []figure{own, {text.Number(len(moves.Mistakes)), rate, few}},
			open:    s.opener(name, moves.Games, moves.Mistakes...), action: s.practiceAction(name, moves.Mistakes),
		})
	}
	return t
}

func (s *Screen) phaseTable(report *insight.Report) table {
	return movesTable(s, "insights.phase", "insights.needs-evaluations", report.Phases, text.Phase)
}

func (s *Screen) timeLeftTable(report *insight.Report) table {
	return movesTable(s, "insights.time-left", "insights.no-clocks", report.TimeLeft, timeLeftName)
}

// turnTable has the games whose result was not the one that the position promised.
func (s *Screen) turnTable(report *insight.Report, games insight.Group) table {
	t := table{
		title: text.Get("insights.turns"), empty: text.Get("insights.no-turns"),
		columns: []string{text.Get("insights.games")}, footnote: text.Get("insights.turns-footnote"),
	}
	add := func(name, of text.Key, part, whole insight.Group, good bool, mistakes insight.Mistakes) {
		if len(whole) == 0 {
			return
		}
		share, fill := insight.Points(len(part))/insight.Points(len(whole)), theme.Lost
		if good {
			fill = theme.Won
		}
		t.rows = append(t.rows, row{
			name: figure{words: text.Get(name), note: countOrTooFew(whole, text.Count(of, len(whole)))}, chart: chart.NewBar(fill, float32(share)),
			figures: []figure{{text.Number(len(part)), percent(share), whole.IsFew()}},
			open:    s.opener(text.Get(name), part, mistakes...), action: s.practiceAction(text.Get(name), mistakes),
		})
	}
	add("insights.slipped", "insights.of-winning", report.Slipped, report.Winning, false, report.Slips)
	add("insights.saved", "insights.of-losing", report.Saved, report.Losing, true, nil)
	if len(report.LostOnTime) > 0 {
		add("insights.lost-on-time", "insights.of-losses", report.LostOnTime, games.Ending(insight.Lost), false, nil)
	}
	return t
}

func (s *Screen) kindTable(report *insight.Report, reviewed insight.Group) table {
	t := table{title: text.Get("insights.kinds"), empty: text.Get("insights.no-kinds"), columns: []string{text.Get("insights.mistakes")}}
	t.footnote = countOrTooFew(reviewed, text.Count("insights.from-reviewed", len(reviewed)))
	for _, kind := range report.Kinds {
		name, games := text.MistakeKind(kind.Kind), kind.Mistakes.Games()
		t.rows = append(t.rows, row{
			name:    figure{words: name, note: countGames(len(games))},
			chart:   chart.NewBar(theme.Lost, float32(len(kind.Mistakes))/float32(len(report.Kinds[0].Mistakes))),
			figures: []figure{{words: text.Number(len(kind.Mistakes)), doubtful: reviewed.IsFew()}},
			open:    s.opener(name, games, kind.Mistakes...), action: s.practiceAction(name, kind.Mistakes),
		})
	}
	return t
}
