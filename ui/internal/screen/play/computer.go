package play

import (
	"errors"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/widget/boardview"
)

var errOpponentsTurn = errors.New("it is the opponent's turn")

// onlyOpponentMovedSince reports whether the only change is the opponent's move, in a game that goes on.
func (s *Screen) onlyOpponentMovedSince(before gameSnapshot) bool {
	now := s.snapshot
	return now.game == before.game && now.plies == before.plies+1 && now.running && now.opponent &&
		(!s.Room.OpponentToMove() || s.Room.Players().IsWatched())
}

// shownPlayers returns the room's players or, before the first game, those that Start would give.
func (s *Screen) shownPlayers() record.Players {
	if s.Room.Record().Exists() {
		return s.Room.Players()
	}
	chosen := s.Settings.Current()
	return s.panel.options.opponent.preview(chosen.Opponent, chosen.Rules)
}

func (s *Screen) previewOpponent() {
	if !s.Room.Record().Exists() {
		s.orientBoard(s.shownPlayers())
	}
}

func (s *Screen) orientBoard(players record.Players) {
	if bottomFor(players) != s.board.Bottom() {
		s.board.Flip()
	}
}

// bottomFor returns the person's side, or White unless that is Black alone.
func bottomFor(players record.Players) board.Color {
	if players[board.White].IsLocal() || players.IsWatched() {
		return board.White
	}
	return board.Black
}

func (s *Screen) allowMoves(view *boardview.View, position *board.Position) {
	if s.Room.OpponentToMove() {
		view.AllowPremoves(position)
	} else {
		view.AllowMoves(position)
	}
	if premove := s.Computer.Premove(); premove != nil {
		view.Premove = premove.From.Bit() | premove.To.Bit()
	}
	if reveal, move := s.Computer.Hint.Advice(); move != board.NoMove {
		view.Hint = &board.Request{From: move.From(), To: move.From()}
		if reveal == opponent.TheMove {
			view.Hint.To = position.Destination(move)
		}
	}
}

// queuePremove keeps a move for the player's next turn, if the piece could make it.
func (s *Screen) queuePremove(request board.Request) {
	if s.board.View().Targets[request.From].Has(request.To) {
		s.setPremove(&request)
	}
}

func (s *Screen) setPremove(request *board.Request) {
	s.Computer.SetPremove(request)
	s.draw()
}

func (s *Screen) computerMoved(refusal error) {
	if s.Room.Running() { // Otherwise its flag fell, which the result says.
		s.Report(refusal)
	}
}

func (s *Screen) hint() {
	s.Computer.Draw.Dismiss()
	s.goToPly(s.Room.Record().Len())
	s.Computer.Hint.Ask()
}

func (s *Screen) offerDraw() {
	s.showRefusal(nil)
	s.OfferDraw(s.Report)
}

// playSuggestedLevel starts a rematch at another level, and saves that level for later games.
func (s *Screen) playSuggestedLevel() {
	game := s.Room.Game()
	_, side := game.Players.Opponent()
	game.Players[side] = record.AtLevel(s.suggestedLevel)
	s.changeSettings(func(chosen *settings.Settings) { chosen.Opponent.Choose(game.Players[side]) })
	s.Report(s.Room.Rematch(game))
}
