package play

import (
	"errors"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/widget/boardview"
)

var errComputersTurn = errors.New("it is the computer's turn")

// repliedSince reports whether all that has happened is the computer's move, and the game goes on.
func (s *Screen) repliedSince(before moment) bool {
	now := s.drawn
	return now.game == before.game && now.plies == before.plies+1 && now.running && now.computer && !s.room.ComputerToMove()
}

// shownOpponent is the room's or, before the first game, the one that Start would give.
func (s *Screen) shownOpponent() record.Opponent {
	if s.room.Record().Exists() {
		return s.room.Opponent()
	}
	return s.panel.options.opponent.preview()
}

func (s *Screen) previewOpponent() {
	if !s.room.Record().Exists() {
		s.face(s.shownOpponent())
	}
}

// face puts the player's side at the bottom, or between friends White.
func (s *Screen) face(against record.Opponent) {
	if against.Plays(board.White) {
		s.turnBoard(board.Black)
	} else {
		s.turnBoard(board.White)
	}
}

func (s *Screen) allowMoves(view *boardview.View, position *board.Position) {
	if s.room.ComputerToMove() {
		view.AllowAhead(position)
	} else {
		view.Allow(position)
	}
	if s.premove != nil {
		view.Premove = s.premove.From.Bit() | s.premove.To.Bit()
	}
	if reveal, move := s.seat.Hint.Advice(); move != board.NoMove {
		view.Hint = &board.Request{From: move.From(), To: move.From()}
		if reveal == opponent.TheMove {
			view.Hint.To = position.Destination(move)
		}
	}
}

// moveAhead keeps a move for the player's next turn, if it could ever be one.
func (s *Screen) moveAhead(request board.Request) {
	if s.board.View().Targets[request.From].Has(request.To) {
		s.setPremove(&request)
	}
}

func (s *Screen) setPremove(request *board.Request) {
	s.premove = request
	s.draw()
}

func (s *Screen) computerMoved(refusal error) {
	premove := s.premove
	s.premove = nil
	if refusal != nil && s.room.Running() { // Otherwise its flag fell, which the result says.
		s.report(refusal)
	}
	if refusal != nil || premove == nil {
		return
	}
	if request, legal := core.Premove(s.room.Record().Current(), *premove); legal {
		s.Attempt(s.room.Move(request))
	} else {
		s.draw()
	}
}

func (s *Screen) hint() {
	s.seat.Draw.Dismiss()
	s.lookAt(s.room.Record().Len())
	s.seat.Hint.Ask()
}

func (s *Screen) offerDraw() {
	s.report(nil)
	s.seat.Draw.Offer(s.Attempt)
}

// playSuggestedLevel is a rematch against another level, which later games keep.
func (s *Screen) playSuggestedLevel() {
	game := s.room.Game()
	game.Opponent.Level = s.suggested
	s.change(func(chosen *settings.Settings) {
		chosen.Opponent.Computer, chosen.Opponent.Level, chosen.Opponent.Engine = true, game.Opponent.Level, ""
	})
	s.Attempt(s.room.Rematch(game))
}
