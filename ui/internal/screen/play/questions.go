package play

import (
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
