package study

import (
	"rookery/core/record"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// commands adds the screen's own commands. They stay valid when another study is shown.
type commands struct {
	screen.Commands
	Promote, Delete, Details, Tags, PlayFrom, ReviewAgain controls.Command
	Replace, Insert, Omit, Discard                        controls.Command
}

// Commands implements screen.Screen.
func (s *Screen) Commands() screen.Commands {
	return screen.Commands{
		First:   s.jump(func(*cursor) record.NodeID { return record.Root }),
		Back:    s.jump((*cursor).previous),
		Forward: s.jump((*cursor).next),
		Last:    s.jump((*cursor).last),
		Undo:    controls.Command{Possible: func() bool { return s.cursor.study.CanUndo() }, Do: func() { s.do(s.cursor.undo) }},
		Flip:    controls.Always(s.flip),

		Export:      controls.Always(s.export),
		CopyFEN:     controls.Always(func() { s.copy(s.Position().FEN(), "study.copied-fen") }),
		CopyPGN:     controls.Always(s.copyPGN),
		SavePicture: controls.Always(func() { s.Export.AskPicture(s.board.Snapshot()) }),

		Engine:      controls.Always(s.switchEngine),
		Review:      controls.Command{Possible: func() bool { return s.reviewRefusal() == "" }, Do: s.showReview},
		NextMistake: s.nextMistake(),
	}
}

func (s *Screen) commands() commands {
	return commands{
		Commands: s.Commands(),
		Promote:  s.changeLine(record.Editor.Promote, func(p *nodeInfo) error { return p.promote }),
		Delete:   s.reportingDeletion(s.changeLine(record.Editor.Delete, func(p *nodeInfo) error { return p.remove })),
		Details:  controls.Always(s.editDetails),
		Tags:     controls.Always(func() { showTags(s.Window, s.cursor.tree().Tags) }),
		PlayFrom: controls.Command{Possible: s.playable, Do: s.playFrom},
		Replace:  s.correct(s.beginReplacing),
		Insert:   s.correct(s.beginInserting),
		Omit:     s.correct(s.omit),
		Discard: s.reportingDeletion(controls.Command{
			Possible: func() bool {
				_, pending := s.cursor.stop()
				return pending && s.cursor.preview == nil
			},
			Do: func() {
				stop, _ := s.cursor.stop()
				s.try(func() error { return s.cursor.editBranch(record.Editor.Discard, stop.Branch) })
			},
		}),
		ReviewAgain: controls.Command{
			Possible: func() bool { return s.review.exists() && s.reviewRefusal() == "" },
			Do:       func() { s.startReview(s.ReviewAgain) },
		},
	}
}

func (s *Screen) jump(to func(*cursor) record.NodeID) controls.Command {
	return controls.Command{
		Possible: func() bool { return to(s.cursor) != s.cursor.at },
		Do:       func() { s.goTo(to(s.cursor)) },
	}
}

func (s *Screen) changeLine(change lineEdit, refusal func(*nodeInfo) error) controls.Command {
	return controls.Command{
		Possible: func() bool { return s.cursor.onSavedMove() && refusal(s.cursor.info()) == nil },
		Do:       func() { s.try(func() error { return s.cursor.editLine(change) }) },
	}
}

// reportingDeletion has a command say how many moves it deleted, if several, since most of them may be out of sight.
func (s *Screen) reportingDeletion(command controls.Command) controls.Command {
	return controls.Command{Possible: command.Possible, Do: func() {
		before := s.cursor.study.Tree().HalfMoves()
		command.Do()
		if deleted := before - s.cursor.study.Tree().HalfMoves(); deleted > 1 {
			s.do(func() {
				s.feedback = controls.Message{Text: text.Count("correct.deleted", deleted)}.
					WithAction(text.Get("study.undo"), func() { s.do(s.cursor.undo) })
			})
		}
	}}
}

func (s *Screen) playable() bool {
	position := s.Position()
	return position.Validate() == nil && !record.New(*position).OutcomeByRules().Decided()
}

func (s *Screen) playFrom() {
	if err := s.Router.Try(screen.PlayFrom{Position: *s.Position()}); err != nil {
		s.try(func() error { return err })
	}
}
