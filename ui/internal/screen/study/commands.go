package study

import (
	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/widget/controls"
)

// Commands are what the screen's buttons do, for the window's menus too.
type Commands struct {
	First, Back, Forward, Last               controls.Command
	Undo, Flip, Promote, Delete              controls.Command
	CopyFEN, CopyPGN, SavePicture            controls.Command
	Tags, PlayFrom                           controls.Command
	Engine, Review, ReviewAgain, NextMistake controls.Command
}

// Commands returns them. They stay good when another study is shown.
func (s *Screen) Commands() Commands {
	return Commands{
		First:   s.jump(func(*cursor) record.NodeID { return record.Root }),
		Back:    s.jump((*cursor).previous),
		Forward: s.jump((*cursor).next),
		Last:    s.jump((*cursor).last),

		Undo:    controls.Command{Possible: func() bool { return s.cursor.study.CanUndo() }, Do: s.Undo},
		Flip:    controls.Always(s.Flip),
		Promote: s.changeLine(record.Editor.Promote, func(p *place) error { return p.promote }),
		Delete:  s.changeLine(record.Editor.Delete, func(p *place) error { return p.remove }),

		CopyFEN:     controls.Always(func() { s.copy(s.Position().FEN(), "study.copied-fen") }),
		CopyPGN:     controls.Always(func() { s.copy(s.PGN(), "study.copied-pgn") }),
		SavePicture: controls.Always(func() { s.config.SavePicture(s.Still()) }),
		Tags:        controls.Always(func() { showTags(s.config.Window, s.cursor.tree().Tags) }),
		PlayFrom:    controls.Command{Possible: s.playable, Do: s.playFrom},

		Engine: controls.Always(s.switchEngine),
		Review: controls.Command{Possible: func() bool { return s.reviewRefusal() == "" }, Do: s.Review},
		ReviewAgain: controls.Command{
			Possible: func() bool { return s.review.exists() && s.reviewRefusal() == "" },
			Do:       func() { s.startReview(s.config.Coach.Again) },
		},
		NextMistake: s.nextMistake(),
	}
}

func (s *Screen) jump(to func(*cursor) record.NodeID) controls.Command {
	return controls.Command{
		Possible: func() bool { return to(s.cursor) != s.cursor.at },
		Do:       func() { s.goTo(to(s.cursor)) },
	}
}

func (s *Screen) changeLine(change lineEdit, refusal func(*place) error) controls.Command {
	return controls.Command{
		Possible: func() bool { return s.cursor.onSavedMove() && refusal(s.cursor.place()) == nil },
		Do:       func() { s.act(func() error { return s.cursor.apply(change) }) },
	}
}

func (s *Screen) playable() bool {
	position := s.Position()
	return position.Validate() == nil && !record.New(*position).Verdict().Decided()
}

func (s *Screen) playFrom() {
	s.finishTyping()
	s.config.PlayFrom(*s.Position())
}

// openCard saves first: the card may be this very game, which is read afresh.
func (s *Screen) openCard(card library.Card, at board.Hash) {
	s.finishTyping()
	s.Save()
	s.config.OpenCard(card, at)
}

func (s *Screen) back() {
	s.finishTyping()
	s.config.Back()
}

// Refuse says why something that the screen asked the window for could not be done.
func (s *Screen) Refuse(err error) { s.act(func() error { return err }) }
