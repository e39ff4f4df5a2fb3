package review

import (
	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/search"
)

// Fit says how a move looks to players of the review's rating. It is zero where that is not known.
type Fit struct {
	Rating record.Rating
	// Share is the part of them who would play the move.
	Share Share
	// Common is set for a mistake or blunder that many of them make.
	Common bool
	// Obscure is set if hardly any of them would find what the reason is about: the refutation, or the move that was missed.
	Obscure bool
	// Hard is set for a good move that few of them find, where the likelier ones are mistakes.
	Hard bool
}

const (
	commonShare  Share = 0.2
	obscureShare Share = 0.03
	hardShare    Share = 0.2
	// easyShare is too many for the only good move to earn praise.
	easyShare Share = 0.7
)

// explain gives the bad move after a ply its reason, and the better move that the player could best have found.
func (r *Review) explain(m *MoveReview, ply record.Ply) {
	before, after := r.Evaluations[ply], r.Evaluations[ply+1]
	cost := WinChanceOf(before.Best.Score, m.Mover) - WinChanceOf(after.Best.Score, m.Mover)
	best := before.findable(m.Mover, cost)
	if best.Moves[0] == m.Move {
		best = before.engineLine()
	}
	// Among quiet replies the engine's own shows the most.
	reply := after.findable(m.Mover.Other(), cost)
	if len(reply.Moves) > 0 && reply.Score.MateIn == 0 && !r.Game.Position(ply+1).IsTactical(reply.Moves[0]) {
		reply = after.engineLine()
	}
	m.Best, m.Reason = best.Line, explain.BadMove(r.Game.UpTo(ply), m.Move, best, reply)
	if before.Probe == nil {
		return
	}
	m.Fit = Fit{Rating: r.Rating, Share: before.Probe.PlayedShare}
	if m.Reason.Kind.IsMiss() {
		m.Fit.Obscure = before.isObscure(m.Mover, cost)
	} else {
		foundInGame := r.playedBest(ply + 1)
		m.Fit.Obscure = after.isObscure(m.Mover.Other(), cost) && !foundInGame
	}
	m.Fit.Common = m.Mark >= Mistake && m.Fit.Share >= commonShare && !m.Fit.Obscure
}

// isObscure reports whether hardly anyone finds the best move, and the likelier ones give most of a mistake's cost back.
func (e Evaluation) isObscure(side board.Color, cost search.WinChance) bool {
	return e.Probe != nil && e.Probe.BestShare < obscureShare && cost >= MistakeDrop && e.popularLoss(side) > cost/2
}

// popularLoss is what the best of the likelier moves gives up, or zero if there are none.
func (e Evaluation) popularLoss(side board.Color) search.WinChance {
	if len(e.Probe.Popular.Moves) == 0 {
		return 0
	}
	return WinChanceOf(e.Best.Score, side) - WinChanceOf(e.Probe.Popular.Score, side)
}

// praise fits the mark of a good move to how hard it was to find.
func (r *Review) praise(m *MoveReview, ply record.Ply) {
	before := r.Evaluations[ply]
	if before.Probe == nil || !r.playedBest(ply) || m.Mark < Best {
		return
	}
	m.Fit = Fit{Rating: r.Rating, Share: before.Probe.PlayedShare}
	m.Fit.Hard = m.Fit.Share < hardShare && before.popularLoss(m.Mover) >= MistakeDrop
	if m.Mark == OnlyMove && m.Fit.Share >= easyShare {
		m.Mark = Best
	}
}

// RatingFor returns the rating to fit a review to: the mean of those that are known, within the
// range of the model of human moves. With none it is a middling one.
func RatingFor(ratings ...record.Rating) record.Rating {
	const middling = 1500
	var sum, known record.Rating
	for _, rating := range ratings {
		if rating > 0 {
			sum, known = sum+rating.Playable(), known+1
		}
	}
	if known == 0 {
		return middling
	}
	return sum / known
}
