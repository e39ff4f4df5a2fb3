package app

import (
	"log"
	"slices"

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

// sharedGameReached returns the open room, if it is shared and undecided, and some moves pass through one of its
// latest positions. An engine that looks at those moves, on any board, is looking at that game.
func (s *Session) sharedGameReached(moves record.Record) (library.GameRef, bool) {
	const latest = 4
	game := s.Room.Game()
	if !game.Players.IsShared() || game.Record.Outcome().Decided() {
		return library.GameRef{}, false
	}
	var live []board.Placement
	for ply := max(1, game.Record.Len()-latest+1); ply <= game.Record.Len(); ply++ {
		live = append(live, game.Record.Position(ply).Placement())
	}
	for ply := range moves.Len() + 1 {
		if slices.Contains(live, moves.Position(ply).Placement()) {
			return library.RoomRef(game.ID), true
		}
	}
	return library.GameRef{}, false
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
	shared, reached := s.sharedGameReached(moves)
	switch {
	case game.IsRoom(s.SharedInProgress()), reached && s.Room.Running():
		return "remote.no-engine"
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

// Review starts or continues the review of a game's moves, unless it is in progress.
func (s *Session) Review(game *library.GameSummary, moves record.Record) {
	s.review(s.Reviews.Review, game, moves)
}

// ReviewAgain is Review, but replaces the one that the game has.
func (s *Session) ReviewAgain(game *library.GameSummary, moves record.Record) {
	s.review(s.Reviews.Again, game, moves)
}

func (s *Session) review(start func(library.GameRef, record.Record, record.Rating), game *library.GameSummary, moves record.Record) {
	if !game.Ref.IsRoom(s.InProgress()) {
		s.noteHelp(game.Ref)
		start(game.Ref, moves, s.AdviceRatings()(game))
	}
}
