package ui

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/core/train/lessons"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// storedAttempts returns those whose keys begin with a prefix.
func (s *stress) storedAttempts(prefix string) []store.Attempt {
	attempts, err := s.storedGames.Attempts()
	apptest.Must(s.t, err)
	return train.NewLog(attempts, s.Config.Now().Wall).Of(prefix)
}

// checkAttempts holds that none is left in memory once the tasks have ended.
func (s *stress) checkAttempts() {
	log, err := s.Attempts.Reader()()
	apptest.Must(s.t, err)
	if made, stored := len(log.Of("")), len(s.storedAttempts("")); made != stored {
		s.t.Fatalf("%d attempts were made, but %d are stored", made, stored)
	}
}

// openTrain leaves any exercise for a tab.
func (s *stress) openTrain(tab text.Key) bool {
	s.menu("train.title")
	s.settle()
	for s.at(screen.Train) && s.hasBoard() {
		s.escape()
	}
	s.settle()
	return s.at(screen.Train) && s.press(tab)
}

// attempt tries any move or gives up, and reports whether an attempt of a kind was stored.
func (s *stress) attempt(prefix string) bool {
	s.settle()
	before := len(s.storedAttempts(prefix))
	if s.chance(2) {
		s.moveAsOffered()
	} else {
		s.press("train.show-answer")
	}
	s.settle()
	return len(s.storedAttempts(prefix)) > before
}

func (s *stress) practiseToday() bool {
	return s.openTrain("today.title") && slices.ContainsFunc([]text.Key{"action.start", "action.continue", "today.more"}, s.press) && s.attempt("")
}

func (s *stress) tryEnding() bool {
	ending := oneOf(s, endings.All())
	return s.openTrain("endings.title") && s.pressCard(text.Get("ending."+text.Key(ending.Name))) && s.attempt("ending ")
}

func (s *stress) takeLesson() bool {
	task := lessons.All()[0]
	if !s.openTrain("lessons.title") || !s.pressCard(text.Get("lessons.topic."+text.Key(task.Topic))) {
		return false
	}
	s.settle()
	before := len(s.storedAttempts(string(task.Key())))
	answer, err := task.Answer(s.t.Context(), review.Analyst{}, task.Start())
	apptest.Must(s.t, err)
	s.carry(answer[0].From(), answer[0].Landing())
	s.settle()
	s.wantOneAttempt(s.storedAttempts(string(task.Key()))[before:], true)
	return true
}

func (s *stress) wantOneAttempt(added []store.Attempt, solved bool) {
	if len(added) != 1 || added[0].Solved != solved {
		s.t.Fatalf("stored %+v, want one attempt with Solved %t", added, solved)
	}
}

func (s *stress) anySide() board.Color { return oneOf(s, []board.Color{board.White, board.Black}) }

func (s *stress) editRepertoire(side board.Color) bool {
	if !s.openTrain("repertoire.title") || !s.pressLabel(text.Side(side)) || !s.press("repertoire.edit") {
		return false
	}
	s.settle()
	if !s.at(screen.Study) || !s.moveAsOffered() || !s.moveAsOffered() {
		return false
	}
	edited := outline(s.Study().Tree(), record.Root)
	if !s.press("action.done") {
		return false
	}
	s.settle()
	books, err := repertoire.Read(s.t.Context(), s.storedGames)
	apptest.Must(s.t, err)
	if trees := books[side].Trees(); len(trees) != 1 || outline(trees[0], record.Root) != edited {
		s.t.Fatalf("the repertoire is %s, but %d others are stored", edited, len(trees))
	}
	return true
}

func (s *stress) drillRepertoire() bool {
	return s.editRepertoire(s.anySide()) && s.press("train.practise") && s.attempt("opening ")
}
