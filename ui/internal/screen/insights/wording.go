package insights

import (
	"cmp"
	"math"
	"strconv"

	"rookery/core/board"
	"rookery/core/insight"
	"rookery/ui/internal/text"
)

func (s *Screen) playerName() string {
	return cmp.Or(text.OneLine(s.page.name), text.Get("games.mine"))
}

func countGames(games int) string { return text.Count("games.count", games) }

func percentOf(share insight.Points) int { return int(math.Round(100 * float64(share))) }

func percent(share insight.Points) string { return strconv.Itoa(percentOf(share)) + "%" }

func dateRange(games insight.Group) string {
	first, last := games.Dates()
	if first == last {
		return last.String()
	}
	return first.String() + " – " + last.String()
}

func asSide(side board.Color) string {
	return text.Get(map[board.Color]text.Key{board.White: "insights.as-white", board.Black: "insights.as-black"}[side])
}

func speedName(speed insight.Speed) string {
	return text.Get(map[insight.Speed]text.Key{
		insight.UnknownSpeed: "insights.any-speed", insight.Bullet: "insights.bullet", insight.Blitz: "insights.blitz",
		insight.Rapid: "insights.rapid", insight.Classical: "insights.classical", insight.Untimed: "insights.untimed",
	}[speed])
}

func timeLeftName(left insight.TimeLeft) string {
	return text.Get(map[insight.TimeLeft]text.Key{
		insight.OverHalf: "insights.over-half", insight.OverQuarter: "insights.over-quarter",
		insight.OverTenth: "insights.over-tenth", insight.UnderTenth: "insights.under-tenth",
	}[left])
}

func strengthName(strength insight.Strength) string {
	return text.Format(map[insight.Strength]text.Key{
		insight.Weaker: "insights.weaker", insight.Similar: "insights.similar", insight.Stronger: "insights.stronger",
	}[strength], text.Args{"Elo": text.Number(insight.SimilarElo)})
}

// describeFinding returns a title, and a sentence with the evidence.
func describeFinding(f *insight.Finding, r *result) (title, evidence string) {
	report := r.report
	args := text.Args{
		"Games": countGames(len(f.Games)), "Score": percent(f.Games.Score()), "Expected": percent(f.Games.Expected()),
		"Accuracy": text.Accuracy(f.Accuracy), "Reference": text.Accuracy(f.Reference), "Mistakes": text.Number(len(f.Mistakes)),
		"Count": text.Number(len(f.Games)), "Reviewed": text.Number(len(r.games.Reviewed())),
		"Side": text.Side(f.Side), "Opening": text.OneLine(f.Opening), "Speed": speedName(f.Speed),
		"Winning": text.Number(len(report.Winning)), "Slipped": text.Number(len(report.Slipped)),
		"Losing": text.Number(len(report.Losing)), "Saved": text.Number(len(report.Saved)),
	}
	switch f.Topic {
	case insight.OpeningTopic:
		return text.Format("insights.finding.opening", args), text.Format("insights.evidence.score", args)
	case insight.SideTopic:
		return text.Format("insights.finding.side", args), text.Format("insights.evidence.score", args)
	case insight.SpeedTopic:
		return text.Format("insights.finding.speed", args), text.Format("insights.evidence.score", args)
	case insight.PhaseTopic:
		return text.Phase(f.Phase), text.Format("insights.evidence.phase", args)
	case insight.ClockTopic:
		return text.Get("insights.finding.clock"), text.Format("insights.evidence.clock", args)
	case insight.SlipTopic:
		return text.Get("insights.slipped"), text.Format("insights.evidence.slips", args)
	default:
		return text.MistakeKind(f.Kind), text.Format("insights.evidence.kind", args)
	}
}

// describeLoss gives counts alone, since a loss has passed no test.
func describeLoss(f *insight.Finding, r *result) (title, evidence string) {
	title, evidence = describeFinding(f, r)
	args := text.Args{
		"Count": text.Number(len(f.Games)), "Games": countGames(len(f.Games)), "Mistakes": text.Number(len(f.Mistakes)),
		"Winning": text.Number(len(r.report.Winning)), "Lost": text.Number(len(r.games.Ending(insight.Lost))),
	}
	switch f.Topic {
	case insight.PhaseTopic:
		return title, text.Format("insights.loss.phase", args)
	case insight.SlipTopic:
		return title, text.Format("insights.loss.slips", args)
	case insight.ClockTopic:
		return text.Get("insights.lost-on-time"), text.Format("insights.loss.clock", args)
	default:
		return title, evidence + " " + text.Get("insights.loss.maybe")
	}
}

// describeCost gives no more digits than an estimate deserves.
func describeCost(cost insight.Points) string {
	if cost < 1 {
		return text.Get("insights.cost-small")
	}
	return text.Count("insights.cost", int(math.Round(float64(cost))))
}
