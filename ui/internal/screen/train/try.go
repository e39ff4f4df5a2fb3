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
	d := s.drill()
	if d.over() {
		return
	}
	move, err := choose(d.game.Current())
	s.do(func() {
		d.seek()
		if err == nil {
			d.follow([]board.Move{move}, judging)
			s.Sounds.Play(sound.OfLastMove(d.line))
		} else if _, missing := errors.AsType[*board.PromotionMissingError](err); !missing {
			s.trouble = err
		}
	})
	if err != nil {
		s.board.AskIfPromotion(err)
		return
	}
	analyst, exercise := s.analyst(d.game.Rules()), d.Exercise
	s.judging.Start(s.Tasks, func(ctx context.Context) func() {
		answer, err := mistakes.Judge(ctx, analyst, exercise, move)
		return func() { s.judged(d, answer, err) }
	})
}

// judged holds nothing against the player if the engine failed.
func (s *Screen) judged(d *drill, answer mistakes.Answer, err error) {
	if err != nil {
		d.seek()
		s.trouble = &prefixedError{"train.unjudged", err}
		s.draw()
		return
	}
	d.judged(answer)
	s.count(d, answer.Accepted)
	s.draw()
	if !answer.Accepted && d.canStep(+1) {
		s.replySoon(d)
	}
}

// replySoon waits with an animation, which runs on the window's goroutine.
func (s *Screen) replySoon(d *drill) {
	var wait *fyne.Animation
	wait = &fyne.Animation{Duration: replyDelay, Curve: fyne.AnimationLinear, Tick: func(progress float32) {
		if progress >= 1 && s.reply == wait {
			s.reply = nil
			s.walk(d, +1)
			s.draw()
		}
	}}
	s.reply = wait
	wait.Start()
}
