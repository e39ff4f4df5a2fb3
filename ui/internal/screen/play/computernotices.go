package play

import (
	"rookery/core/board"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) failureMessage() controls.Message {
	failure := s.Computer.Failure()
	if failure == nil {
		return controls.Message{}
	}
	return controls.Message{
		Words: text.Explain(failure) + " " + text.Get("opponent.game-kept"), Problem: true,
		Actions: []controls.Action{
			{Label: text.Get("action.retry"), Run: func() { s.Report(s.Computer.Retry()) }},
			{Label: text.Get("action.hand-over"), Run: func() { s.Report(s.Computer.HandOver()) }},
		},
	}
}

func (s *Screen) hintMessage() controls.Message {
	position := s.Room.Record().Current()
	switch reveal, move := s.Computer.Hint.Advice(); {
	case reveal == opponent.Nothing:
		return controls.Message{}
	case move == board.NoMove:
		return controls.Message{Words: text.Get("advice.looking")}
	case reveal == opponent.ThePiece:
		return controls.Message{Words: text.Format("advice.piece", text.Args{
			"Kind": text.Kind(position.PieceAt(move.From()).Kind()), "Square": move.From().String(),
		})}
	default:
		return controls.Message{Words: text.Format("advice.move", text.Args{
			"Move": position.SAN(move), "From": move.From().String(), "To": position.Destination(move).String(),
		})}
	}
}

func (s *Screen) answerMessage() controls.Message {
	switch s.Computer.Draw.Answer() {
	case opponent.Considering:
		return controls.Message{Words: text.Get("opponent.considering")}
	case opponent.Declined:
		return controls.Message{Words: text.Get("opponent.declined")}
	default:
		return controls.Message{}
	}
}

func (s *Screen) suggestionMessage() controls.Message {
	if s.suggested == 0 {
		return controls.Message{}
	}
	words := text.Key("opponent.step-down")
	if against, _ := s.Room.Players().Opponent(); s.suggested > against.Level {
		words = "opponent.step-up"
	}
	label := text.Format("action.play-level", text.Args{"Level": text.LevelNumber(s.suggested)})
	return controls.Message{Words: text.Get(words), Actions: []controls.Action{{Label: label, Run: s.playSuggestedLevel}}}
}
