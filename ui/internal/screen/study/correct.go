package study

import (
	"errors"
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// correct returns a command that corrects the current move.
func (s *Screen) correct(do func(record.Branch)) controls.Command {
	return controls.Command{
		Possible: func() bool { return s.cursor.correctable() == nil },
		Do:       func() { do(s.cursor.tree().BranchOf(s.cursor.at)) },
	}
}

func (s *Screen) beginReplacing(branch record.Branch) {
	s.do(func() { s.cursor.beginCorrection(branch, replacing) })
}

func (s *Screen) beginInserting(branch record.Branch) {
	s.do(func() { s.cursor.beginCorrection(branch, inserting) })
}

func (s *Screen) showStop(after record.NodeID, run int) {
	s.do(func() { s.cursor.turnToStop(after, run) })
}

func (s *Screen) omit(branch record.Branch) { s.editBranch(record.Editor.Omit, branch) }

func (s *Screen) editBranch(change branchEdit, branch record.Branch) {
	s.try(func() error {
		err := s.cursor.editBranch(change, branch)
		if err == nil {
			s.reportCorrection()
		}
		return err
	})
}

func (s *Screen) setEntering(entering bool) {
	s.do(func() {
		s.cursor.study.SetEntering(entering)
		s.cursor.correction = correction{}
	})
}

// beginEntering opens the game's main line, at the place where the next move goes.
func (c *cursor) beginEntering() {
	c.study.SetEntering(true)
	c.goTo(c.study.Tree().End(record.Root))
}

// reportCorrection says how far the line now goes, unless the board shows that already.
func (s *Screen) reportCorrection() {
	c := s.cursor
	end := c.tree().End(c.at)
	switch stop, stopped := c.tree().Stop(record.Branch{After: end}); {
	case end == c.at, c.awaitsCorrection():
	case stopped:
		s.feedback = controls.Message{Text: text.Format("correct.legal-until", text.Args{"Move": stopMove(stop)}), Problem: true}.
			WithAction(text.Get("correct.go-there"), func() { s.goTo(end) })
	default:
		s.feedback.Text = text.Format("correct.all-legal", text.Args{"Move": numbered(c.tree(), end)})
	}
}

func stopMove(stop record.Stop) string {
	const longest = 16
	return text.AtTurn(stop.Turn, text.Shorten(stop.Text, longest))
}

// mending reports whether a notice about a correction is up, which is no use without the moves in sight.
func (s *Screen) mending() bool {
	c := s.cursor
	return c.awaitsCorrection() || s.feedback.Text != "" && c.tree().StopsAt(c.tree().End(c.at))
}

// prompt says what the next move will do, while that is a correction.
func (s *Screen) prompt() controls.Message {
	c := s.cursor
	if !c.awaitsCorrection() {
		return controls.Message{}
	}
	if stop, pending := c.stop(); pending {
		return s.stopPrompt(stop)
	}
	old := slices.Collect(c.tree().Children(c.at))[c.correction.branch.Line]
	key := map[intent]text.Key{replacing: "correct.play-replacement", inserting: "correct.play-insertion"}[c.correction.intent]
	return controls.Message{Text: text.Format(key, text.Args{"Move": numbered(c.tree(), old)}), Alternatives: true}.
		WithAction(text.Get("action.cancel"), func() { s.goTo(old) })
}

func (s *Screen) stopPrompt(stop record.Stop) controls.Message {
	action := func(label string, do func(record.Branch)) controls.Action {
		return controls.Action{Label: label, Run: func() { do(stop.Branch) }}
	}
	otherSide := errors.Is(stop.Cause, record.ErrOtherSide)
	inserts := otherSide
	if s.cursor.correcting() {
		inserts = s.cursor.correction.intent == inserting
	}
	args := text.Args{"Move": stopMove(stop), "Side": text.Side(s.Position().Turn())}
	words, other := stopReason(stop, args)+" "+text.Get("correct.play-instead"), action(text.Get("correct.or-insert"), s.beginInserting)
	switch {
	case inserts && stop.FitsTurn:
		words = text.Format("correct.missing", args)
		other = action(text.Format("correct.swap-sides", args), func(branch record.Branch) { s.editBranch(record.Editor.SwapSides, branch) })
	case inserts && otherSide:
		words, other = text.Format("correct.missing", args), action(text.Get("correct.or-replace"), s.beginReplacing)
	case inserts:
		words, other = text.Format("correct.play-insertion", args), action(text.Get("correct.or-replace"), s.beginReplacing)
	}
	if stop.Branch.After != record.Root {
		words += " " + text.Get("correct.maybe-earlier")
	}
	return controls.Message{
		Text: words, Problem: true, Alternatives: true, Actions: []controls.Action{other, action(text.Get("correct.or-delete"), s.omit)},
	}
}

func stopReason(stop record.Stop, args text.Args) string {
	notation, aboutText := errors.AsType[*board.NotationError](stop.Cause)
	switch {
	case aboutText && notation.Problem == board.Ambiguous:
		return text.Format("correct.ambiguous", args)
	case aboutText && notation.Problem == board.Unreadable:
		return text.Format("correct.unreadable", args)
	case aboutText, stop.Cause == nil, errors.Is(stop.Cause, record.ErrOtherSide):
		return text.Format("correct.illegal", args)
	default:
		return text.Format("correct.illegal", args) + " " + text.Explain(stop.Cause)
	}
}
