package play

import (
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// confirmation is a step that ends or leaves the game, and so waits for a second click.
type confirmation uint8

const (
	noConfirmation confirmation = iota
	confirmResign
	confirmDraw
	confirmLeave
)

// confirm asks for a second click, or takes the step if this is that click.
func (s *Screen) confirm(step confirmation) {
	switch {
	case s.pending != step:
		s.pending, s.refusal, s.optionsOpen = step, nil, false
		s.draw()
	case step == confirmResign:
		s.Report(s.Room.Resign(s.Room.PersonSide()))
	case step == confirmLeave:
		s.startPlan(s.panel.options.plan())
	default:
		s.offerDraw()
	}
}

func (s *Screen) confirmationMessage() controls.Message {
	pending, mover := s.pending, s.Room.PersonSide()
	words, yes := text.Key("ask.resign"), text.Key("action.resign")
	switch {
	case pending == confirmLeave:
		words, yes = "remote.ask-leave", "remote.leave"
	case pending == confirmDraw && s.Room.Players().HasComputer():
		words, yes = "ask.draw-computer", "action.offer-draw"
	case pending == confirmDraw && s.Room.Players().IsShared():
		words, yes = "remote.ask-draw", "action.offer-draw"
	case pending == confirmDraw:
		words, yes = "ask.draw", "action.accept-draw"
	case !s.Room.Record().CouldWin(mover.Other()):
		words = "ask.resign-unwinnable"
	case s.Room.Players().HasComputer():
		words = "ask.resign-computer"
	case s.Room.Players().IsShared():
		words = "remote.ask-resign"
	}
	return controls.Message{
		Text: text.Format(words, text.Args{"Side": text.Side(mover), "Other": text.Side(mover.Other())}),
		Actions: []controls.Action{
			{Label: text.Get(yes), Run: func() { s.confirm(pending) }},
			{Label: text.Get("action.play-on"), Run: func() { s.showRefusal(nil) }},
		},
	}
}
