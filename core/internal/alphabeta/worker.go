package alphabeta

import (
	"rookery/core/board"
	"rookery/core/internal/nnue"
	"rookery/core/search"
)

// frame is a worker's state at one ply of the line that it is in.
type frame struct {
	position board.Position
	inCheck  bool
	// played is the move that led here, or NoMove after a null move.
	played      board.Move
	playedQuiet bool
	playedTo    pieceTo
	// reversible counts the plies back to the last move that cannot be undone.
	reversible int
	// continuations are the histories of the moves made one, two and four plies ago.
	continuations [3]*continuationHistory

	// rawEval is the evaluation before the corrections.
	rawEval     Value
	corrections [correctionKinds]*historyScore
	staticEval  Value // the corrected evaluation, or noValue in check
	// threats is set once the moves are searched.
	threats threats
	// reduction is by how much the move that led here is being reduced.
	reduction        int
	killer, excluded board.Move
	doubleExtensions int
	cutoffCount      int // beta cutoffs at this ply since the grandparent node was entered

	pvLength int
	pv       [maxPly + 1]board.Move
	// The second picker is for the singular extension search, which runs at the same ply.
	pickers [2]movePicker
}

// worker is one thread's search.
type worker struct {
	*searchRun
	evaluator *nnue.Evaluator
	history   history
	frames    [maxPly + 3]frame
	// hashes are those of the game's positions, followed from rootIndex by the line's.
	hashes    []board.Hash
	rootIndex int
	rootMoves []rootMove
	rootDepth int

	nodes, flushed, nextPoll search.Nodes
	selDepth                 int
	stopped                  bool
}

func (w *worker) begin(r *searchRun) {
	w.searchRun = r
	w.nodes, w.flushed, w.nextPoll, w.selDepth, w.stopped = 0, 0, 0, 0, false
	w.rootMoves = w.rootMoves[:0]
	for _, m := range r.moves {
		w.rootMoves = append(w.rootMoves, rootMove{move: m, value: -infinite})
	}

	root := &w.frames[0]
	p := &root.position
	*p, w.hashes = r.game.Start, w.hashes[:0]
	for _, m := range r.game.Moves {
		w.hashes = append(w.hashes, p.Hash())
		p.PlayUnchecked(m)
	}
	w.rootIndex = len(w.hashes)
	w.hashes = append(append(w.hashes, p.Hash()), make([]board.Hash, len(w.frames))...)

	none := &w.history.continuation[0]
	root.continuations = [3]*continuationHistory{none, none, none}
	root.inCheck, root.reversible = p.KingAttacked(p.Turn()), min(p.HalfMoves(), w.rootIndex)
	w.frames[1].killer = board.NoMove
}

// makeMove enters the position after a move. Under King capture it refuses a move that
// leaves the king attacked, so the rest of the search is the same under all rules.
func (w *worker) makeMove(ply int, m board.Move) bool {
	f, next := &w.frames[ply], &w.frames[ply+1]
	p := &next.position
	*p = f.position
	p.PlayUnchecked(m)
	w.table.prefetch(p.Hash())
	if p.Rules() == board.KingCapture && p.KingAttacked(f.position.Turn()) {
		return false
	}
	next.played, next.playedQuiet, next.playedTo = m, !f.position.IsTactical(m), pieceToOf(&f.position, m)
	next.inCheck = p.KingAttacked(p.Turn())
	next.reversible = min(f.reversible+1, p.HalfMoves())
	w.enter(ply + 1)
	return true
}

func (w *worker) makeNullMove(ply int) {
	next := &w.frames[ply+1]
	next.position = w.frames[ply].position
	next.position.PassUnchecked()
	w.table.prefetch(next.position.Hash())
	next.played, next.playedQuiet, next.playedTo = board.NoMove, false, 0
	next.inCheck, next.reversible = false, 0
	w.enter(ply + 1)
}

func (w *worker) enter(ply int) {
	f, parent := &w.frames[ply], &w.frames[ply-1]
	w.hashes[w.rootIndex+ply] = f.position.Hash()
	f.continuations = [3]*continuationHistory{&w.history.continuation[f.playedTo%pieceToCount], parent.continuations[0], w.frames[max(0, ply-3)].continuations[0]}
	f.doubleExtensions, f.pvLength, f.reduction = parent.doubleExtensions, 0, 0
	w.evaluate(ply)
	w.nodes++
	if w.nodes >= w.nextPoll {
		w.poll()
	}
}

// isDraw finds repetitions and the 50-move rule. One repetition within the
// line is enough: what could be repeated once can be repeated again.
func (w *worker) isDraw(ply int) bool {
	f := &w.frames[ply]
	p := &f.position
	if p.HalfMoves() >= 100 && p.Rules() != board.KingCapture {
		return !f.inCheck || p.HasMoves()
	}
	seenBefore := false
	for back := 4; back <= f.reversible; back += 2 {
		if w.hashes[w.rootIndex+ply-back] == p.Hash() {
			if back < ply || seenBefore {
				return true
			}
			seenBefore = true
		}
	}
	return false
}

// terminalValue is the value of a position with no move that makeMove accepts.
func (w *worker) terminalValue(ply int) Value {
	f := &w.frames[ply]
	lost := f.inCheck
	if f.position.Rules() == board.KingCapture {
		lost = f.position.HasMoves() // Every move loses the king, so what would be stalemate is a loss.
	}
	if lost {
		return matedAt(ply)
	}
	return draw
}

// updatePV sets a ply's principal variation to a move followed by the next ply's.
func (w *worker) updatePV(ply int, m board.Move) {
	f, next := &w.frames[ply], &w.frames[ply+1]
	f.pv[0] = m
	f.pvLength = 1 + copy(f.pv[1:], next.pv[:next.pvLength])
}
