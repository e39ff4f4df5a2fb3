package insight

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
)

var sides = [...]board.Color{board.White, board.Black}

// Report is how a player does in each kind of game, and in each part of one. Its lists leave out what has no games.
type Report struct {
	// Findings are up to three things to work on, the costliest first.
	Findings []Finding
	// Losses take the places that are left: where most points went, whether or not that is unusual.
	// Their ClockTopic is the games lost on time.
	Losses []Finding
	// Openings has each side's, the most played first.
	Openings  [2][]Opening
	Speeds    []Part[Speed]
	Strengths []Part[Strength]
	// Computers has the built-in levels from the lowest, and then the added engines.
	Computers  []Part[record.Player]
	Phases     []Moves[Phase]
	TimeLeft   []Moves[TimeLeft]
	LostOnTime Group
	// Winning and Losing are the games in which the player, or the opponent, had a winning position.
	Winning, Losing Group
	// Slipped are the Winning games that were not won, and Saved the Losing games that were not lost.
	Slipped, Saved Group
	// Slips are the mistakes that were made from a winning position in the Slipped games.
	Slips Mistakes
	// Kinds has the commonest first. It is from reviewed games, and leaves out mistakes with no reason.
	Kinds []KindOfMistake
	// ScoreTrend and AccuracyTrend cut the dated games, and those of them with evaluations, into runs, the oldest first.
	ScoreTrend, AccuracyTrend []Group
}

// Strength is an opponent's rating beside the player's.
type Strength uint8

// An opponent is Similar within SimilarElo points.
const (
	Weaker Strength = iota
	Similar
	Stronger

	SimilarElo = 100
)

// Moves are those played in one phase, or with so much time left, while the game was still open.
type Moves[K Phase | TimeLeft] struct {
	Key K
	// Games are those in which the player made such a move, and Count counts the moves.
	Games    Group
	Count    int
	Accuracy review.Accuracy
	// Opponents is the accuracy of such moves by the opponents in those games. It is 0 if they made none.
	Opponents review.Accuracy
	Mistakes  Mistakes
}

// KindOfMistake is the player's mistakes for one reason.
type KindOfMistake struct {
	Kind     explain.Kind
	Mistakes Mistakes
}

// Mistake is one of the player's mistakes or blunders.
type Mistake struct {
	Game *Game
	// Ply is where the move led.
	Ply record.Ply
}

// Mistakes are in the order of their games.
type Mistakes []Mistake

// Games returns the games in which they were made.
func (m Mistakes) Games() (games Group) {
	for _, mistake := range m {
		games = append(games, mistake.Game)
	}
	return slices.Compact(games)
}

// Reviewed returns those for which a better move is known.
func (m Mistakes) Reviewed() Mistakes {
	return slices.DeleteFunc(slices.Clone(m), func(mistake Mistake) bool { return !mistake.Game.isReviewed() })
}

// Report sums up the selection, which must have been read.
func (s *Selection) Report() *Report { return reportOf(s.Games) }

func reportOf(games Group) *Report {
	evaluated := games.Evaluated()
	r := &Report{
		Openings:   openingsOf(games),
		Speeds:     splitInOrder(games, knownSpeed),
		Strengths:  splitInOrder(games, strengthOf),
		Computers:  byComputer(games),
		LostOnTime: games.where(func(game *Game) bool { return game.lostOnTime }),
		Winning:    evaluated.where(func(game *Game) bool { return game.play.own.wasWinning }),
		Losing:     evaluated.where(func(game *Game) bool { return game.play.opponent.wasWinning }),
		Kinds:      kindsOf(evaluated),
		ScoreTrend: runsOf(games), AccuracyTrend: runsOf(evaluated),
	}
	for phase := range phases {
		r.Phases = appendMoves(r.Phases, phase, evaluated, func(p Phase, _ TimeLeft) bool { return p == phase })
	}
	for left := OverHalf; left < timeBands; left++ {
		r.TimeLeft = appendMoves(r.TimeLeft, left, evaluated, func(_ Phase, l TimeLeft) bool { return l == left })
	}
	r.Slipped = r.Winning.where(func(game *Game) bool { return game.Points != Won })
	r.Saved = r.Losing.where(func(game *Game) bool { return game.Points != Lost })
	r.Slips = mistakesIn(r.Slipped, func(f fault) bool { return f.whileWinning })
	r.Findings = findingsOf(r, games)
	r.Losses = largestLosses(r, games)
	return r
}

func knownSpeed(game *Game) (Speed, bool) { return game.speed, game.speed != UnknownSpeed }

func strengthOf(game *Game) (Strength, bool) {
	own, opponent := int(game.Elo[game.Side]), int(game.Elo[game.Side.Other()])
	switch rated := own != 0 && opponent != 0; {
	case opponent > own+SimilarElo:
		return Stronger, rated
	case opponent < own-SimilarElo:
		return Weaker, rated
	default:
		return Similar, rated
	}
}

func byComputer(games Group) []Part[record.Player] {
	parts := split(games, func(game *Game) (record.Player, bool) {
		opponent, _ := game.Players.Opponent()
		return opponent, opponent.IsComputer()
	})
	slices.SortFunc(parts, func(a, b Part[record.Player]) int {
		return cmp.Or(cmp.Compare(a.Key.Engine, b.Key.Engine), cmp.Compare(a.Key.Rating, b.Key.Rating))
	})
	return parts
}

func appendMoves[K Phase | TimeLeft](all []Moves[K], key K, evaluated Group, picks moveFilter) []Moves[K] {
	var games Group
	var own, opponents tally
	for _, game := range evaluated {
		if played := game.play.own.sum(picks); played.moves > 0 {
			games = append(games, game)
			own.add(played)
			opponents.add(game.play.opponent.sum(picks))
		}
	}
	if len(games) == 0 {
		return all
	}
	mistakes := mistakesIn(games, func(f fault) bool { return !f.decided && picks(f.phase, f.left) })
	return append(all, Moves[K]{key, games, own.moves, own.meanAccuracy(), opponents.meanAccuracy(), mistakes})
}

func mistakesIn(evaluated Group, picks func(fault) bool) (mistakes Mistakes) {
	for _, game := range evaluated {
		for _, f := range game.play.faults {
			if picks(f) {
				mistakes = append(mistakes, Mistake{game, f.Ply})
			}
		}
	}
	return mistakes
}

func kindsOf(evaluated Group) (kinds []KindOfMistake) {
	byKind := map[explain.Kind]Mistakes{}
	for _, game := range evaluated {
		for _, f := range game.play.faults {
			byKind[f.Kind] = append(byKind[f.Kind], Mistake{game, f.Ply})
		}
	}
	for _, kind := range explain.Kinds() {
		if kind != explain.Unexplained && len(byKind[kind]) > 0 {
			kinds = append(kinds, KindOfMistake{kind, byKind[kind]})
		}
	}
	slices.SortStableFunc(kinds, func(a, b KindOfMistake) int { return cmp.Compare(len(b.Mistakes), len(a.Mistakes)) })
	return kinds
}

// runsOf makes runs of equal length, so that every point of a chart is as trustworthy as the next.
func runsOf(games Group) (runs []Group) {
	const shortest, most = MinGames, 12
	dated := games.where(func(game *Game) bool { return game.Date != 0 })
	count := min(most, max(len(dated)/shortest, min(1, len(dated))))
	for i := count; i > 0; i-- {
		runs = append(runs, dated[(i-1)*len(dated)/count:i*len(dated)/count])
	}
	return runs
}
