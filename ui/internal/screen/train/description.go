package train

import (
	"errors"
	"math"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/core/train/lessons"
	"rookery/core/train/mistakes"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// description is all that the panel and the board say of an exercise just now.
type description struct {
	title, facts string
	players      [2]string
	task, detail string
	feedback     controls.Message
	// line is the moves that the arrows step through, and outcome what the attempt has changed.
	line, explanation, outcome string
	shapes                     []record.Shape
	// other is a second way to go on, if there is one.
	other controls.Action
}

// describe says what holds for any exercise, and lets its kind add to that.
func (s *Screen) describe(e *exercise) *description {
	d := &description{
		players: [2]string{text.Side(board.White), text.Side(board.Black)}, feedback: feedback(e), shapes: e.shapes(),
		line: numberedLine(e.line, e.start.Len()), outcome: nextDue(e, s.now()),
	}
	switch kind := e.Exercise.(type) {
	case mistakes.Item:
		d.ofMistake(e, &kind)
	case *puzzles.Exercise:
		d.ofPuzzle(e, kind)
	case *repertoire.Drill:
		s.describeDrill(d, e, kind)
	case *endings.Exercise:
		s.describeEnding(d, e, kind)
	case *lessons.Task:
		d.ofLesson(e, kind)
	}
	switch e.stage {
	case solved:
		d.task = text.Get("train.solved")
	case revealed:
		d.task = text.Get("train.revealed")
	default:
	}
	p, place := &s.practice, ""
	if p.total > 1 {
		place = text.Format("train.place", text.Args{"Number": text.Number(p.shown), "Total": text.Number(max(p.shown, p.total))})
	}
	switch {
	case p.streak != nil:
		d.title, d.facts = s.describeStreak(p.streak)
	case p.title != nil:
		d.title, d.facts = p.title(), text.Join(place, d.title, d.facts)
	default:
		d.facts = text.Join(place, d.facts)
	}
	return d
}

// studyRoute is nil while an engine or the explorer would give the answer away. A mistake's game can always be opened.
func (s *Screen) studyRoute(e *exercise) screen.Route {
	switch kind := e.Exercise.(type) {
	case mistakes.Item:
		return screen.StudyGame{Game: kind.Origin.Ref, At: e.game.Current().Hash(), Bottom: new(s.board.Bottom())}
	case *lessons.Task:
		return nil
	}
	if !e.over() && !e.aided {
		return nil
	}
	return screen.AnalyseLine{Game: e.line, Ply: e.at, Bottom: s.board.Bottom()}
}

func feedback(e *exercise) controls.Message {
	position := e.game.Current()
	switch {
	case e.stage == revealed:
		return note("train.answer", text.Args{"Best": position.SAN(e.right)})
	case e.stage == solving && e.hint == train.PieceHint && e.verdict == nil:
		from := e.right.From()
		return note("advice.piece", text.Args{"Kind": text.Kind(position.PieceAt(from).Kind()), "Square": from.String()})
	case e.stage == solving && e.hint == train.MoveHint && e.verdict == nil:
		return note("train.hint-move", text.Args{"Best": position.SAN(e.right)})
	case e.verdict == nil || e.stage == judging:
		return controls.Message{}
	case e.came(train.Wrong):
		words := text.Format("train.wrong", text.Args{"Move": e.move()})
		if e.verdict.Reason.Kind != "" {
			words += " " + text.Refutation(e.verdict.Reason)
		}
		return controls.Message{Text: words, Problem: true}
	case e.came(train.Right):
		return note("train.right", text.Args{"Move": e.move()})
	default:
		return controls.Message{}
	}
}

func note(key text.Key, args text.Args) controls.Message {
	return controls.Message{Text: text.Format(key, args)}
}

func action(label text.Key, run func()) controls.Action {
	return controls.Action{Label: text.Get(label), Run: run}
}

// numberedLine writes out a game from a ply on, unless that is one move.
func numberedLine(game record.Record, from record.Ply) string {
	if game.Len() <= from+1 {
		return ""
	}
	return text.MovesFrom(game, from)
}

func nextDue(e *exercise, now time.Time) string {
	schedule, _ := e.after.Schedule(train.Key(e.Attempt(e.start).Exercise))
	switch {
	case !e.over() || e.after == e.before:
		return ""
	case schedule.Learned():
		return text.Get("train.now-learned")
	case schedule.Streak == 0:
		return text.Get("train.comes-back-soon")
	default:
		return text.Format("train.comes-back", text.Args{
			"When": formatDue(schedule.Due, now), "Streak": text.Number(schedule.Streak), "Needed": text.Number(train.SuccessesToLearn),
		})
	}
}

// formatDue counts days by the calendar, and gives the hour only for today.
func formatDue(due, now time.Time) string {
	midnight := func(t time.Time) time.Time {
		return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, now.Location())
	}
	due = due.In(now.Location())
	switch days := int(math.Round(midnight(due).Sub(midnight(now)).Hours() / 24)); {
	case days <= 0:
		return text.Format("train.today-at", text.Args{"Time": due.Format("15:04")})
	case days == 1:
		return text.Get("train.tomorrow")
	default:
		return text.Count("train.in-days", days)
	}
}

// prefixedError is shown after a sentence that says what it prevented.
type prefixedError struct {
	prefix text.Key
	error
}

func errorMessage(err error) controls.Message {
	if prefixed, ok := errors.AsType[*prefixedError](err); ok {
		return controls.Message{Text: text.Get(prefixed.prefix) + " " + text.Explain(prefixed.error), Problem: true}
	}
	return controls.Complaint(err)
}
