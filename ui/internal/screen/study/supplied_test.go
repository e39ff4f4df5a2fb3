package study

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// evaluated has an inaccuracy of White's and a blunder of Black's.
const evaluated = `[Site "https://chess.example/abc"]
[White "Ann"]
[Black "Bo"]
[Result "1-0"]

1. e4 {[%eval 0.2]} e5 {[%eval 0.3] Solid.} 2. Qh5 {[%eval -0.4]} Nc6 {[%eval -0.3]} 3. Bc4 {[%eval -0.3]} Nf6 {[%eval #1]} 4. Qxf7# 1-0
`

func (d *driver) copied() string {
	d.screen.Commands().CopyPGN.Run()
	return fyne.CurrentApp().Clipboard().Content()
}

func TestSuppliedEvaluationsShowAtOnceAndOnePressFindsTheReasons(t *testing.T) {
	d := openGame(t, evaluated)
	d.goToMove(6)
	d.WantWords("3… Nf6 · Blunder", "%", "chess.example", text.Get("review.no-reason-yet"))
	if stored, err := d.Library.Review(d.game); stored != nil || err != nil || d.screen.review.model.Running || d.Says(text.Get("review.try-again")) {
		t.Fatalf("opening the game stored %v (%v), started the engine or offers practice", stored, err)
	}
	d.Press("review.find-reasons")
	d.waitForReview()
	d.WantWords("checkmate at once", "chess.example")
	d.WantNoWords(text.Get("review.find-reasons"))
	if stored, err := d.Library.Review(d.game); err != nil || !stored.Done() || !stored.IsSupplied() {
		t.Errorf("stored %+v (%v)", stored, err)
	}
	d.screen.commands().ReviewAgain.Run()
	d.waitForReview()
	d.WantNoWords("chess.example")
}

func TestMyGameOpensFromMySideAndNextMistakeGoesToMine(t *testing.T) {
	d := openGame(t, evaluated)
	for _, c := range []struct {
		me      string
		bottom  board.Color
		mistake string
	}{{"bo", board.Black, afterBlunder}, {"Cy", board.White, "e4 e5 Qh5"}, {"Ann", board.White, "e4 e5 Qh5"}} {
		apptest.Must(t, d.Settings.Update(func(s *settings.Settings) { s.OwnNames = c.me }))
		d.goTo(screen.StudyGame{Game: d.game})
		d.Press("review.next-mistake")
		d.wantAt(c.mistake)
		if got := d.screen.board.Bottom(); got != c.bottom {
			t.Errorf("%s has %v at the bottom", c.me, got)
		}
	}
	d.Press("review.summary")
	d.wantAt("")
	d.WantWords("White's accuracy")
	d.Press("review.next-mistake")
	d.wantAt("e4 e5 Qh5")
}

func TestACopyOffersTheOtherContentsAndRemembersTheChoice(t *testing.T) {
	d := openGame(t, evaluated)
	if got := d.copied(); !strings.Contains(got, "Nf6 $4") {
		t.Error(got)
	}
	d.Press("export.content-brief.notes")
	first := fyne.CurrentApp().Clipboard().Content()
	if first != d.copied() || strings.Contains(first, "%eval") || !strings.Contains(first, "{Solid.}") {
		t.Error(first)
	}
	d.screen.Commands().Export.Run()
	d.Press("export.content.moves")
	d.Press("export.copy")
	d.waitFor(func() bool { return !d.InDialog() })
	if got := fyne.CurrentApp().Clipboard().Content(); strings.Contains(got, "{") || got != d.copied() {
		t.Error(got)
	}
}
