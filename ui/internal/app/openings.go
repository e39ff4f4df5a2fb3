package app

import (
	"context"
	"iter"
	"runtime/debug"

	"rookery/core/board"
	"rookery/core/opening"
)

type openingsState uint8

const (
	openingsUnread openingsState = iota
	openingsLoading
	openingsLoaded
)

// LoadOpenings reads the openings' names in the background, once. That is too slow to do at every launch.
func (s *Session) LoadOpenings() {
	if s.openings != openingsUnread {
		return
	}
	s.openings = openingsLoading
	s.Tasks.Go(func(context.Context) func() {
		opening.Load()
		debug.FreeOSMemory() // Parsing leaves much garbage, which an idle program would keep.
		return func() {
			s.openings = openingsLoaded
			s.OpeningsLoaded.Publish()
		}
	})
}

// Opening names the opening that some moves reach. It is zero until OpeningsLoaded.
func (s *Session) Opening(start *board.Position, moves iter.Seq[board.Move]) opening.Opening {
	if s.openings != openingsLoaded {
		return opening.Opening{}
	}
	return opening.Of(start, moves)
}

// FindOpenings lists the openings with some words in their names. There are none until OpeningsLoaded.
func (s *Session) FindOpenings(typed string) (found []opening.Line, loaded bool) {
	if s.openings != openingsLoaded {
		return nil, false
	}
	return opening.Find(typed), true
}
