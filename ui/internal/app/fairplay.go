package app

import (
	"log"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/text"
)

// InProgress returns the game that is being played, or an empty ID. No engine may help with that one.
func (s *Session) InProgress() store.ID {
	if !s.Room.Running() {
		return ""
	}
	return s.Room.Game().ID
}

// SharedInProgress is InProgress for a game with another computer. Nobody may play on from that one against an engine.
func (s *Session) SharedInProgress() store.ID {
	if !s.sharing() {
		return ""
	}
	return s.Room.Game().ID
}

// sharedGameReached returns the open room, if it is shared and undecided, and an engine that looked at some moves would
// be looking at that game: they end in one of its latest positions, or have left its present one within some plies.
func (s *Session) sharedGameReached(moves record.Record, within record.Ply) (library.GameRef, bool) {
	const latest = 4
	game := s.Room.Game()
	if !game.Players.IsShared() || game.Record.Outcome().Decided() || game.Record.Len() == 0 {
		return library.GameRef{}, false
	}
	reached := passedThrough(game.Record, latest-1, moves.Current()) || passedThrough(moves, within, game.Record.Current())
	return library.RoomRef(game.ID), reached
}

// passedThrough reports whether a game had a position after one of its moves, no more than some plies before its end.
func passedThrough(game record.Record, within record.Ply, position *board.Position) bool {
	for ply := max(min(1, game.Len()), game.Len()-within); ply <= game.Len(); ply++ {
		if game.Position(ply).Placement() == position.Placement() {
			return true
		}
	}
	return false
}

// noteHelp takes an unfinished room out of the rating, once an engine has analysed or reviewed it.
func (s *Session) noteHelp(game library.GameRef) {
	if id, isRoom := game.Room(); isRoom && id != s.helped {
		s.helped = id
		if err := s.Room.NoteHelp(id); err != nil {
			log.Print(err) // The analysis is of use all the same.
		}
	}
}

// Analyse has the engine follow some moves on a game's board, or says why it may not.
func (s *Session) Analyse(game library.GameRef, analyst review.Analyst, moves record.Record, options analysis.Options) (refusal text.Key) {
	const lookAhead = 10
	shared, reached := s.sharedGameReached(moves, lookAhead)
	switch {
	case game.IsRoom(s.SharedInProgress()):
		return "remote.no-engine"
	case reached && s.Room.Running():
		return "remote.same-position"
	case game.IsRoom(s.InProgress()):
		return "analysis.in-progress"
	}
	s.noteHelp(game)
	if reached {
		s.noteHelp(shared)
	}
	s.Analyser.Follow(analyst, moves, options)
	return ""
}

// Review starts or continues the review of a game's moves, unless there is a ReviewRefusal.
func (s *Session) Review(game *library.GameSummary, moves record.Record) {
	s.review(s.Reviews.Review, game, moves)
}

// ReviewAgain is Review, but replaces the one that the game has.
func (s *Session) ReviewAgain(game *library.GameSummary, moves record.Record) {
	s.review(s.Reviews.Again, game, moves)
}

// ReviewRefusal says why a game may not be reviewed just now, or is empty.
func (s *Session) ReviewRefusal(game *library.GameSummary, moves record.Record) text.Key {
	switch _, reached := s.sharedGameEntered(game, moves); {
	case game.Ref.IsRoom(s.InProgress()):
		return "review.in-progress"
	case reached && s.Room.Running():
		return "remote.same-position"
	default:
		return ""
	}
}

// sharedGameEntered is sharedGameReached for all of a game that the player has entered. Any other meets it only by chance.
func (s *Session) sharedGameEntered(game *library.GameSummary, moves record.Record) (library.GameRef, bool) {
	shared, reached := s.sharedGameReached(moves, moves.Len())
	return shared, reached && game.MadeHere
}

func (s *Session) review(start func(library.GameRef, record.Record, record.Rating), game *library.GameSummary, moves record.Record) {
	if s.ReviewRefusal(game, moves) != "" {
		return
	}
	s.noteHelp(game.Ref)
	if shared, reached := s.sharedGameEntered(game, moves); reached {
		s.noteHelp(shared)
	}
	start(game.Ref, moves, s.AdviceRatings()(game))
}
