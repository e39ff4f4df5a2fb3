package ui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/boardview"
)

// check compares the boards with what is stored. The Play screen must be right even when it is out of sight.
func (s *stress) check() {
	if s.Restoring() { // It writes behind the window's back, which catches up at the end.
		return
	}
	s.checkPlay()
	s.checkFriend()
	s.checkRating()
	if s.settled() {
		s.checkAttempts()
	}
	switch {
	case s.at(screen.Study):
		s.checkStudy()
	case s.at(screen.Games) && s.settled(): // It shows the old list until the new one is read.
		s.checkGames()
	}
}

func placementIn(screen fyne.CanvasObject) board.Placement {
	return uitest.VisibleIn[*boardview.Board](screen)[0].View().Placement
}

func (s *stress) storedRoom(id store.ID) (store.Game, bool) {
	game, found, err := s.storedRooms.Find(id)
	apptest.Must(s.t, err)
	return game, found
}

func (s *stress) checkPlay() {
	open := s.Room.Game()
	if !open.Record.Exists() {
		return
	}
	stored, found := s.storedRoom(open.ID)
	if !found || stored.Room != open.Room || stored.Record.Outcome() != open.Record.Outcome() ||
		!slices.Equal(stored.Record.Entries(), open.Record.Entries()) {
		s.t.Fatalf("the open game is %+v, but the stored one is %+v", open, stored)
	}
	first, last := stored.Record.Len(), stored.Record.Len()
	if lookingBack := s.window.Router.Screen(screen.Play).Commands().Last.Enabled(); lookingBack {
		first, last = 0, last-1
	}
	shown := s.window.Router.Screen(screen.Play).Position().Placement()
	if s.at(screen.Play) {
		shown = placementIn(s.window.Router.Content)
	}
	for ply := first; ply <= last; ply++ {
		if stored.Record.Position(ply).Placement() == shown {
			return
		}
	}
	s.t.Fatalf("the board shows %v, but room %v holds %s", shown, stored.Room, stored.Record.Current().FEN())
}

func (s *stress) checkStudy() {
	if shown := placementIn(s.window.Router.Content); shown != s.shown().Position().Placement() {
		s.t.Fatalf("the board shows %v, but the study is at %s", shown, s.shown().Position().FEN())
	}
	if stored := s.storedStudy(); stored != nil {
		if got, want := outline(s.Study().Tree(), record.Root), outline(stored.Tree(), record.Root); got != want {
			s.t.Fatalf("the study is\n%s\nbut the stored one is\n%s", got, want)
		}
	}
}

// storedStudy is nil for a study that was never stored, or whose game has since been deleted or played on.
func (s *stress) storedStudy() (stored *library.Study) {
	open := s.Study()
	open.Save()
	err := open.SaveError()
	apptest.Must(s.t, err)
	if opened := open.Summary().Room; opened != nil {
		if game, found := s.storedRoom(opened.ID); found && slices.Equal(movesOf(game.Record), mainLine(open.Tree())) {
			stored, err = s.storedGames.Open(open.Ref(), func(store.ID) (store.Game, error) { return game, nil })
		}
	} else if !open.Ref().IsZero() {
		stored, err = s.storedGames.Open(open.Ref(), nil)
	}
	if !errors.Is(err, library.ErrRemoved) {
		apptest.Must(s.t, err)
	}
	return stored
}

func movesOf(game record.Record) (moves []board.Move) {
	for _, entry := range game.Entries() {
		moves = append(moves, entry.Move)
	}
	return moves
}

func mainLine(tree *record.Tree) (moves []board.Move) {
	for id := range tree.Line(record.Root) {
		moves = append(moves, tree.Move(id))
	}
	return moves
}

// outline writes out the moves and notes from a node on.
func outline(tree *record.Tree, from record.NodeID) string {
	var written strings.Builder
	fmt.Fprint(&written, tree.Notes(from))
	for child := range tree.Children(from) {
		fmt.Fprintf(&written, "(%v %s)", tree.Move(child).Request(), outline(tree, child))
	}
	return written.String()
}

// checkGames looks at the board beside the list, if that is a room's.
func (s *stress) checkGames() {
	words := uitest.WordsIn(s.window.Router.Content)
	if !slices.Contains(words, text.Get("action.rematch")) {
		return
	}
	rooms, err := s.storedRooms.Summaries()
	apptest.Must(s.t, err)
	shown := placementIn(s.window.Router.Content)
	if !slices.ContainsFunc(rooms, func(room store.Summary) bool {
		last, err := room.Last()
		return err == nil && last.Placement == shown
	}) {
		s.t.Fatalf("Games shows %v, where no stored room stands", shown)
	}
}
