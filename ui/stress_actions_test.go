package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

// action is something that a player sets out to do. It finds its own way there, and reports whether it took effect.
type action struct {
	name   string
	weight int
	do     func(*stress) bool
}

var actions = []action{
	{"press anything", 60, func(s *stress) bool { return s.useAny(s.controlsInView()) }},
	{"pick from a menu", 20, func(s *stress) bool { return !s.InDialog() && s.useAny(s.menuItemsOnOffer()) }},
	{"press a key", 12, (*stress).pressAnyKey},
	{"type", 8, (*stress).typeAnything},
	{"move on any board", 20, (*stress).moveAsOffered},
	{"sketch", 3, (*stress).sketch},
	{"resize", 1, (*stress).resize},

	{"start King capture", 2, func(s *stress) bool { return s.startAny(board.KingCapture) }},
	{"start Standard", 2, func(s *stress) bool { return s.startAny(board.Standard) }},
	{"start Chess960", 2, func(s *stress) bool { return s.startAny(board.Chess960) }},
	{"move", 30, (*stress).move},
	{"be refused a move", 5, (*stress).beRefused},
	{"play a level", 3, func(s *stress) bool { return s.playAgainst(settings.Opponent{Computer: true, Strength: 1}) }},
	{"play an added engine", 1, func(s *stress) bool {
		return s.playAgainst(settings.Opponent{Computer: true, Strength: 1, Engine: s.addedEngine()})
	}},
	{"undo", 5, (*stress).undo},
	{"Status", 3, (*stress).status},
	{"End", 3, func(s *stress) bool { return s.enterGame() && s.menu("action.end") && s.Room.Stopped() }},
	{"resign", 2, (*stress).resign},
	{"let time pass", 4, (*stress).letTimePass},
	{"lose on time", 1, (*stress).loseOnTime},
	{"finish a rated game", 1, (*stress).finishRatedGame},
	{"be coached", 1, (*stress).beCoached},
	{"start from an opening", 1, (*stress).startFromOpening},

	{"host a friend", 2, func(s *stress) bool { return s.playFriend(true) }},
	{"join a friend", 2, func(s *stress) bool { return s.playFriend(false) }},
	{"let the friend act", 20, (*stress).letFriendAct},

	{"switch rooms", 4, (*stress).switchRooms},
	{"delete a room", 2, (*stress).deleteRoom},
	{"import", 2, (*stress).importGames},
	{"cancel an import", 1, (*stress).cancelImport},
	{"fetch", 2, (*stress).fetchGames},
	{"enter a scoresheet", 1, (*stress).enterScoresheet},
	{"correct a move", 1, (*stress).correctMove},
	{"edit details", 1, (*stress).editDetails},
	{"collect a game", 1, (*stress).collectGame},
	{"name a study", 1, (*stress).nameStudy},
	{"read Insights", 2, (*stress).readInsights},
	{"join names", 1, (*stress).joinNames},
	{"back up", 1, (*stress).backUp},
	{"restore", 1, (*stress).restore},
	{"edit a study", 10, (*stress).editStudy},
	{"switch the engine", 3, (*stress).switchEngine},
	{"analyse with the built-in engine", 1, func(s *stress) bool { return s.analyseWith("") }},
	{"analyse with an added engine", 1, func(s *stress) bool { return s.analyseWith(s.addedEngine()) }},
	{"review", 2, (*stress).review},
	{"cancel a review", 2, (*stress).cancelReview},
	{"try again", 1, (*stress).retryMistake},
	{"train", 2, (*stress).practise},
	{"practise for today", 1, (*stress).practiseToday},
	{"import and try a puzzle", 2, (*stress).tryImportedPuzzle},
	{"run a streak", 1, (*stress).runStreak},
	{"mine puzzles", 1, (*stress).minePuzzles},
	{"edit a repertoire", 2, func(s *stress) bool { return s.editRepertoire(s.anySide()) }},
	{"drill a repertoire", 1, (*stress).drillRepertoire},
	{"try an ending", 1, (*stress).tryEnding},
	{"take a lesson", 1, (*stress).takeLesson},
	{"change a setting", 2, (*stress).changeSetting},
	{"change the language", 1, (*stress).changeLanguage},
}

func (s *stress) pressAnyKey() bool {
	s.key(oneOf(s, []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyEscape, fyne.KeyReturn, fyne.KeyDelete,
	}))
	return true
}

// typeAnything stays out of dialogs, whose fields name files.
func (s *stress) typeAnything() bool {
	if s.InDialog() {
		return false
	}
	type field interface {
		fyne.Focusable
		fyne.Disableable
		SelectedText() string
	}
	line := oneOf(s, []string{"e4", "Nf6", "O-O", "2", "7", "Ada", "이순신", "{", "8/8 w"})
	s.gesture("type "+line, func() {
		if fields := slices.DeleteFunc(uitest.VisibleIn[field](s.Front()), field.Disabled); len(fields) > 0 && s.chance(2) {
			s.window.Window.Canvas().Focus(oneOf(s, fields))
		}
		s.TypeLine(line)
	})
	return true
}

func (s *stress) sketch() bool {
	if !s.hasBoard() {
		return false
	}
	from, to := s.anySquare(), s.anySquare()
	s.gesture(fmt.Sprint("sketch ", from, " to ", to), func() {
		s.Board().MouseDown(&desktop.MouseEvent{PointEvent: s.Over(from.String()), Button: desktop.MouseButtonSecondary})
		s.Board().MouseUp(&desktop.MouseEvent{PointEvent: s.Over(to.String()), Button: desktop.MouseButtonSecondary})
	})
	return true
}

func (s *stress) resize() bool {
	before, size := s.window.Window.Canvas().Size(), oneOf(s, []fyne.Size{{Width: 800, Height: 600}, {Width: 1400, Height: 800}})
	s.gesture(fmt.Sprint("resize to ", size), func() { s.window.Window.Resize(size) })
	return s.window.Window.Canvas().Size() != before
}

func (s *stress) set(edit func(*settings.Settings)) { apptest.Must(s.t, s.Settings.Update(edit)) }

func (s *stress) changeSetting() bool {
	before := s.Settings.Current()
	return s.menu("menu.settings") && s.useAny(s.controlsInView()) && s.Settings.Current() != before
}

func (s *stress) changeLanguage() bool {
	before, next := s.window.menus.bar, settings.Korean
	if s.Settings.Current().Language == next {
		next = settings.English
	}
	return s.menu("menu.settings") && s.choose(text.Language(next)) && s.window.menus.bar != before
}
