package study

import (
	"errors"
	"strings"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) play(request board.Request) { s.try(func() error { return s.playMove(request) }) }

func (s *Screen) playMove(request board.Request) error {
	run, err := s.cursor.written(request)
	switch {
	case err != nil:
		return err
	case s.cursor.continuesPreview(request):
		s.cursor.goTo(s.cursor.next())
		return nil
	default:
		return s.enterRun(s.cursor.at, run, record.Unfinished)
	}
}

func (s *Screen) playTyped(typed string) {
	s.try(func() error {
		move, err := s.cursor.position().ParseTyped(typed)
		if err == nil && pgn.ReadMoves(typed, s.Position()).IsBare() {
			return s.playMove(move.Request())
		}
		return s.enterText(typed, err)
	})
}

// enterText enters a run of moves. If the text has none, it returns the given refusal.
func (s *Screen) enterText(typed string, refusal error) error {
	if len(typed) > pgn.MaxMovesBytes {
		s.feedback = controls.Message{Text: text.Get("correct.too-long"), Problem: true}
		return nil
	}
	moves := pgn.ReadMoves(typed, s.Position())
	switch {
	case moves.Several:
		s.feedback = controls.Message{Text: text.Get("correct.several"), Problem: true}
		return nil
	case len(moves.Run) == 0:
		return refusal
	}
	after, run := moves.Start(s.cursor.tree(), s.cursor.at)
	if !s.cursor.study.Tree().Has(after) && after != s.cursor.at { // It is on a previewed line.
		after = s.cursor.at
	}
	err := s.enterRun(after, run, moves.Result)
	if errors.Is(err, record.ErrOtherSide) {
		s.feedback = controls.Message{Text: text.Format("correct.not-its-turn", text.Args{"Side": text.Side(s.Position().Turn())}), Problem: true}
		return nil
	}
	tagged := s.cursor.tree().Tags.Result()
	if err == nil && moves.Result != record.Unfinished && tagged != record.Unfinished && moves.Result != tagged && !s.cursor.awaitsCorrection() && s.feedback.Text == "" {
		s.feedback.Text = text.Format("correct.other-result", text.Args{"Typed": text.ShortResult(moves.Result), "Result": text.ShortResult(tagged)})
	}
	return err
}

// Paste implements screen.Paster. It takes moves, and leaves whole games to be imported.
func (s *Screen) Paste(content string) bool {
	if len(content) > pgn.MaxMovesBytes {
		return false
	}
	moves, study := pgn.ReadMoves(content, s.Position()), s.cursor.study
	blank := study.Entering() && study.Tree().Next(record.Root) == record.Root
	wholeGame := moves.Tagged || study.Played() && moves.Result != record.Unfinished && moves.First.Number == 1
	after, run := moves.Start(s.cursor.tree(), s.cursor.at)
	// A stray square in a sentence or a link is no run of moves.
	noMoves := len(run) == 0 || moves.First.Number == 0 && run[0].Notes.Before != "" && run.Legal(*s.cursor.tree().Position(after)) < 2
	if noMoves || moves.Several || wholeGame && !blank || strings.HasPrefix(strings.TrimSpace(content), "http") {
		return false
	}
	s.try(func() error { return s.enterText(content, nil) })
	return true
}

// enterRun enters moves, and then says what the player could not have foreseen.
func (s *Screen) enterRun(after record.NodeID, run record.Run, result record.Result) error {
	c := s.cursor
	before, correcting := c.study.Tree(), c.awaitsCorrection() && after == c.at
	if err := c.enter(after, run, result); err != nil || c.study.Tree() == before {
		return err
	}
	switch {
	case correcting:
		s.reportCorrection()
	case !c.awaitsCorrection() && !c.study.Fixed() && before.Has(after) && before.OnMainLine(after) && !c.tree().OnMainLine(c.at):
		s.offerAsPlayed(before, after, run)
	}
	return nil
}

// offerAsPlayed follows moves that have just become a variation of the game, where they may have been meant for the game itself.
func (s *Screen) offerAsPlayed(before *record.Tree, after record.NodeID, run record.Run) {
	c := s.cursor
	instead := func(label text.Key, prepare func()) controls.Action {
		return controls.Action{Label: text.Get(label), Run: func() {
			s.try(func() error {
				c.undo()
				prepare()
				return s.enterRun(after, run, record.Unfinished)
			})
		}}
	}
	switch branch := (record.Branch{After: after}); {
	case before.Next(after) == record.Root:
		s.feedback = controls.Message{Text: text.Get("correct.variation"), Actions: []controls.Action{
			instead("correct.add-to-game", func() { c.study.SetEntering(true) }),
		}}
	case c.study.Entering() && c.tree().Next(after) != c.tree().Path(c.at)[len(before.Path(after))]:
		s.feedback = controls.Message{
			Text: text.Format("correct.variation-of", text.Args{"Move": numbered(before, before.Next(after))}),
			Actions: []controls.Action{
				instead("correct.replace-it", func() { c.beginCorrection(branch, replacing) }),
				instead("correct.insert-before", func() { c.beginCorrection(branch, inserting) }),
			},
		}
	}
}

// numbered writes a move of a tree with its number.
func numbered(tree *record.Tree, id record.NodeID) string {
	before := tree.Position(tree.Parent(id))
	return text.AtTurn(record.TurnOf(before), record.WrittenOf(before, tree.Move(id)).Text)
}
