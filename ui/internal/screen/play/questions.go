package play

import (
	"errors"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// question is a step that ends the game, and so waits for a second click.
type question uint8

const (
	noQuestion question = iota
	resigning
	offeringDraw
)

// ask puts a question, or answers yes if it is already being asked.
func (s *Screen) ask(q question) {
	switch {
	case s.asking != q:
		s.asking, s.refusal, s.choosing = q, nil, false
		s.draw()
	case q == resigning:
		s.Report(s.Room.Resign(s.Room.PersonSide()))
	default:
		s.offerDraw()
	}
}

func (s *Screen) questionMessage() controls.Message {
	asked, mover := s.asking, s.Room.PersonSide()
	words, yes := text.Key("ask.resign"), text.Key("action.resign")
	switch {
	case asked == offeringDraw && s.Room.Players().HasComputer():
		words, yes = "ask.draw-computer", "action.offer-draw"
	case asked == offeringDraw:
		words, yes = "ask.draw", "action.accept-draw"
	case !s.Room.Record().CouldWin(mover.Other()):
		words = "ask.resign-unwinnable"
	case s.Room.Players().HasComputer():
		words = "ask.resign-computer"
	}
	return controls.Message{
		Words: text.Format(words, text.Args{"Side": text.Side(mover), "Other": text.Side(mover.Other())}),
		Actions: []controls.Action{
			{Label: text.Get(yes), Run: func() { s.ask(asked) }},
			{Label: text.Get("action.play-on"), Run: func() { s.showRefusal(nil) }},
		},
	}
}

func (s *Screen) refusalMessage() controls.Message {
	message := controls.Message{Words: text.Explain(s.refusal), Problem: true}
	if errors.Is(s.refusal, errComputersTurn) {
		return controls.Message{Words: text.Get("opponent.its-turn")}
	}
	if _, early := errors.AsType[*core.NotStartedError](s.refusal); early {
		return controls.Message{Words: text.Get("hint.start")}
	}
	if _, late := errors.AsType[*core.GameOverError](s.refusal); late && s.Room.Stopped() {
		return controls.Message{Words: text.Get("hint.continue")}
	}
	if _, behind := errors.AsType[*room.ReloadedError](s.refusal); behind {
		message.Problem = false
	}
	if _, standard := errors.AsType[*board.StandardOnlyError](s.refusal); standard {
		message.Actions = []controls.Action{{Label: text.Get("action.start-standard"), Run: s.startStandard}}
	}
	return message
}

// drawGroundMessage offers the draw that would have ended a Standard game by itself.
func (s *Screen) drawGroundMessage() controls.Message {
	ground := s.Room.Record().ClaimableDraw()
	if !s.Room.Running() || ground == record.Undecided {
		return controls.Message{}
	}
	return controls.Message{
		Words:   text.Get("draw-ground." + text.Key(ground)),
		Actions: []controls.Action{{Label: text.Get("action.accept-draw"), Run: s.offerDraw}},
	}
}
