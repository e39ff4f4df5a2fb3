package train

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/platform/sound"
)

// replyDelay lets the player see their own move before its refutation.
const replyDelay = 700 * time.Millisecond

func (s *Screen) play(request board.Request) {
	s.try(func(position *board.Position) (board.Move, error) { return position.Resolve(request) })
}

func (s *Screen) playTyped(typed string) {
	s.try(func(position *board.Position) (board.Move, error) { return position.ParseTyped(typed) })
}

func (s *Screen) try(choose func(*board.Position) (board.Move, error)) {
	e := s.current()
	if e.over() {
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
	analyst, mistake := s.analyst(e.game.Rules()), e.Exercise
	s.judging.Start(s.Tasks, func(ctx context.Context) func() {
		answer, err := mistakes.Judge(ctx, analyst, mistake, move)
		return func() { s.judged(e, answer, err) }
	})
}

// judged records no attempt if the engine failed.
func (s *Screen) judged(e *exercise, answer mistakes.Answer, err error) {
	if err != nil {
		e.reset()
		s.actionErr = &prefixedError{"train.unjudged", err}
		s.draw()
		return
	}
	e.judged(answer)
	s.recordAttempt(e, answer.Accepted)
	s.draw()
	if !answer.Accepted && e.canStep(+1) {
		s.replySoon(e)
	}
}

// replySoon waits with an animation, which runs on the window's goroutine.
func (s *Screen) replySoon(e *exercise) {
	var wait *fyne.Animation
	wait = &fyne.Animation{Duration: replyDelay, Curve: fyne.AnimationLinear, Tick: func(progress float32) {
		if progress >= 1 && s.reply == wait {
			s.reply = nil
			s.stepWithSound(e, +1)
			s.draw()
		}
	}}
	s.reply = wait
	wait.Start()
}
