package humanplay

import (
	"math"

	"rookery/core/board"
	"rookery/core/internal/alphabeta"
	"rookery/core/record"
	"rookery/core/search"
)

// Style is how far a rating's play departs from the model. The model knows what looks
// natural, but sees less far than people do, so alone it would play below its label.
type Style struct {
	// Nodes is about how much it searches. No limit is of time, so a rating is the same on every machine.
	Nodes search.Nodes
	// Temperature above 1 evens the model's probabilities out, and below 1 favours its first choices.
	Temperature float64
	// Caution is how much a move's logit falls for each point of winning chance that the search says it loses.
	Caution float64
	// Technique is the same for each pawn's worth of progress, when only the mate is left to give.
	Technique float64

	// tolerance is how many points a move may lose for nothing.
	tolerance float64
	moppingUp bool
}

const styleStep record.Rating = 200

// styles has one for every styleStep from record.MinRating. docs/opponent.md says how they were set.
var styles = [...]Style{
	{Nodes: 400, Temperature: 1.9, Caution: 0, Technique: 0},       // 400
	{Nodes: 400, Temperature: 1.45, Caution: 0, Technique: 0},      // 600
	{Nodes: 400, Temperature: 1.14, Caution: 0, Technique: 0.2},    // 800
	{Nodes: 600, Temperature: 1.07, Caution: 0, Technique: 0.5},    // 1000
	{Nodes: 800, Temperature: 1.02, Caution: 0, Technique: 1},      // 1200
	{Nodes: 1200, Temperature: 1, Caution: 0.005, Technique: 2},    // 1400
	{Nodes: 2000, Temperature: 1, Caution: 0.012, Technique: 3},    // 1600
	{Nodes: 3000, Temperature: 1, Caution: 0.026, Technique: 4},    // 1800
	{Nodes: 4000, Temperature: 0.95, Caution: 0.043, Technique: 5}, // 2000
	{Nodes: 10000, Temperature: 0.7, Caution: 0.055, Technique: 6}, // 2200
	{Nodes: 16000, Temperature: 0.7, Caution: 0.15, Technique: 8},  // 2400
	{Nodes: 26000, Temperature: 0.7, Caution: 0.36, Technique: 10}, // 2600
}

// StyleOf returns the style of any rating.
func StyleOf(rating record.Rating) Style {
	above := rating.Playable() - record.MinRating
	index := min(int(above/styleStep), len(styles)-2)
	low, high, part := styles[index], styles[index+1], float64(above)/float64(styleStep)-float64(index)
	between := func(a, b float64) float64 { return a + part*(b-a) }
	return Style{
		Nodes: search.Nodes(between(float64(low.Nodes), float64(high.Nodes))), Temperature: between(low.Temperature, high.Temperature),
		Caution: between(low.Caution, high.Caution), Technique: between(low.Technique, high.Technique),
	}
}

// in adapts the style to a position.
func (s Style) in(t *Turn) Style {
	const openingMoves, fullBoard, openingTolerance, strangeCaution = 7, 30, 10, 0.12
	if p := t.Position; p.Occupied().Count() >= fullBoard {
		opening := max(0, 1-float64(p.FullMove()-1)/openingMoves)
		if p.Rules() == board.Chess960 {
			// The model would play the usual opening moves blindly, where people look first.
			s.Caution += opening * strangeCaution / s.Temperature
		} else {
			// People play the opening from memory and taste, which the model knows better than a search does.
			s.tolerance, s.Temperature = opening*openingTolerance, s.Temperature+opening*(1-s.Temperature)
		}
	}
	s.moppingUp = isMoppingUp(t.Position)
	if s.moppingUp {
		const nodesForEachPoint = 3000
		s.Nodes = max(s.Nodes, search.Nodes(min(s.Technique, 4)*nodesForEachPoint))
	}
	if t.Hurried {
		s.Nodes, s.Caution = s.Nodes/3, s.Caution/2
	}
	return s
}

// isMoppingUp reports whether the other king has only pawns, against a rook, a queen or a clear lead, or is bare.
func isMoppingUp(p *board.Position) bool {
	theirs := p.Side(p.Turn().Other()) &^ p.OfKind(board.King)
	return theirs == 0 || theirs&^p.OfKind(board.Pawn) == 0 && alphabeta.MaterialLead(p) >= 3
}

// leastShare is how unlikely a move may be, beside the model's favourite, and still be searched.
// The rest are never played. The more the search has to say, the more it can make of a surprise.
func (s Style) leastShare() float64 {
	if s.moppingUp {
		return 0.004 / (1 + 10*s.Technique)
	}
	return 0.004 / (1 + 10*s.Caution)
}

// penalty is what comes off the logit of a move that scores less than the best.
func (s Style) penalty(best, score search.Centipawns) float64 {
	// The pawns count too, since in a won game a chance of winning hardly moves.
	const mostPawns, pointsForAPawn = 8, 1.5
	pawns := min(progress(best)-progress(score), mostPawns)
	lost := float64(search.ChanceOf(best)-search.ChanceOf(score)) + pointsForAPawn*pawns
	penalty := s.Caution * max(0, lost-s.tolerance)
	// The model has seen few mates in unusual places.
	if mateInOne := alphabeta.MateScore - 1; best == mateInOne && score < mateInOne {
		penalty += s.Technique / 2
	}
	if s.moppingUp {
		penalty += s.Technique * pawns
	}
	return penalty
}

// progress is in pawns. A mate counts for more than any evaluation, and a faster one for more still.
func progress(score search.Centipawns) float64 {
	const perPly = 0.5
	if score > alphabeta.MateScore/2 {
		return float64(alphabeta.MateScore)/100 - perPly*float64(alphabeta.MateScore-score)
	}
	return float64(score) / 100
}

// floor is the score below which a move's chance is too small for its true score to matter.
func (s Style) floor(best search.Centipawns) search.Centipawns {
	const negligible, mostPoints = 7, 45
	chance := float64(search.ChanceOf(best)) - s.tolerance - min(negligible/max(s.Caution, 1e-3), mostPoints)
	if chance <= 1 {
		return -alphabeta.MateScore
	}
	return search.Centipawns(math.Log(chance/(100-chance)) / search.ChanceSteepness)
}
