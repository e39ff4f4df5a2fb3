package alphabeta

import (
	"rookery/core/board"
	"rookery/core/internal/memory"
	"rookery/core/internal/nnue"
	"rookery/core/search"
)

// MateScore is a MoveScorer's score for a move that mates. Each ply to the mate takes one off.
const MateScore search.Centipawns = 10000

// MoveScorer searches chosen moves of a position one by one, each to a small, fixed depth.
// Scores are for the side that moves.
type MoveScorer struct {
	run    searchRun
	worker *worker
}

// NewMoveScorer returns a scorer for one goroutine.
func NewMoveScorer() *MoveScorer {
	// The table is small because it is cleared for every position.
	const buckets = 4096
	s := &MoveScorer{worker: &worker{evaluator: nnue.NewEvaluator(nnue.Embedded())}}
	s.run.table = &transpositionTable{buckets: memory.Aligned[bucket](buckets)}
	return s
}

// Clear forgets the histories, after which the scores depend on the game alone.
func (s *MoveScorer) Clear() { s.worker.history = history{} }

// Begin turns to a game's last position.
func (s *MoveScorer) Begin(game search.Game) {
	s.run.table.clear()
	s.run.game = game
	s.worker.begin(&s.run)
	s.worker.evaluateRoot()
}

// Static is the evaluation of the position, and false in check.
func (s *MoveScorer) Static() (search.Centipawns, bool) {
	root := &s.worker.frames[0]
	return plainScore(root.staticEval), !root.inCheck
}

// Exchanges is what the captures after a move say of it.
type Exchanges struct {
	// Static is the evaluation straight after the move, and Quiet that once the captures are over.
	Static, Quiet search.Centipawns
	// AfterPass is Quiet if the other side does not answer, which shows what the move threatens.
	AfterPass search.Centipawns
	// Reply is the best capture or answer to a check, or NoMove.
	Reply board.Move
}

// Exchanges runs quiescence searches after a move.
func (s *MoveScorer) Exchanges(m board.Move) Exchanges {
	w := s.worker
	if !w.makeMove(0, m) {
		return Exchanges{Static: -MateScore, Quiet: -MateScore, AfterPass: -MateScore}
	}
	f, quiet := &w.frames[1], plainScore(-w.quiesce(1, -infinite, infinite))
	e := Exchanges{Static: quiet, Quiet: quiet, AfterPass: quiet}
	if f.pvLength > 0 {
		e.Reply = f.pv[0]
	}
	if !f.inCheck {
		e.Static = plainScore(-f.correctedEval())
		w.makeNullMove(1)
		e.AfterPass = plainScore(w.quiesce(2, -infinite, infinite))
	}
	return e
}

// Search looks so many plies ahead, the move included. It returns floor for a move that is no better.
func (s *MoveScorer) Search(m board.Move, depth search.Depth, floor search.Centipawns) search.Centipawns {
	w := s.worker
	if !w.makeMove(0, m) {
		return max(floor, -MateScore)
	}
	alpha := -infinite
	if floor > -MateScore/2 {
		alpha = valueOf(min(floor, MateScore/2))
	}
	w.rootDepth = int(depth)
	return max(floor, plainScore(-w.search(1, int(depth)-1, -infinite, -alpha, false)))
}

// Reaches reports whether a move scores more than a threshold, which takes far fewer nodes than finding its score.
func (s *MoveScorer) Reaches(m board.Move, depth search.Depth, threshold search.Centipawns) bool {
	w, alpha := s.worker, valueOf(threshold)
	if !w.makeMove(0, m) {
		return false
	}
	w.rootDepth = int(depth)
	return -w.search(1, int(depth)-1, -alpha-1, -alpha, false) > alpha
}

// Nodes counts the positions visited since Begin.
func (s *MoveScorer) Nodes() search.Nodes { return s.worker.nodes }

// Score converts one of the scorer's scores to centipawns or moves to mate.
func (s *MoveScorer) Score(plain search.Centipawns) search.Score {
	root := &s.worker.frames[0].position
	switch {
	case plain > MateScore/2:
		return scoreOf(mate-Value(MateScore-plain), root)
	case plain < -MateScore/2:
		return scoreOf(matedAt(int(MateScore+plain)), root)
	default:
		return search.Score{View: root.Turn(), Centipawns: plain}
	}
}

// plainScore puts mates and evaluations on one scale.
func plainScore(v Value) search.Centipawns {
	switch {
	case v >= mateThreshold:
		return MateScore - search.Centipawns(mate-v)
	case v <= -mateThreshold:
		return -MateScore + search.Centipawns(mate+v)
	default:
		return max(-MateScore/2, min(centipawnsOf(v), MateScore/2))
	}
}
