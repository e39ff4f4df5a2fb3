package ui

import (
	"testing"

	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestAFinishedGameIsReviewedWithOneButton(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4", "f6", "Qh5", "a6")
	if d.Button(text.Get("review.start")) != nil {
		t.Error("a game in progress has a Review button")
	}
	d.TypeLine("Qxe8")
	d.Press("review.start")
	for !d.shown().Commands().NextMistake.Enabled() || d.Button(text.Get("action.cancel")) != nil {
		d.Script.Deliver()
	}
	d.shown().Commands().Last.Run()
	d.shown().Commands().Back.Run()
	d.WantWords("2… a6 · Blunder")

	d.pick("games.title")
	d.Press("review.start")
	if !d.at(screen.Study) || !d.shown().Commands().NextMistake.Enabled() {
		t.Error("Games did not lead to the review")
	}
}

func TestTheGameInProgressIsNeitherAnalysedNorReviewed(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.startWith("e4", "e5")
	d.pick("menu.study")
	d.Press("analysis.switch")
	d.WantWords(text.Get("analysis.in-progress"), text.Get("review.in-progress"))

	d.pick("study.analysis")
	d.WantWords(text.Get("analysis.keep-going"))

	d.pick("games.title")
	if !d.Button(text.Get("review.start")).Disabled() {
		t.Error("Games offers to review the game in progress")
	}
}
