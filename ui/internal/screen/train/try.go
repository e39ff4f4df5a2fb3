package train

import (
	"context"
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/platform/sound"
)

// These let the player see their own move before its reply, or its refutation.
const replyDelay, refutationDelay = 350 * time.Millisecond, 700 * time.Millisecond

func (s *Screen) play(request board.Request) {
	s.try(func(position *board.Position) (board.Move, error) { return position.Resolve(request) })
}

func (s *Screen) playTyped(typed string) {
	s.try(func(position *board.Position) (board.Move, error) { return position.ParseTyped(typed) })
}

func (s *Screen) try(choose func(*board.Position) (board.Move, error)) {
	e := s.current()
	if !s.takesMoves(e) {
		return
	}
	move, err := choose(e.game.Current())
	s.do(func() {
		e.reset()
		if err == nil {
			e.showLine([]board.Move{move}, judging)
			s.Sounds.Play(sound.OfLastMove(e.line))
		} else if _, missing := errors.AsType[*board.PromotionMissingError](err); !missing {
			s.actionErr = err
		}
	})
	if err != nil {
		s.board.AskIfPromotion(err)
		return
	}
	analyst, game := s.analyst(e.game.Rules()), e.game
	s.judging.Start(s.Tasks, func(ctx context.Context) func() {
		verdict, err := e.Judge(ctx, analyst, game, move)
		return func() { s.judged(e, verdict, err) }
	})
}

// takesMoves is false once an exercise is over or, as during a drag, gone. In a streak a wrong move ends it too.
func (s *Screen) takesMoves(e *exercise) bool {
	return e != nil && !e.over() && (s.practice.streak == nil || e.stage != refuted)
}

// judged records no attempt if the engine failed.
func (s *Screen) judged(e *exercise, verdict train.Verdict, err error) {
	if err != nil {
		s.failed(e, err)
		return
	}
	attempt := e.Attempt(e.game)
	e.judged(verdict)
	// A right move settles its attempt only if the next move counts for something else.
	if verdict.Outcome == train.Right && e.Attempt(e.game) != attempt || verdict.Outcome == train.Solved || verdict.Outcome == train.Wrong {
		s.record(e, attempt, verdict.Outcome != train.Wrong)
	}
	if s.practice.streak != nil && e.stage != replying {
		s.countInStreak(e.stage == solved)
	}
	s.draw()
	_, playsOut := e.Exercise.(*endings.Exercise)
	switch {
	case e.stage == replying:
		s.after(replyDelay, func() { s.reply(e) })
	case e.stage == refuted && e.canStep(+1):
		s.after(refutationDelay, func() { s.stepWithSound(e, +1) })
	case e.stage == solved && e.canStep(+1) && playsOut:
		s.after(replyDelay, func() { s.stepWithSound(e, +1) })
	}
}

func (s *Screen) failed(e *exercise, err error) {
	e.reset()
	s.actionErr = &prefixedError{"train.unjudged", err}
	s.draw()
}

// reply lets the player move again.
func (s *Screen) reply(e *exercise) {
	if e.at < e.line.Len() {
		s.Sounds.Play(sound.OfLastMove(e.line))
	}
	e.reset()
}

// after waits with an animation, which runs on the window's goroutine, and draws what comes of it.
func (s *Screen) after(delay time.Duration, then func()) {
	var wait *fyne.Animation
	wait = &fyne.Animation{Duration: delay, Curve: fyne.AnimationLinear, Tick: func(progress float32) {
		if progress >= 1 && s.waiting == wait {
			s.waiting = nil
			then()
			s.draw()
		}
	}}
	s.waiting = wait
	wait.Start()
}

// withAnswer finds the right line, and counts the attempt as failed.
func (s *Screen) withAnswer(use func(e *exercise, line []board.Move)) {
	e := s.current()
	s.do(e.reset)
	analyst, game := s.analyst(e.game.Rules()), e.game
	s.judging.Start(s.Tasks, func(ctx context.Context) func() {
		line, err := e.Answer(ctx, analyst, game)
		var why explain.Reason
		if puzzle, isPuzzle := e.Exercise.(*puzzles.Exercise); isPuzzle {
			var follows []board.Move
			why, follows = puzzle.Why(ctx, analyst)
			line = slices.Concat(line, follows)
		}
		return func() {
			if err != nil {
				s.failed(e, err)
				return
			}
			e.right, e.why, e.verdict = line[0], why, nil
			s.record(e, e.Attempt(game), false)
			use(e, line)
			s.draw()
		}
	})
}

func (s *Screen) hint() {
	// An engine's second search might name another piece.
	if e := s.current(); e.hint == train.PieceHint {
		s.do(func() {
			e.reset()
			e.hint, e.verdict = train.MoveHint, nil
		})
		return
	}
	s.withAnswer(func(e *exercise, _ []board.Move) { e.hint = train.PieceHint })
}

func (s *Screen) reveal() {
	s.withAnswer(func(e *exercise, line []board.Move) {
		e.showLine(line, revealed)
		s.Sounds.Play(sound.OfLastMove(e.line.UpTo(e.at)))
	})
}
