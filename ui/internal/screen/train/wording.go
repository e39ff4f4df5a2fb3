package train

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/train"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func headline(d *drill) string {
	switch d.stage {
	case solved:
		return text.Get("train.solved")
	case revealed:
		return text.Get("train.revealed")
	default:
		return text.Format("train.task", text.Args{"Side": text.Side(d.solver())})
	}
}

func playerName(game *library.GameSummary, side board.Color) string {
	if game.Room != nil {
		return text.Player(game.Names, game.Players, side)
	}
	return cmp.Or(known(game.Names[side]), text.Side(side))
}

// known returns a tag fit for one line, or "" where PGN says that it is unknown.
func known(tag string) string { return strings.Trim(text.OneLine(tag), " ?-") }

func describeGame(game *library.GameSummary) (origin, facts string) {
	origin = cmp.Or(known(game.Event), text.Get("train.a-game"))
	if game.Room != nil {
		origin = text.ListedRoom(game.Room.Room)
	}
	all := []string{game.Date.String(), text.Rules(game.Rules)}
	return origin, text.Join(slices.DeleteFunc(all, func(fact string) bool { return fact == "" })...)
}

func playedInGame(d *drill) string {
	return text.Format("train.played", text.Args{"Move": text.Numbered(d.game.Current(), d.Played.Move), "Mark": text.Mark(d.Played.Mark)})
}

func feedback(d *drill) controls.Message {
	position := d.game.Current()
	moves := text.Args{"Best": position.SAN(d.Best())}
	if d.answer != nil {
		moves["Move"] = position.SAN(d.answer.Line[0])
	}
	switch {
	case d.stage == judging:
		return controls.Message{Words: text.Get("train.judging")}
	case d.stage == revealed:
		return controls.Message{Words: text.Format("train.answer", moves)}
	case d.stage == solved && d.answer.Line[0] == d.Best():
		return controls.Message{Words: text.Format("train.best", moves)}
	case d.stage == solved:
		return controls.Message{Words: text.Format("train.as-good", moves)}
	case d.answer != nil && d.answer.Line[0] == d.Played.Move:
		return controls.Message{Words: text.Format("train.same-again", moves) + " " + text.Refutation(d.answer.Reason), Problem: true}
	case d.answer != nil:
		return controls.Message{Words: text.Format("train.wrong", moves) + " " + text.Refutation(d.answer.Reason), Problem: true}
	case d.hint == mistakes.PieceHint:
		from := d.Best().From()
		return controls.Message{Words: text.Format("train.hint-piece", text.Args{"Kind": text.Kind(position.PieceAt(from).Kind()), "Square": from.String()})}
	case d.hint == mistakes.MoveHint:
		return controls.Message{Words: text.Format("train.hint-move", moves)}
	default:
		return controls.Message{}
	}
}

// continuation writes out the line that the arrow keys step through.
func continuation(d *drill) string {
	first := d.game.Len()
	if d.line.Len() <= first+1 {
		return ""
	}
	var moves []string
	for _, entry := range d.line.Entries()[first:] {
		moves = append(moves, entry.SAN)
	}
	return strings.Join(text.NumberedLine(d.game.Current().FullMove(), d.solver(), moves), " ")
}

// lesson says what was wrong with the move played, once that can give nothing away.
func lesson(d *drill) string {
	if !d.over() || d.Played.Reason.Kind == review.Unexplained {
		return ""
	}
	return text.Format("train.why-not", text.Args{"Played": d.Played.SAN}) + " " + text.Refutation(d.Played.Reason)
}

func comeback(d *drill, now time.Time) string {
	switch {
	case !d.over() || d.next == nil:
		return ""
	case d.next.Learned():
		return text.Get("train.now-learned")
	case d.next.Streak == 0:
		return text.Get("train.comes-back-soon")
	default:
		return text.Format("train.comes-back", text.Args{
			"When": when(d.next.Due, now), "Streak": text.Number(d.next.Streak), "Needed": text.Number(train.SuccessesToLearn),
		})
	}
}

// when counts days by the calendar, and gives the hour only for today.
func when(due, now time.Time) string {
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

func mainLabel(d *drill) string {
	switch {
	case d.stage == refuted:
		return text.Get("train.try-again")
	case !d.inDeck:
		return text.Get("train.back-to-review")
	case d.over():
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

func complaint(err error) controls.Message {
	if prefixed, ok := errors.AsType[*prefixedError](err); ok {
		return controls.Message{Words: text.Get(prefixed.prefix) + " " + text.Explain(prefixed.error), Problem: true}
	}
	return controls.Complaint(err)
}
