package play

import (
	"testing"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/remote"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestStartSaysWhereTheUnfinishedGameIs(t *testing.T) {
	const words = "saved in Games, as room 1"
	d := started(t, board.Standard, "e2e4")
	d.Press("action.start")
	d.WantWords(words)
	d.TypeLine("d4")
	d.WantNoWords(words)
}

func TestStartAsksBeforeItLeavesAFriend(t *testing.T) {
	d, _ := hosting(t, "e4")
	d.Press("action.start")
	d.Press("action.start")
	d.WantWords(text.Get("remote.ask-leave"))
	d.Press("action.play-on")
	if d.Room.Game().Room != 1 || d.Remote.Status().Phase != remote.Connected {
		t.Fatalf("room %v is open, and the connection is %+v", d.Room.Game().Room, d.Remote.Status())
	}
	d.Press("action.start")
	d.Press("remote.leave")
	d.WantStored(1, "e4 *")
	if d.Room.Game().Room != 2 {
		t.Errorf("room %v is open", d.Room.Game().Room)
	}
}

func TestAGuestGoesBackToTheirGameFromTheListWithNoCode(t *testing.T) {
	ann, d := friendNamed(t, "Ann"), launch(t, t.TempDir())
	invitation := ann.Host(clock.Control{})
	d.Join(ann)
	joined := d.Room.Game().ID
	apptest.Must(t, d.Room.End())
	d.Press("action.start")
	ann.Play("e4")

	d.screen.Router.Go(screen.Join)
	room := nearbyRoom("Ann", invitation, ann)
	room.Open = false
	list := d.Current().(*joiner)
	list.rooms.update([]remote.NearbyRoom{room})
	list.draw()
	d.Press("action.continue")
	d.Until(ann, func() bool { return d.Room.Record().Len() == 1 })
	if d.Room.Game().ID != joined || d.Current() != d.screen {
		t.Errorf("room %v is open", d.Room.Game().Room)
	}
}

func TestOnlySomeoneWhoHasNotPlayedIsOfferedTheLessons(t *testing.T) {
	folder := t.TempDir()
	d := launch(t, folder)
	d.WantWords(text.Get("lessons.link"))
	d.Press("action.start")
	d.WantWords(text.Get("header.both-sides"))
	d.Press("action.end")
	apptest.Must(t, d.Close())
	launch(t, folder).WantNoWords(text.Get("lessons.link"))
}

func TestAMoveAfterCheckmateIsToldWhatThatMeans(t *testing.T) {
	d := started(t, board.Standard, "f2f3 e7e5 g2g4 d8h4")
	d.Drag("e1", "f2")
	d.WantWords(text.Get("hint.checkmate"))
}
