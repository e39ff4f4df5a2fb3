package ui

import (
	"log"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/screen/study"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

func (w *window) studying() bool { return w.current == w.study }

func (w *window) showStudy(game *library.Study, at board.Hash) {
	w.whenStudyIsFree(game, func() { w.enterStudy(game, at) })
}

// whenStudyIsFree asks first if turning to a game would lose edits that could not be saved.
func (w *window) whenStudyIsFree(game *library.Study, enter func()) {
	if !w.savingStudyFails() || game == w.study.Study() {
		enter()
		return
	}
	w.resumeStudy()
	controls.Confirm(w.frame, text.Get("window.drop-study"), w.lossWarning(text.Get("quit.study-warning")),
		text.Get("window.drop-study-anyway"), text.Get("action.cancel"), enter)
}

func (w *window) enterStudy(game *library.Study, at board.Hash) {
	if w.study == nil {
		w.study = study.New(study.Config{
			Window: w.frame, Library: w.library, Settings: w.settings, Tasks: w.tasks, Post: w.post,
			OpenCard: w.studyCard, PlayFrom: w.playFrom, SavePicture: w.exports.dialog.AskPicture, Back: w.leaveStudy,
			Coach: w.coach, TryAgain: w.tryAgain, Playing: w.gameInProgress, Unsaved: w.recovery.KeepStudy,
		})
		w.study.OnDrawn = w.followScreen
	}
	if !w.studying() {
		if !w.retrying() {
			w.studyFrom = w.current
		}
		if err := w.rooms.Update(); err != nil {
			log.Print(err) // The explorer goes without those rooms, and Games says why.
		}
	}
	w.study.Show(game, at)
	w.show(w.study)
}

// resumeStudy returns to the last study, or else opens an analysis board.
func (w *window) resumeStudy() {
	if w.study == nil {
		w.showAnalysis()
	} else {
		w.enterStudy(w.study.Study(), 0)
	}
}

func (w *window) showAnalysis() { w.showStudy(w.library.Analyse(board.Start(board.Standard)), 0) }

func (w *window) studyOpenGame() { w.studyRoom(w.room.Game(), w.play.Shown().Hash()) }

// reviewOpenGame keeps the board turned as it was in play.
func (w *window) reviewOpenGame() {
	w.saveStudy()
	opened, err := w.library.OpenRoom(w.room.Game())
	if err != nil {
		w.banners.complain(err)
		return
	}
	w.whenStudyIsFree(opened, func() {
		w.enterStudy(opened, 0)
		w.study.Face(w.play.Still().Bottom)
		w.study.Review()
	})
}

func (w *window) reviewStudy(game *library.Study) {
	w.whenStudyIsFree(game, func() {
		w.enterStudy(game, 0)
		w.study.Review()
	})
}

func (w *window) studyRoom(game store.Game, at board.Hash) {
	w.saveStudy()
	opened, err := w.library.OpenRoom(game)
	w.studyOpened(opened, at, err)
}

func (w *window) studyCard(card library.Card, at board.Hash) {
	if card.Room == nil {
		opened, err := w.library.Open(card.ID)
		w.studyOpened(opened, at, err)
	} else if game, err := w.room.Find(card.Room.ID); err != nil {
		w.banners.complain(err)
	} else {
		w.studyRoom(game, at)
	}
}

func (w *window) studyOpened(game *library.Study, at board.Hash, err error) {
	if err != nil {
		w.banners.complain(err)
	} else {
		w.showStudy(game, at)
	}
}

func (w *window) leaveStudy() {
	switch w.studyFrom {
	case w.games:
		w.showGames()
	case w.train:
		w.showTrain()
	default:
		w.showBoard()
	}
}

func (w *window) playFrom(position board.Position) {
	if err := w.play.StartFrom(position); err != nil {
		w.study.Refuse(err)
		return
	}
	w.showPlay()
}

// saveStudy waits for the edits that are on their way to the library, before that is read.
func (w *window) saveStudy() {
	if w.study != nil {
		w.study.Save()
	}
}

// savingStudyFails has another try at saving the study, and reports whether that failed.
func (w *window) savingStudyFails() bool {
	if w.study == nil {
		return false
	}
	w.study.Leave()
	if w.studying() {
		w.study.Show(w.study.Study(), 0)
	}
	return w.study.Study().SaveError() != nil
}
