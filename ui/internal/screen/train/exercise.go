package train

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/train"
	"rookery/core/train/mistakes"
)

// stage is how far the player is with an exercise.
type stage uint8

const (
	solving  stage = iota
	judging        // a try is on the board, and the engine is judging it
	refuted        // the board shows what is wrong with the try
	solved         // the board shows the try and what follows
	revealed       // the board shows the answer and what follows
)

// exercise is the state of the exercise on the board. It has no widgets, so it outlasts a change of language.
type exercise struct {
	mistakes.Item
	// inDeck is false if attempts are not stored: for a move that is not in the player's
	// deck, and for Try again, where the review has just named the better move.
	inDeck bool
	// game ends with the position to solve.
	game record.Record

	stage stage
	hint  mistakes.HintStep
	// answer is the judgement of the latest try. It stays in view while the player tries again.
	answer *mistakes.Answer
	// line is the game with the try or the answer, and at is the ply of it on the board.
	line record.Record
	at   record.Ply

	// recorded is true once an attempt is stored. Only the first try, hint or reveal counts.
	recorded bool
	// next is when the exercise comes back, once that is stored.
	next *train.Schedule
}

func newExercise(item mistakes.Item, inDeck bool) *exercise {
	e := &exercise{Item: item, inDeck: inDeck, game: item.Game()}
	e.reset()
	return e
}

func (e *exercise) solver() board.Color { return e.Played.Mover }

func (e *exercise) over() bool { return e.stage == solved || e.stage == revealed }

// depth is how many moves of the line are on the board.
func (e *exercise) depth() record.Ply { return e.at - e.game.Len() }

func (e *exercise) reset() { e.stage, e.line, e.at = solving, e.game, e.game.Len() }

// showLine puts the first move of a line on the board.
func (e *exercise) showLine(moves []board.Move, now stage) {
	e.stage, e.line = now, e.game
	for _, move := range moves {
		longer, err := e.line.Play(move.Request())
		if err != nil {
			break
		}
		e.line = longer
	}
	e.at = min(e.game.Len()+1, e.line.Len())
}

func (e *exercise) judged(answer mistakes.Answer) {
	e.answer = &answer
	if answer.Accepted {
		e.showLine(answer.Line, solved)
	} else {
		e.showLine(answer.Line, refuted)
	}
}

func (e *exercise) reveal() {
	const longest = 7
	best := e.Played.Best.Moves
	e.showLine(best[:min(len(best), longest)], revealed)
}

func (e *exercise) canStep(plies int) bool {
	to := e.at + record.Ply(plies)
	return e.stage != judging && to >= e.game.Len() && to <= e.line.Len()
}

// step goes along the line. Stepping back over a refuted move starts a new try.
func (e *exercise) step(plies int) {
	e.at += record.Ply(plies)
	if e.stage == refuted && e.depth() == 0 {
		e.reset()
	}
}

// shapes are the arrows for what is on the board.
func (e *exercise) shapes() []record.Shape {
	const red, tryAndReply = 'R', 2
	played := record.Shape{Color: red, From: e.Played.Move.From(), To: e.Played.Move.Landing()}
	switch {
	case e.stage == solving:
		return append([]record.Shape{played}, e.Hint(e.hint)...)
	case e.stage == refuted && e.depth() == 1:
		return e.answer.Reason.Shapes
	case e.stage == refuted && e.depth() == tryAndReply:
		return e.answer.Reason.ReplyShapes
	case e.over() && e.depth() == 0:
		return append([]record.Shape{played}, e.Hint(mistakes.MoveHint)...)
	case e.stage == revealed && e.depth() == 1:
		return e.Hint(mistakes.MoveHint)
	default:
		return nil
	}
}
