package rating

import (
	"testing"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/screentest"
	"rookery/ui/internal/text"
)

func TestTheRatingIsShownWithItsMarginAndCanBeMatched(t *testing.T) {
	d := screentest.Show(t, apptest.Open(t, t.TempDir()), screen.Rating, Entry)
	d.WantWords(text.Get("rating.empty"))

	apptest.Must(t, d.Room.Start(room.Plan{Start: board.Start(board.Standard), Players: record.Against(record.AtRating(1400), board.Black)}))
	move, err := board.ParseRequest("e2e4")
	apptest.Must(t, err)
	apptest.Must(t, d.Room.Move(move))
	d.Script.Reply("e5")
	apptest.Must(t, d.Room.AgreeDraw())
	d.WantWords(text.OwnRating(d.OwnRating()), text.Count("rating.games", 1), text.Get("rating.legend"))
	if own := d.OwnRating().Rating(); own <= 1000 || own >= 1400 {
		t.Errorf("a draw with 1400 gives %v", own)
	}

	d.Press("rating.match")
	if chosen := d.Settings.Current().Opponent; !chosen.Computer || !chosen.Match {
		t.Errorf("the opponent is %+v", chosen)
	}
}
