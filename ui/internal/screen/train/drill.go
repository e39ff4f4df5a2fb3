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
	seeking  stage = iota
	judging        // a try is on the board, and the engine is at it
	refuted        // the board shows what is wrong with the try
	solved         // the board shows the try and what follows
	revealed       // the board shows the answer and what follows
)

// drill is one showing of an exercise. It has no widgets, so it outlasts a change of language.
type drill struct {
	mistakes.Item
	// inDeck is false for Try again, which does not count: the review has just named the better move.
	inDeck bool
	// game ends with the position to solve.
	game record.Record

	stage stage
	hint  mistakes.HintStep
	// answer is to the latest try, and stays in view while the player tries again.
	answer *mistakes.Answer
	// line is the game with the try or the answer, and at is the ply of it on the board.
	line record.Record
	at   record.Ply

	// counted is true once the showing has been recorded, which happens at its first outcome.
	counted bool
	// next is when the exercise comes back, once that is stored.
	next *train.Schedule
}

func newDrill(item mistakes.Item, inDeck bool) *drill {
	d := &drill{Item: item, inDeck: inDeck, game: item.Game()}
	d.seek()
	return d
}

func (d *drill) solver() board.Color { return d.Played.Mover }

func (d *drill) over() bool { return d.stage == solved || d.stage == revealed }

// depth is how many moves of the line are on the board.
func (d *drill) depth() record.Ply { return d.at - d.game.Len() }

func (d *drill) seek() { d.stage, d.line, d.at = seeking, d.game, d.game.Len() }

// follow puts the first move of a line on the board.
func (d *drill) follow(moves []board.Move, now stage) {
	d.stage, d.line = now, d.game
	for _, move := range moves {
		longer, err := d.line.Play(move.Request())
		if err != nil {
			break
		}
		d.line = longer
	}
	d.at = min(d.game.Len()+1, d.line.Len())
}

func (d *drill) judged(answer mistakes.Answer) {
	d.answer = &answer
	if answer.Accepted {
		d.follow(answer.Line, solved)
	} else {
		d.follow(answer.Line, refuted)
	}
}

func (d *drill) reveal() {
	const longest = 7
	best := d.Played.Best.Moves
	d.follow(best[:min(len(best), longest)], revealed)
}

func (d *drill) canStep(plies int) bool {
	to := d.at + record.Ply(plies)
	return d.stage != judging && to >= d.game.Len() && to <= d.line.Len()
}

// step goes along the line. Back before a refuted move is where the next try begins.
func (d *drill) step(plies int) {
	d.at += record.Ply(plies)
	if d.stage == refuted && d.depth() == 0 {
		d.seek()
	}
}

// shapes are the arrows for what is on the board.
func (d *drill) shapes() []record.Shape {
	const faultInk, tryAndReply = 'R', 2
	played := record.Shape{Color: faultInk, From: d.Played.Move.From(), To: d.Played.Move.Landing()}
	switch {
	case d.stage == seeking:
		return append([]record.Shape{played}, d.Hint(d.hint)...)
	case d.stage == refuted && d.depth() == 1:
		return d.answer.Reason.Shapes
	case d.stage == refuted && d.depth() == tryAndReply:
		return d.answer.Reason.ReplyShapes
	case d.over() && d.depth() == 0:
		return append([]record.Shape{played}, d.Hint(mistakes.MoveHint)...)
	case d.stage == revealed && d.depth() == 1:
		return d.Hint(mistakes.MoveHint)
	default:
		return nil
	}
}
