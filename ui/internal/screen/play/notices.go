package play

import (
	"errors"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// notice picks the most urgent message for the panel.
func (s *Screen) notice() controls.Message {
	switch {
	case s.refusal != nil:
		return s.refusalMessage()
	case s.pending != noConfirmation:
		return s.confirmationMessage()
	case s.optionsOpen:
		return controls.Message{}
	}
	// The other player is waiting, so this is shown even while looking back.
	if message := s.sharedMessage(); message.Text != "" || s.viewingHistory() {
		return message
	}
	for _, message := range []controls.Message{s.failureMessage(), s.warningMessage(), s.drawAnswerMessage(), s.hintMessage(), s.drawOfferMessage(), s.suggestionMessage(), s.leftRoomMessage()} {
		if message.Text != "" {
			return message
		}
	}
	return s.drawClaimMessage()
}

func (s *Screen) refusalMessage() controls.Message {
	message := controls.Complaint(s.refusal)
	if errors.Is(s.refusal, errOpponentsTurn) && s.Room.Players().IsShared() {
		return controls.Message{Text: text.Get("remote.its-turn")}
	}
	if errors.Is(s.refusal, errOpponentsTurn) {
		return controls.Message{Text: text.Get("opponent.its-turn")}
	}
	if _, early := errors.AsType[*core.NotStartedError](s.refusal); early {
		return controls.Message{Text: text.Get("hint.start")}
	}
	if _, late := errors.AsType[*core.GameOverError](s.refusal); late && s.Room.Stopped() {
		return controls.Message{Text: text.Get("hint.continue")}
	}
	if _, late := errors.AsType[*core.GameOverError](s.refusal); late && s.Room.Record().Outcome().Reason == record.Checkmate {
		return controls.Message{Text: text.Get("hint.checkmate")}
	}
	if _, behind := errors.AsType[*room.ReloadedError](s.refusal); behind {
		message.Problem = false
	}
	if _, standard := errors.AsType[*board.StandardOnlyError](s.refusal); standard && !s.Room.Players().IsShared() {
		message.Actions = []controls.Action{{Label: text.Get("action.start-standard"), Run: s.startStandard}}
	}
	return message
}

func (s *Screen) leftRoomMessage() controls.Message {
	if s.leftRoom == 0 {
		return controls.Message{}
	}
	return controls.Message{Text: text.Format("hint.left-room", text.Args{"Room": s.leftRoom.String()})}
}

// drawClaimMessage offers the draw that would have ended a Standard game by itself.
func (s *Screen) drawClaimMessage() controls.Message {
	reason := s.Room.Record().ClaimableDraw()
	if !s.playing() || reason == record.Undecided {
		return controls.Message{}
	}
	return controls.Message{
		Text:    text.Get("draw-ground." + text.Key(reason)),
		Actions: []controls.Action{{Label: text.Get("action.accept-draw"), Run: s.offerDraw}},
	}
}

func (s *Screen) failureMessage() controls.Message {
	failure := s.Computer.Failure()
	if failure == nil {
		return controls.Message{}
	}
	return controls.Message{
		Text: text.Explain(failure) + " " + text.Get("opponent.game-kept"), Problem: true,
		Actions: []controls.Action{
			{Label: text.Get("action.retry"), Run: func() { s.Report(s.Computer.Retry()) }},
			{Label: text.Get("action.hand-over"), Run: func() { s.Report(s.Computer.HandOver()) }},
		},
	}
}

func (s *Screen) warningMessage() controls.Message {
	warning := s.Computer.Warning()
	takeBack := controls.Action{Label: text.Get("coach.take-back"), Run: func() { s.Report(s.Room.Undo()) }}
	if s.Computer.GaveStalemate() {
		return controls.Message{Text: text.Get("coach.stalemate"), Actions: []controls.Action{takeBack}}
	}
	if warning == nil {
		return controls.Message{}
	}
	return controls.Message{Text: text.Warning(*warning, s.Room.Record().Current()), Problem: true, Actions: []controls.Action{
		takeBack,
		{Label: text.Get("action.play-on"), Run: func() { s.Report(s.Computer.PlayOn()) }},
	}}
}

func (s *Screen) hintMessage() controls.Message {
	position := s.Room.Record().Current()
	switch reveal, move := s.Computer.Hint.Advice(); {
	case reveal == opponent.Nothing:
		return controls.Message{}
	case move == board.NoMove:
		return controls.Message{Text: text.Get("advice.looking")}
	case reveal == opponent.ThePiece:
		return controls.Message{Text: text.Format("advice.piece", text.Args{
			"Kind": text.Kind(position.PieceAt(move.From()).Kind()), "Square": move.From().String(),
		})}
	default:
		return controls.Message{Text: text.Format("advice.move", text.Args{
			"Move": position.SAN(move), "From": move.From().String(), "To": position.Destination(move).String(),
		})}
	}
}

func (s *Screen) drawAnswerMessage() controls.Message {
	switch s.Computer.Draw.Answer() {
	case opponent.Considering:
		return controls.Message{Text: text.Get("opponent.considering")}
	case opponent.Declined:
		return controls.Message{Text: text.Get("opponent.declined")}
	default:
		return controls.Message{}
	}
}

func (s *Screen) drawOfferMessage() controls.Message {
	if !s.Computer.Draw.Offered() {
		return controls.Message{}
	}
	return controls.Message{Text: text.Get("opponent.offers"), Actions: []controls.Action{
		{Label: text.Get("action.accept-draw"), Run: s.offerDraw}, {Label: text.Get("action.play-on"), Run: s.Computer.Draw.Decline},
	}}
}

func (s *Screen) suggestionMessage() controls.Message {
	if s.suggestedLevel == 0 || s.Matched(s.Room.Game()) {
		return controls.Message{}
	}
	words := text.Key("opponent.step-down")
	if against, _ := s.Room.Players().Opponent(); s.suggestedLevel.Rating() > against.Rating {
		words = "opponent.step-up"
	}
	label := text.Format("action.play-level", text.Args{"Level": text.LevelNumber(s.suggestedLevel)})
	return controls.Message{Text: text.Get(words), Actions: []controls.Action{{Label: label, Run: s.playSuggestedLevel}}}
}
