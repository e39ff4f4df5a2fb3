package app

import (
	"context"
	"log"
	"time"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
)

// OpenStudy reads a game for study, after storing any edits that are on their way.
func (s *Session) OpenStudy(game library.GameRef) (*library.Study, error) {
	s.Flush()
	study, err := s.Library.Open(game, s.findRoom)
	s.CheckStorage()
	return study, err
}

// findRoom prefers the open game, which is there even if the database has lost it.
func (s *Session) findRoom(id store.ID) (store.Game, error) {
	if open := s.Room.Game(); open.ID == id {
		return open, nil
	}
	return s.Room.Find(id)
}

// SetStudy makes a study the one that is being edited. Its edits are then saved in the
// background, with a call of saved after each try, and its review is read.
func (s *Session) SetStudy(study *library.Study, saved func()) {
	s.study = study
	if !study.Kept() && study.Tree().Next(record.Root) != record.Root {
		s.boardEdited(study)
	}
	study.SaveWith(library.SaveOptions{Unsaved: s.Recovery.KeepStudy, Unkept: func() { s.boardEdited(study) }, Start: func(save func()) {
		s.Tasks.Go(func(context.Context) func() {
			save()
			return saved
		})
	}})
	if game := study.Ref(); !game.IsZero() {
		s.Reviews.Load(game)
	}
}

// Study returns the one that is being edited, or nil.
func (s *Session) Study() *library.Study { return s.study }

// Flush returns once all that was typed or edited is stored, or has failed to be.
func (s *Session) Flush() {
	s.Flushing.Publish()
	if s.study != nil {
		s.study.Save()
	}
}

// StudyUnsaved reports whether the last try at saving the study failed.
func (s *Session) StudyUnsaved() bool { return s.study != nil && s.study.SaveError() != nil }

// boardEdited waits a moment, so that a run of moves costs one write.
func (s *Session) boardEdited(study *library.Study) {
	s.lastBoard = study
	s.boardTimer.After(s.Tasks, time.Second, s.rememberBoard)
}

func (s *Session) rememberBoard() {
	if s.lastBoard != nil && s.lastBoard.SaveError() == nil {
		if err := s.Library.RememberBoard(s.lastBoard); err != nil {
			log.Print(err) // The panel has said that it is not saved.
		}
	}
}
