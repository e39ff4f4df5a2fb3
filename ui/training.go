package ui

import (
	"log"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	training "rookery/core/train"
	"rookery/ui/internal/screen/train"
)

func (w *window) training() bool { return w.current == w.train }

// retrying reports whether the Train screen is on loan to a review.
func (w *window) retrying() bool { return w.training() && w.train.Retrying() }

func (w *window) trainScreen() *train.Screen {
	if w.train == nil {
		w.train = train.New(train.Config{
			Canvas: w.frame.Canvas(), Trainer: training.New(w.library), Settings: w.settings, Tasks: w.tasks, Post: w.post, Now: time.Now,
			Analyst: w.coach.Analyst, Playing: w.gameInProgress, Review: w.reviewMany, Reviewing: w.reviewingMany,
			Study: w.studyExercise, Back: w.resumeStudy, Sound: w.sounds.play, OnDrawn: w.followScreen,
		})
	}
	return w.train
}

func (w *window) showTrain() {
	w.saveNames()
	if err := w.rooms.Update(); err != nil {
		w.banners.complain(err)
	}
	w.trainScreen().Show()
	w.show(w.train)
}

func (w *window) updateTrain() {
	if err := w.rooms.Update(); err != nil {
		log.Print(err) // Opening the screen has said so, and this is done on every change.
	}
	w.train.Reload()
}

func (w *window) studyExercise(game library.Card, at board.Hash, bottom board.Color) {
	w.studyCard(game, at)
	if w.studying() && !w.dialogOpen() {
		w.study.Face(bottom)
	}
}

func (w *window) tryAgain(reviewed *review.Review, fault review.Verdict) {
	tags := w.study.Study().Tree().Tags
	game := library.Card{
		Players: record.Players{tags.Get("White"), tags.Get("Black")},
		Event:   tags.Get("Event"), Date: library.ParseDate(tags.Get("Date")), Rules: reviewed.Game.Rules(),
	}
	if room, isRoom := w.study.Study().Room(); isRoom {
		game.Room = &room
	}
	w.trainScreen().TryAgain(training.ExerciseOf(reviewed, fault), game)
	w.show(w.train)
}

// rebuildTrain carries the screen over a change of language, in the middle of an exercise too.
func (w *window) rebuildTrain(inView bool) {
	if w.train == nil {
		return
	}
	w.train.Rebuild()
	if inView {
		w.train.Resume()
		w.show(w.train)
	}
}
