package train

import (
	"cmp"
	"errors"
	"math"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/library"
	"rookery/core/train"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func headline(e *exercise) string {
	switch e.stage {
	case solved:
		return text.Get("train.solved")
	case revealed:
		return text.Get("train.revealed")
	default:
		return text.Format("train.task", text.Args{"Side": text.Side(e.solver())})
	}
}

func playerName(game *library.GameSummary, side board.Color) string {
	if game.Room != nil {
		return text.Player(game.Names, game.Players, side)
	}
	return cmp.Or(tagValue(game.Names[side]), text.Side(side))
}

// tagValue returns a tag fit for one line, or "" where PGN says that it is unknown.
func tagValue(tag string) string { return strings.Trim(text.OneLine(tag), " ?-") }

func describeGame(game *library.GameSummary) (origin, facts string) {
	origin = cmp.Or(tagValue(game.Event), text.Get("train.a-game"))
	if game.Room != nil {
		origin = text.ListedRoom(game.Room.Room)
	}
	return origin, text.Join(game.Date.String(), text.Rules(game.Rules))
}

func playedInGame(e *exercise) string {
	return text.Format("train.played", text.Args{"Move": text.Numbered(e.game.Current(), e.Played.Move), "Mark": text.Mark(e.Played.Mark)})
}

func feedback(e *exercise) controls.Message {
	position := e.game.Current()
	moves := text.Args{"Best": position.SAN(e.Best())}
	if e.answer != nil {
		moves["Move"] = position.SAN(e.answer.Line[0])
	}
	switch {
	case e.stage == judging:
		return controls.Message{Text: text.Get("train.judging")}
	case e.stage == revealed:
		return controls.Message{Text: text.Format("train.answer", moves)}
	case e.stage == solved && e.answer.Line[0] == e.Best():
		return controls.Message{Text: text.Format("train.best", moves)}
	case e.stage == solved:
		return controls.Message{Text: text.Format("train.as-good", moves)}
	case e.answer != nil && e.answer.Line[0] == e.Played.Move:
		return controls.Message{Text: text.Format("train.same-again", moves) + " " + text.Refutation(e.answer.Reason), Problem: true}
	case e.answer != nil:
		return controls.Message{Text: text.Format("train.wrong", moves) + " " + text.Refutation(e.answer.Reason), Problem: true}
	case e.hint == mistakes.PieceHint:
		from := e.Best().From()
		return controls.Message{Text: text.Format("train.hint-piece", text.Args{"Kind": text.Kind(position.PieceAt(from).Kind()), "Square": from.String()})}
	case e.hint == mistakes.MoveHint:
		return controls.Message{Text: text.Format("train.hint-move", moves)}
	default:
		return controls.Message{}
	}
}

// continuation writes out the line that the arrow keys step through.
func continuation(e *exercise) string {
	first := e.game.Len()
	if e.line.Len() <= first+1 {
		return ""
	}
	var moves []string
	for _, entry := range e.line.Entries()[first:] {
		moves = append(moves, entry.SAN)
	}
	return strings.Join(text.NumberedLine(e.game.Current().FullMove(), e.solver(), moves), " ")
}

// explanation says what was wrong with the move played, once that can give nothing away.
func explanation(e *exercise) string {
	if !e.over() || e.Played.Reason.Kind == explain.Unexplained {
		return ""
	}
	return text.Format("train.why-not", text.Args{"Played": e.Played.SAN}) + " " + text.Refutation(e.Played.Reason)
}

func nextDue(e *exercise, now time.Time) string {
	switch {
	case !e.over() || e.next == nil:
		return ""
	case e.next.Learned():
		return text.Get("train.now-learned")
	case e.next.Streak == 0:
		return text.Get("train.comes-back-soon")
	default:
		return text.Format("train.comes-back", text.Args{
			"When": formatDue(e.next.Due, now), "Streak": text.Number(e.next.Streak), "Needed": text.Number(train.SuccessesToLearn),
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

func mainLabel(e *exercise, retry bool) string {
	switch {
	case e.stage == refuted:
		return text.Get("train.try-again")
	case retry:
		return text.Get("train.back-to-review")
	case e.over():
		return text.Get("train.next")
	default:
		return text.Get("train.skip")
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
