package ui

import (
	"strings"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func (s *stress) editStudy() bool {
	s.closeDialogs()
	if !s.at(screen.Study) {
		s.menu(oneOf(s, []text.Key{"menu.study", "study.title", "study.analysis"}))
	}
	if !s.at(screen.Study) {
		return false
	}
	before := s.Study().Tree()
	if !s.chance(3) {
		s.moveAsOffered()
	} else {
		s.press(oneOf(s, []text.Key{"study.undo", "study.promote", "action.delete"}))
	}
	return s.Study().Tree() != before
}

func (s *stress) switchEngine() bool {
	before := s.Settings.Current().Analysis
	return s.menu("study.title") && s.menu("analysis.switch") && s.Settings.Current().Analysis != before
}

func (s *stress) analyseWith(engine string) bool {
	s.menu("rail.play")
	s.menu("action.end")
	s.set(func(chosen *settings.Settings) { chosen.AnalysisEngine = engine })
	s.menu("study.analysis")
	if !s.Settings.Current().Analysis {
		s.menu("analysis.switch")
	}
	s.await("the engine's lines", func() bool { return !s.at(screen.Study) || !s.Says(text.Get("analysis.thinking")) })
	working := s.at(screen.Study) && !s.Room.Running() && s.Says(text.AnalysisEngine(engine))
	return s.menu("analysis.switch") && working
}

// beginReview plays a game with a blunder in it, and asks an engine about it.
func (s *stress) beginReview(engine string) (running func() bool, begun bool) {
	if !s.startWithFriend(false) {
		return nil, false
	}
	s.set(func(chosen *settings.Settings) { chosen.AnalysisEngine = engine })
	for move := range strings.FieldsSeq(foolsMate) {
		s.typeLine(move)
	}
	game := s.Room.Game()
	running = func() bool { return s.Reviews.State(library.RoomRef(game.ID), game.Record).Running }
	return running, game.Record.Outcome().Decided() && s.menu("review.game") && s.at(screen.Study)
}

func (s *stress) review() bool {
	running, begun := s.beginReview("")
	if !begun {
		return false
	}
	s.await("the review", func() bool { return !running() })
	stored, err := s.storedGames.Reviews()
	apptest.Must(s.t, err)
	return stored[library.RoomRef(s.Room.Game().ID)].Done
}

// cancelReview races the built-in engine only at times, since on a fast machine that always ends first.
func (s *stress) cancelReview() bool {
	var engine string
	if s.chance(2) {
		engine = "Thinker"
		apptest.Must(s.t, s.Settings.AddEngine(settings.Engine{Name: engine, Path: ucitest.File(s.t, ucitest.Thinker), Rules: board.AllRules()}))
		defer func() { apptest.Must(s.t, s.Settings.RemoveEngine(engine)) }()
	}
	running, begun := s.beginReview(engine)
	return begun && running() && s.press("action.cancel") && !running()
}

func (s *stress) retryMistake() bool {
	if !s.review() {
		return false
	}
	s.menu("menu.last")
	s.menu("menu.back")
	pressed := s.press("review.try-again")
	s.await("the exercise", s.settled)
	return pressed && s.at(screen.Retry) && s.moveAsOffered()
}

func (s *stress) practise() bool {
	tabs := []text.Key{"today.title", "mistakes.title", "mistakes.title", "puzzles.title", "endings.title", "lessons.title"}
	s.openTrain(oneOf(s, tabs))
	for _, begin := range []text.Key{"action.start", "train.practise", "puzzles.solve"} {
		s.press(begin)
	}
	s.await("the exercise", s.settled)
	if s.at(screen.Train) && s.moveAsOffered() {
		return true
	}
	s.review()
	return false
}
