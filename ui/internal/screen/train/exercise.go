package train

import (
	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/rating"
	"rookery/core/record"
	"rookery/core/train"
)

// stage is how far the player is with an exercise.
type stage uint8

const (
	solving  stage = iota
	judging        // a try is on the board, and is being judged
	replying       // a right move is on the board, and its reply is about to follow
	refuted        // the board shows a try that is to be taken back, and what is wrong with it
	solved         // the board shows the last move and what follows
	revealed       // the board shows the answer and what follows
)

// exercise is the state of the exercise on the board. It has no widgets, so it outlasts a change of language.
type exercise struct {
	train.Exercise
	// counts is false if attempts are not stored.
	counts bool
	// start ends where the exercise began, and game with the position that the player is to move in.
	start, game record.Record

	stage stage
	hint  train.HintStep
	// right is the move that a hint or the answer has shown.
	right board.Move
	// verdict is that on the latest try, which was made in tried. It stays in view while the player tries again.
	verdict *train.Verdict
	tried   *board.Position
	// why explains the solution, if the kind of exercise does.
	why explain.Reason
	// line is the game with the try or the answer, and at is the ply of it on the board.
	line record.Record
	at   record.Ply

	// recorded has the keys whose attempts are stored. Only the first try, hint or reveal counts for each.
	recorded map[train.Key]bool
	// aided is true after a wrong move, a hint or a reveal.
	aided bool
	// before is the log as the exercise began, and after is that with its attempts.
	before, after *train.Log
	// ratingChange keeps the puzzle ratings that those two give, which are slow to work out at every redraw.
	ratingChange *[2]rating.Estimate
}

func newExercise(of train.Exercise, counts bool, log *train.Log) *exercise {
	e := &exercise{Exercise: of, counts: counts, start: of.Start(), recorded: map[train.Key]bool{}, before: log, after: log}
	e.game = e.start
	e.reset()
	return e
}

func (e *exercise) solver() board.Color { return e.start.Current().Turn() }

func (e *exercise) over() bool { return e.stage == solved || e.stage == revealed }

// depth is how many moves beyond the position to move in are on the board.
func (e *exercise) depth() record.Ply { return e.at - e.game.Len() }

func (e *exercise) reset() { e.stage, e.line, e.at = solving, e.game, e.game.Len() }

// showLine puts the first move of a line on the board.
func (e *exercise) showLine(moves []board.Move, now stage) {
	e.stage, e.line = now, train.Continued(e.game, moves...)
	e.at = min(e.game.Len()+1, e.line.Len())
}

func (e *exercise) judged(verdict train.Verdict) {
	e.verdict, e.tried = &verdict, e.game.Current()
	switch verdict.Outcome {
	case train.Solved:
		e.showLine(verdict.Line, solved)
		e.why = verdict.Reason
	case train.Right:
		e.showLine(verdict.Line, replying)
		e.game, e.hint = verdict.After(e.game), train.NoHint
	default:
		e.showLine(verdict.Line, refuted)
	}
}

// move writes the latest try.
func (e *exercise) move() string { return e.tried.SAN(e.verdict.Line[0]) }

func (e *exercise) came(outcome train.Outcome) bool {
	return e.verdict != nil && e.verdict.Outcome == outcome
}

func (e *exercise) canStep(plies int) bool {
	to := e.at + record.Ply(plies)
	return e.stage != judging && e.stage != replying && to >= min(e.start.Len(), e.game.Len()) && to <= e.line.Len()
}

// step goes along the line. Stepping back over a refuted move starts a new try.
func (e *exercise) step(plies int) {
	e.at += record.Ply(plies)
	if e.stage == refuted && e.depth() == 0 {
		e.reset()
	}
}

// shapes are the arrows for what is on the board, whatever the kind of exercise.
func (e *exercise) shapes() []record.Shape {
	const tryAndReply = 2
	switch {
	case e.stage == solving && e.depth() == 0:
		return e.hint.Shapes(e.game.Current(), e.right)
	case e.stage == refuted && e.depth() == 1:
		return e.verdict.Reason.Shapes
	case e.stage == refuted && e.depth() == tryAndReply:
		return e.verdict.Reason.ReplyShapes
	case e.stage == revealed && (e.depth() == 0 || e.depth() == 1):
		return train.MoveHint.Shapes(e.game.Current(), e.right)
	default:
		return nil
	}
}
