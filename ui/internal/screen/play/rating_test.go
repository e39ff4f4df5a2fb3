package play

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestTheSliderPicksAnyRatingAndItIsRemembered(t *testing.T) {
	folder := t.TempDir()
	d := launch(t, folder)
	d.chooseComputer("colour.white")
	slider := d.screen.panel.options.opponent.rating.slider
	slider.Resize(fyne.NewSize(160, 28))
	press := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{Position: fyne.NewPos(slider.Size().Width/2+1, 5)}}
	slider.MouseDown(press)
	slider.MouseUp(press)
	d.WantWords(text.Computer(record.AtLevel(6)))
	slider.TypedKey(&fyne.KeyEvent{Name: fyne.KeyUp})
	slider.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})

	d = launch(t, folder)
	d.Press("action.start")
	d.wantOpponent(record.Against(record.AtRating(1660), board.Black), board.White)
}

func TestMatchMyLevelFollowsTheResults(t *testing.T) {
	d := launch(t, t.TempDir())
	d.Press("opponent.computer")
	d.Choose(text.Get("rating.match"))
	d.Press("action.start")
	d.wantOpponent(record.Against(record.AtRating(1000), board.Black), board.White)
	d.exchange("e4", "e5", "d4")
	d.Script.ReplyWith("d5", search.Conduct{Resigns: true})
	d.WantStored(1, "e4 e5 d4 1-0")
	own := d.OwnRating()
	if own.Rating() < 1100 {
		t.Fatalf("a win leaves the rating at %v", own.Rating())
	}
	d.WantWords("Your rating: about " + own.Rating().String())
	d.Press("action.rematch")
	d.wantOpponent(record.Against(record.AtRating(own.Match()), board.White), board.Black)
	d.Script.Reply("e4")
	d.exchange("e5", "d4")
	apptest.Must(t, d.Room.Resign(board.Black))
	now := d.OwnRating().Rating()
	d.WantWords(text.Format("rating.after-game", text.Args{"Rating": now.String(), "Change": "–" + (own.Rating() - now).String()}))
}

func TestAHintTakesAGameOutOfTheRating(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.exchange("f3", "e5")
	d.Press("action.hint")
	d.exchange("g4", "Qh4")
	if games := d.Ratings().Games; len(games) > 0 || d.Room.Running() {
		t.Errorf("rated: %+v", games)
	}
}

func TestABeginnerGetsToGiveMate(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.exchange("f3", "e5", "g4", "Qh4")
	d.Press("action.start")
	d.exchange("e4")
	d.Script.ReplyWith("e5", search.Conduct{Resigns: true})
	d.WantStored(2, "e4 e5 *")
}

func TestTheComputersOfferStandsUntilThePlayerMoves(t *testing.T) {
	d := againstComputer(t, board.Standard)
	d.exchange("e4")
	d.Script.ReplyWith("e5", search.Conduct{OffersDraw: true})
	d.WantWords(text.Get("opponent.offers"))
	d.exchange("d4")
	d.WantNoWords(text.Get("opponent.offers"))
	d.Script.ReplyWith("d5", search.Conduct{OffersDraw: true})
	d.Press("action.accept-draw")
	d.WantStored(1, "e4 e5 d4 d5 1/2-1/2")
}

func TestAGameStartsFromAnOpening(t *testing.T) {
	d := launch(t, t.TempDir())
	d.chooseComputer("colour.black")
	d.screen.Router.Go(screen.Openings)
	search := d.Current().(*openingPicker).search
	search.SetText("nothing like it")
	d.WantWords(text.Get("openings.none"))
	search.SetText("caro kann")
	d.WantWords("1.e4 c6")
	d.Press("openings.next")
	d.Press("action.start")
	d.wantOpponent(record.Against(record.AtLevel(testLevel), board.White), board.Black)
	d.exchange("d4")
	d.WantStored(1, "e4 c6 d4 *")
}
