package train

import (
	"time"

	"rookery/core/train/puzzles"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
)

// streak is a run of puzzles against the clock.
type streak struct {
	deadline             time.Time
	solved, misses, best int
	tick, pause          task.Latest
}

func (s *Screen) beginStreak() {
	run := &streak{deadline: s.now().Add(puzzles.StreakTime), best: s.overview.Puzzles.BestStreak}
	s.begin(practice{source: &puzzles.Streak{Library: s.Library, Random: s.random()}, streak: run})
	s.tickStreak(run)
}

func (s *Screen) tickStreak(run *streak) {
	switch left := run.deadline.Sub(s.now()); {
	case s.practice.streak != run:
	case left <= 0:
		s.back()
	default:
		if e := s.current(); e != nil {
			s.panel.drawHeader(s.describe(e))
		}
		run.tick.After(s.Tasks, (left-1)%time.Second+1, func() { s.tickStreak(run) })
	}
}

// countInStreak goes on by itself, after a moment to see the move.
func (s *Screen) countInStreak(solved bool) {
	run, pause, then := s.practice.streak, replyDelay, s.next
	if solved {
		run.solved++
	} else {
		run.misses, pause = run.misses+1, refutationDelay
	}
	if run.misses == puzzles.StreakMisses {
		then = s.back
	}
	run.pause.After(s.Tasks, pause, then)
}

// finishStreak stores the score, and puts it into words.
func (s *Screen) finishStreak() string {
	run := s.practice.streak
	run.tick.Cancel()
	run.pause.Cancel()
	words := text.Count("streak.result", run.solved)
	if run.solved > run.best {
		s.Attempts.Add(puzzles.StreakAttempt(run.solved))
		words += " " + text.Get("streak.new-best")
	}
	return words
}

func (s *Screen) describeStreak(run *streak) (title, facts string) {
	return text.Join(text.Get("streak.title"), text.Duration(max(0, run.deadline.Sub(s.now())+time.Second-1))),
		text.Format("streak.score", text.Args{"Solved": text.Number(run.solved), "Misses": text.Number(run.misses), "Most": text.Number(puzzles.StreakMisses)})
}
