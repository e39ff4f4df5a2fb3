package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

const foolsMate = "f3 e5 g4 Qh4"

// afterFoolsMate has that game in a room, and a coach that only glances.
func afterFoolsMate(t *testing.T) driver {
	d := openWindow(t, t.TempDir())
	t.Cleanup(func() {
		d.leaveScreen()
		d.coach.Close()
	})
	d.Seed(foolsMate)
	return d
}

func (d driver) awaitWords(words string) {
	d.t.Helper()
	for !d.Says(words) {
		d.computer.Deliver()
	}
}

func TestOwnGamesAreReviewedInTheBackgroundAndComeBackAsExercises(t *testing.T) {
	d := afterFoolsMate(t)
	d.pick("train.title")
	d.PressLabel("Review 1 game")
	d.pick("games.title")
	d.awaitWords("The games are reviewed.")
	d.WantNoWords("Reviewing game")
	d.pick("train.title")
	d.wantTitle("Find a better move for White")
	d.WantWords("Room 1")

	d.pick("action.hint")
	d.WantWords("Try your pawn on e2.")
	position := d.Board().View().Placement
	d.Press("action.study")
	if !d.studying() || d.Board().View().Placement != position {
		t.Error("the game is not in study at that position")
	}
	d.leaveStudy()
	if !d.training() {
		t.Error("Back does not return to the exercise")
	}
	d.pick("train.title")
	d.WantWords("Try your pawn on e2.")
}

func TestBacklogRestsDuringAGameAndCanBeCancelledAnywhere(t *testing.T) {
	d := afterFoolsMate(t)
	d.startWith("e4")
	uitest.Must(t, d.rooms.Update())
	listing, err := d.library.List(t.Context(), library.Query{})
	uitest.Must(t, err)
	// It must still be at work when it is cancelled.
	d.coach = reviewqueue.New(reviewqueue.Config{Library: d.library, Settings: d.Settings, Post: d.post, Glance: time.Hour})
	d.coach.OnChange = d.coachChanged
	d.holdBacklog()
	d.reviewMany([]library.Card{listing.Card(0), listing.Card(1)})
	d.WantNoWords("Reviewing game")

	d.pick("help.title")
	d.WantWords("Reviewing game 1 of 1")
	d.Press("action.cancel")
	d.WantNoWords("Reviewing game")
	d.pick("train.title")
	d.WantWords("1 game is not reviewed yet.")
}

func TestALateCancelOfTheBacklogDoesNotHideItsFailure(t *testing.T) {
	d := afterFoolsMate(t)
	uitest.Must(t, d.Settings.AddEngine(settings.Engine{Name: "Frail", Path: ucitest.File(t, ucitest.Dies), Rules: board.AllRules()}))
	uitest.Must(t, d.Settings.Update(func(chosen *settings.Settings) { chosen.Analyst = "Frail" }))
	d.pick("train.title")
	d.PressLabel("Review 1 game")
	for d.reviewingMany() { // The window hears nothing meanwhile.
		time.Sleep(time.Millisecond)
	}
	d.cancelBacklog()
	d.WantWords(text.Get("train.backlog-failed"))
}

func TestTryAgainLeadsBackToTheReviewWhereItWasLeft(t *testing.T) {
	d := afterFoolsMate(t)
	d.pick("review.game")
	subject := library.SubjectOf(d.Room.Game())
	for d.coach.State(subject, d.Room.Record()).Running {
		d.computer.Deliver()
	}
	d.coachChanged()
	d.Key(fyne.KeyEnd)
	d.Key(fyne.KeyLeft)
	left := d.study.Position().Hash()
	d.Press("review.try-again")
	d.WantWords("Find a better move for White", "2. g4", "Room 1")
	d.TypeLine("g4")
	d.Key(fyne.KeyReturn)
	d.Press("train.back-to-review")
	if !d.studying() || d.study.Position().Hash() != left {
		t.Error("the review is not where it was left")
	}
}

func TestAnExerciseOutlastsAChangeOfLanguage(t *testing.T) {
	t.Cleanup(func() { language.Apply(settings.English) })
	if note := language.Apply(settings.Korean); note != "" {
		t.Skip(note)
	}
	d := afterFoolsMate(t)
	d.pick("train.title")
	d.PressLabel("Review 1 game")
	d.awaitWords("All your games are reviewed.")
	d.Press("train.practise")
	d.Press("train.show-answer")
	shown := d.Board().View().Placement

	d.pick("menu.settings")
	d.Choose(text.Language(settings.Korean))
	d.Press("action.done")
	d.WantWords("최선의 수입니다", "1번 방", "정답 보기")
	if d.Board().View().Placement != shown {
		t.Error("the board has changed")
	}
}
