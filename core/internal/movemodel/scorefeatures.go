package movemodel

import (
	"rookery/core/board"
	"rookery/core/internal/alphabeta"
)

var (
	// These are in centipawns.
	behindSteps = steps{1, 8, 16, 25, 35, 50, 70, 95, 130, 180, 240, 320, 450, 700, 2500}
	changeSteps = steps{-600, -350, -220, -140, -90, -55, -30, -12, 0, 12, 30, 55, 90, 140, 220, 350, 600}
	scoreSteps  = steps{-2500, -900, -550, -320, -170, -80, -25, 25, 80, 170, 320, 550, 900, 2500}
)

// scoreFeatures are what the engine says of a candidate.
type scoreFeatures struct {
	best, score, behind, rank, staticBehind, staticChange, exchanged, threat *feature
	reply, replyPath                                                         *feature
}

func newScoreFeatures(t *table) (f scoreFeatures) {
	behind, change := behindSteps.classes(), changeSteps.classes()
	f.best, f.score = t.feature(scoreSteps.classes()), t.feature(scoreSteps.classes())
	f.behind, f.rank, f.staticBehind = t.feature(behind), t.feature(6), t.feature(behind)
	f.staticChange, f.exchanged, f.threat = t.feature(change), t.feature(change), t.feature(change)
	f.reply, f.replyPath = t.feature(kinds, kindsOrNone, 2), t.feature(4, 3, 2)
	return f
}

// appendScoreRows searches the candidates, and adds to the rows of each.
func (s *situation) appendScoreRows(scorer *alphabeta.MoveScorer, candidates []Candidate) {
	f := &candidateRows
	scorer.Begin(s.Game)
	var scores [maxCandidates]alphabeta.Exchanges
	best, bestStatic := -alphabeta.MateScore, -alphabeta.MateScore
	for i, c := range candidates {
		scores[i] = scorer.Exchanges(c.move)
		best, bestStatic = max(best, scores[i].Quiet), max(bestStatic, scores[i].Static)
	}
	static, evaluated := scorer.Static()
	for i := range candidates {
		r, e, rank := &candidates[i].rows, scores[i], 0
		for _, other := range scores[:len(candidates)] {
			rank += oneIf(other.Quiet > e.Quiet)
		}
		r.add(f.best, scoreSteps.class(int(best)))
		r.add(f.score, scoreSteps.class(int(e.Quiet)))
		r.add(f.behind, behindSteps.class(int(best-e.Quiet)))
		r.add(f.rank, rank)
		r.add(f.staticBehind, behindSteps.class(int(bestStatic-e.Static)))
		r.add(f.exchanged, changeSteps.class(int(e.Quiet-e.Static)))
		r.add(f.threat, changeSteps.class(int(e.AfterPass-e.Quiet)))
		if evaluated {
			r.add(f.staticChange, changeSteps.class(int(e.Quiet-static)))
		}
		if e.Reply != board.NoMove {
			s.appendReply(r, candidates[i].move, e.Reply)
		}
	}
}

// appendReply describes the answer to a move, since people miss some answers more than others.
func (s *situation) appendReply(r *rows, move, reply board.Move) {
	after := s.now.AfterUnchecked(move)
	takesMover := oneIf(reply.To() == move.Landing())
	r.add(candidateRows.reply, kindIndex(after.PieceAt(reply.From()).Kind()), int(after.Captured(reply).Kind()), takesMover)
	_, forwards := s.offset(reply.From(), reply.To())
	r.add(candidateRows.replyPath, board.Distance(reply.From(), reply.To())-1, sign(forwards), oneIf(reply.From() == s.past[0].to))
}
