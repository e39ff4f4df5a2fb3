package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

const foolsMate = "f3 e5 g4 Qh4"

func afterFoolsMate(t *testing.T, adjust ...func(*app.Config)) driver {
	d := openWindow(t, t.TempDir(), adjust...)
	d.Seed(foolsMate)
	return d
}

func (d driver) awaitWords(words string) {
	d.t.Helper()
	for !d.Says(words) {
		d.Script.Deliver()
	}
}

func TestOwnGamesAreReviewedInTheBackgroundAndComeBackAsExercises(t *testing.T) {
	d := afterFoolsMate(t)
	d.pick("train.title")
	d.Press("mistakes.title")
	d.PressLabel("Review 1 game")
	d.pick("games.title")
	d.awaitWords("The games are reviewed.")
	d.WantNoWords("Reviewing game")
	d.Press("train.title")
	d.Press("train.practise")
	d.wantTitle("Find a better move for White")
	d.WantWords("Room 1")

	d.pick("action.hint")
	const hint = "Try your pawn on e2."
	d.WantWords(hint)
	position := d.Board().View().Placement
	d.Press("action.study")
	if !d.at(screen.Study) || d.Board().View().Placement != position {
		t.Error("the game is not in study at that position")
	}
	d.window.Router.Back()
	if !d.at(screen.Train) {
		t.Error("Back does not return to the exercise")
	}
	d.pick("train.title")
	d.WantWords(hint)
}

func TestABatchOfReviewsRestsDuringAGameAndCanBeCancelledAnywhere(t *testing.T) {
	// It must still be at work when it is cancelled.
	d := afterFoolsMate(t, func(config *app.Config) { config.FirstPass = time.Hour })
	d.startWith("e4")
	d.pick("games.title")
	listing, err := d.Library.List(t.Context(), library.Query{})
	apptest.Must(t, err)
	d.pick("rail.play")
	d.ReviewAll([]library.GameSummary{listing.Game(0), listing.Game(1)})
	d.WantNoWords("Reviewing game")

	d.pick("help.title")
	d.WantWords("Reviewing game 1 of 1")
	d.Press("action.cancel")
	d.WantNoWords("Reviewing game")
	d.pick("train.title")
	d.WantWords("1 game is not reviewed yet.")
}

func TestALateCancelOfABatchDoesNotHideItsFailure(t *testing.T) {
	d := afterFoolsMate(t)
	apptest.Must(t, d.Settings.AddEngine(settings.Engine{Name: "Frail", Path: ucitest.File(t, ucitest.Dies), Rules: board.AllRules()}))
	apptest.Must(t, d.Settings.Update(func(chosen *settings.Settings) { chosen.AnalysisEngine = "Frail" }))
	d.pick("train.title")
	d.Press("mistakes.title")
	d.PressLabel("Review 1 game")
	for d.ReviewingAll() { // The window hears nothing meanwhile.
		time.Sleep(time.Millisecond)
	}
	d.CancelReviewAll()
	d.WantWords(text.Get("train.batch-failed"))
}

func TestTryAgainLeadsBackToTheReviewWhereItWasLeft(t *testing.T) {
	d := afterFoolsMate(t)
	d.pick("review.game")
	game := library.RoomRef(d.Room.Game().ID)
	for d.Reviews.State(game, d.Room.Record()).Running {
		d.Script.Deliver()
	}
	d.ReviewsChanged.Publish()
	d.Key(fyne.KeyEnd)
	d.Key(fyne.KeyLeft)
	left := d.shown().Position().Hash()
	d.Press("review.try-again")
	d.WantWords("Find a better move for White", "2. g4", "Room 1")
	d.TypeLine("g4")
	d.Key(fyne.KeyReturn)
	d.Press("train.back-to-review")
	if !d.at(screen.Study) || d.shown().Position().Hash() != left {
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
	d.Press("mistakes.title")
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
