package study

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/room"

	"rookery/core/board"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// bookmark leads back to a study, at the move where it was left.
type bookmark struct{ cursor *cursor }

func (bookmark) Screen() screen.Name { return screen.Study }

// discardEdits is a route for which the player has agreed to lose edits that could not be saved.
type discardEdits struct{ screen.Route }

// Bookmark implements screen.Screen.
func (s *Screen) Bookmark() screen.Route { return bookmark{s.cursor} }

// Enter implements screen.Screen. It asks first if another game would replace edits that could not be saved.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	agreed, discard := route.(discardEdits)
	if discard {
		route = agreed.Route
	}
	next, err := s.cursorFor(route)
	if err != nil {
		return err
	}
	if next != s.cursor && s.StudyUnsaved() && !discard {
		s.activate(ctx)
		controls.Confirm(s.Window, text.Get("window.drop-study"), s.LossWarning(text.Get("quit.study-warning")),
			text.Get("window.drop-study-anyway"), text.Get("action.cancel"), func() { s.Router.Go(discardEdits{route}) })
		return nil
	}
	if next != s.cursor {
		s.cursor, s.review = next, reviewState{}
		s.panel.notes.moves.Clear()
	}
	s.board.SetOrientation(s.bottomFor(route))
	game, _ := route.(screen.StudyGame)
	if game.Enter {
		s.cursor.beginEntering()
	}
	if player, explore := route.(screen.ExplorePlayer); explore {
		s.panel.explorer.ShowPlayer(player.Name, player.Side, library.Query{From: player.From, MinElo: player.MinElo, MaxElo: player.MaxElo})
		s.panel.choose(explorerTab)
	}
	if line, opens := route.(screen.StudyLine); opens && len(line.Moves) > 0 {
		s.panel.choose(explorerTab)
	}
	s.activate(ctx)
	if game.Review {
		s.showReview()
	}
	return nil
}

// bottomFor returns the side to have at the bottom once a route's study is open.
func (s *Screen) bottomFor(route screen.Route) board.Color {
	switch route := route.(type) {
	case bookmark:
		return s.cursor.bottom
	case screen.Analyse:
		return board.White
	case screen.StudyLine:
		return route.Bottom
	case screen.AnalyseLine:
		return route.Bottom
	case screen.ExplorePlayer:
		if route.Name == "" {
			return route.Side
		}
		return route.Side.Other() // The player is preparing to meet them.
	case screen.StudyGame:
		switch own := s.ownSides(); {
		case route.Bottom != nil:
			return *route.Bottom
		case len(own) == 1:
			return own[0]
		case route.At == 0: // Otherwise the player is following a position, which should not turn over.
			return board.White
		}
	}
	return s.board.Bottom()
}

func (s *Screen) cursorFor(route screen.Route) (*cursor, error) {
	switch route := route.(type) {
	case screen.Analyse:
		return newCursor(s.Library.Analyse(route.Start), 0), nil
	case screen.StudyGame:
		study, err := s.OpenStudy(route.Game)
		if err != nil {
			return nil, err
		}
		c := newCursor(study, route.At)
		if line := slices.Collect(study.Tree().Line(record.Root)); route.Ply > 0 && int(route.Ply) <= len(line) {
			c.at = line[route.Ply-1]
		}
		return c, nil
	case bookmark:
		return s.reopen(route.cursor)
	case screen.StudyLine:
		return s.openAtLine(route)
	case screen.AnalyseLine:
		return s.boardWith(route)
	case screen.ExplorePlayer:
		return s.boardAfter(route.Moves)
	case screen.Name:
		c, err := s.reopen(s.cursor)
		if _, deleted := errors.AsType[*room.DeletedError](err); deleted || errors.Is(err, library.ErrRemoved) {
			return s.boardAfter("")
		}
		return cmp.Or(c, s.cursor), nil // While the library cannot be read, the game in memory serves.
	default:
		return s.cursor, nil
	}
}

// boardAfter returns an analysis board with some moves, given in UCI.
func (s *Screen) boardAfter(moves string) (*cursor, error) {
	c := newCursor(s.Library.Analyse(board.Start(board.Standard)), 0)
	for written := range strings.FieldsSeq(moves) {
		move, err := c.position().ParseUCI(written)
		if err == nil {
			err = c.playLine([]board.Move{move})
		}
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}

// reopen reads an earlier study again, since it may have been edited in Games or through another cursor.
func (s *Screen) reopen(earlier *cursor) (*cursor, error) {
	if earlier == s.cursor && s.StudyUnsaved() || earlier.study.Ref().IsZero() {
		return earlier, nil
	}
	study, err := s.OpenStudy(earlier.study.Ref())
	if err != nil {
		return nil, err
	}
	if earlier.study.Matches(study) {
		return earlier, nil // with what it can undo
	}
	c := newCursor(study, 0)
	c.bottom = earlier.bottom
	study.SetEntering(earlier.study.Entering())
	c.walk(earlier.moves())
	return c, nil
}

func (s *Screen) activate(ctx context.Context) {
	s.SettingsChanged.Subscribe(ctx, s.update)
	s.RoomChanged.Subscribe(ctx, s.update) // The computer may reply to a game that was left.
	s.ReviewsChanged.Subscribe(ctx, s.update)
	s.OpeningsLoaded.Subscribe(ctx, s.update)
	s.AnalysisChanged.Subscribe(ctx, s.drawEngine)
	s.GamesChanged.Subscribe(ctx, s.panel.explorer.Reload)
	s.Flushing.Subscribe(ctx, s.finishTyping)
	s.SetStudy(s.cursor.study, s.saved)
	s.active, s.feedback = true, controls.Message{}
	s.board.Cancel()
	s.update()
	s.LoadOpenings()
}

// Leave implements screen.Screen.
func (s *Screen) Leave() {
	s.active, s.cursor.bottom = false, s.board.Bottom()
	s.finishTyping()
	s.panel.explorer.Stop()
	s.stopEngine()
	s.redraw.Cancel()
}
