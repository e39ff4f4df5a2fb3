package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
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
	{"play a level", 3, func(s *stress) bool { return s.playAgainst(settings.Opponent{Computer: true, Level: 1}) }},
	{"play an added engine", 1, func(s *stress) bool {
		return s.playAgainst(settings.Opponent{Computer: true, Level: 1, Engine: s.addedEngine()})
	}},
	{"undo", 5, (*stress).undo},
	{"Status", 3, (*stress).status},
	{"End", 3, func(s *stress) bool { return s.enterGame() && s.menu("action.end") && s.Room.Stopped() }},
	{"resign", 2, (*stress).resign},
	{"let time pass", 4, (*stress).letTimePass},
	{"lose on time", 1, (*stress).loseOnTime},

	{"switch rooms", 4, (*stress).switchRooms},
	{"delete a room", 2, (*stress).deleteRoom},
	{"import", 2, (*stress).importGames},
	{"cancel an import", 1, (*stress).cancelImport},
	{"edit a study", 10, (*stress).editStudy},
	{"switch the engine", 3, (*stress).switchEngine},
	{"analyse with the built-in engine", 1, func(s *stress) bool { return s.analyseWith("") }},
	{"analyse with an added engine", 1, func(s *stress) bool { return s.analyseWith(s.addedEngine()) }},
	{"review", 2, (*stress).review},
	{"cancel a review", 2, (*stress).cancelReview},
	{"try again", 1, (*stress).retryMistake},
	{"train", 2, (*stress).practise},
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
			s.frame.Canvas().Focus(oneOf(s, fields))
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
	before, size := s.frame.Canvas().Size(), oneOf(s, []fyne.Size{{Width: 800, Height: 600}, {Width: 1400, Height: 800}})
	s.gesture(fmt.Sprint("resize to ", size), func() { s.frame.Resize(size) })
	return s.frame.Canvas().Size() != before
}

func (s *stress) set(edit func(*settings.Settings)) { uitest.Must(s.t, s.Settings.Update(edit)) }

// start opens the options, so as to choose the clock and clear whatever was typed into them.
func (s *stress) start(rules board.Rules, against settings.Opponent, timed bool) bool {
	if s.menu("rail.play"); s.current == s.editor {
		s.menu("action.start")
	}
	if against.Colour == "" {
		against.Colour = oneOf(s, settings.Colours())
	}
	s.set(func(chosen *settings.Settings) { chosen.Rules, chosen.Opponent = rules, against })
	timing := text.Control(clock.Control{})
	if timed {
		timing = text.Allowance(clock.Presets()[0])
	}
	if !s.choose(timing) {
		nextGame := strings.TrimSpace(text.Format("options.next", text.Args{"Summary": ""}))
		s.useAny(slices.DeleteFunc(s.controlsInView(), func(c control) bool { return !strings.HasPrefix(c.label, nextGame) }))
		s.choose(timing)
	}
	for _, field := range s.Fields() {
		field.SetText("")
	}
	before := s.Room.Game().ID
	s.menu("action.start")
	return s.Room.Game().ID != before && s.Room.Record().Rules() == rules && s.Room.Game().Control.Timed() == timed
}

func (s *stress) startAny(rules board.Rules) bool {
	return s.start(rules, settings.Opponent{Computer: s.chance(2), Level: record.Level(1 + s.random.IntN(2))}, s.chance(2))
}

func (s *stress) startWithFriend(timed bool) bool {
	return s.start(board.Standard, settings.Opponent{Level: 1}, timed)
}

// enterGame comes back to the game in progress, or starts one.
func (s *stress) enterGame() bool {
	s.menu("rail.play")
	s.menu("menu.last")
	return s.playing() || s.startAny(oneOf(s, board.AllRules()))
}

func (s *stress) move() bool { return s.enterGame() && s.moveAsOffered() }

func (s *stress) beRefused() bool {
	if !s.enterGame() || s.Room.ComputerToMove() {
		return false
	}
	before := s.Room.Record()
	request := board.Request{From: oneOf(s, slices.Collect(s.Board().View().Movable.All())), To: s.anySquare()}
	_, refusal := before.Play(request)
	if refusal == nil {
		return false
	}
	s.carry(request.From, request.To)
	return s.Says(text.Explain(refusal)) && s.Room.Record().Len() == before.Len()
}

func (s *stress) playAgainst(computer settings.Opponent) bool {
	if !s.start(oneOf(s, board.AllRules()), computer, s.chance(2)) {
		return false
	}
	s.moveAsOffered()
	s.await("the computer's move", func() bool { return !s.Room.ComputerToMove() || !s.playing() })
	return s.Room.Record().Len() > 0 && s.Room.Opponent().IsComputer() && s.Room.Opponent().Engine == computer.Engine
}

// addedEngine adds one through the dialog if there is none, and returns its name.
func (s *stress) addedEngine() string {
	if len(s.Settings.Engines()) == 0 {
		s.menu("menu.settings")
		s.press("engines.open")
		s.Fill("engines.path", s.enginePath)
		s.Press("engines.add")
		s.await("the added engine", func() bool { return len(s.Settings.Engines()) > 0 })
	}
	return s.Settings.Engines()[0].Name
}

func (s *stress) undo() bool {
	if s.enterGame(); !s.Room.CanUndo() {
		s.moveAsOffered()
	}
	before := s.Room.Record().Len()
	return s.menu("menu.undo") && s.Room.Record().Len() < before
}

func (s *stress) status() bool {
	s.enterGame()
	s.menu("action.status")
	_, shown := s.Room.State().(core.Status)
	return shown
}

func (s *stress) resign() bool {
	return s.enterGame() && s.menu("action.resign") && s.menu("action.resign") && s.Room.Record().Outcome().Reason == record.Resignation
}

func (s *stress) pass(span time.Duration) {
	s.gesture(fmt.Sprint(span, " passes"), func() { s.Pass(span, s.heartbeat.tick) })
}

func (s *stress) letTimePass() bool {
	s.pass(time.Duration(1+s.random.IntN(30)) * time.Second)
	return true
}

func (s *stress) loseOnTime() bool {
	if !s.startWithFriend(true) || !s.moveAsOffered() || !s.moveAsOffered() {
		return false
	}
	s.pass(clock.Presets()[0].Base + time.Minute)
	return s.Room.Record().Outcome().Reason == record.Timeout
}

// chooseRoom picks one of those in view on the Games screen, and clears the search if there is none.
func (s *stress) chooseRoom() bool {
	s.menu("games.title")
	s.await("the tasks", s.settled)
	numbers, err := s.storedRooms.Rooms()
	uitest.Must(s.t, err)
	if s.useAny(slices.DeleteFunc(s.controlsInView(), func(c control) bool {
		return !slices.ContainsFunc(numbers, func(n store.Number) bool { return strings.Contains(c.label, text.ListedRoom(n)+" ") })
	})) {
		return true
	}
	s.startWithFriend(false)
	s.changeLanguage() // It makes the screen afresh, without its filters.
	return false
}

func (s *stress) switchRooms() bool {
	before := s.Room.Game().ID
	if s.chooseRoom() && s.press("action.open") && s.Room.Game().ID != before {
		return true
	}
	s.startWithFriend(false)
	return false
}

func (s *stress) countRooms() int {
	numbers, err := s.storedRooms.Rooms()
	uitest.Must(s.t, err)
	return len(numbers)
}

func (s *stress) deleteRoom() bool {
	before := s.countRooms()
	return s.chooseRoom() && s.press("action.delete") && s.press("action.delete") && s.countRooms() < before
}

// randomPGN has games of random moves, and now and then a damaged one.
func (s *stress) randomPGN(games int) string {
	var pgn strings.Builder
	for range games {
		fmt.Fprintf(&pgn, "[White \"Ada\"]\n[Black \"Player %d\"]\n\n", s.random.Uint32())
		game := record.New(board.Start(board.Standard))
		for game.Len() < 10 && !game.Verdict().Decided() {
			var err error
			game, err = game.Play(oneOf(s, game.Current().AppendMoves(nil)).Request())
			uitest.Must(s.t, err)
		}
		for _, entry := range game.Entries() {
			pgn.WriteString(entry.SAN + " ")
		}
		pgn.WriteString(oneOf(s, []string{"*", "1-0", "0-1", "Ka9 *"}) + "\n\n")
	}
	return pgn.String()
}

func (s *stress) countGames() int {
	listing, err := s.storedGames.List(s.t.Context(), library.Query{})
	uitest.Must(s.t, err)
	return listing.Len()
}

// importGames often goes on without waiting.
func (s *stress) importGames() bool {
	before, pgn := s.countGames(), s.randomPGN(1+s.random.IntN(4))
	s.gesture("drop a file", func() { s.drop(pgn) })
	if s.chance(2) {
		s.await("the import", func() bool { return !s.imports.Status().Busy })
	}
	return s.countGames() > before
}

func (s *stress) cancelImport() bool {
	s.closeDialogs()
	s.drop(s.randomPGN(5))
	s.drop(s.randomPGN(5))
	s.press("action.cancel")
	s.await("the import", func() bool { return !s.imports.Status().Busy })
	return s.Says(text.Get("import.stopped"))
}

func (s *stress) editStudy() bool {
	if s.closeDialogs(); !s.studying() {
		s.menu(oneOf(s, []text.Key{"menu.study", "study.title", "study.analysis"}))
	}
	if !s.studying() {
		return false
	}
	before := s.study.Study().Tree()
	if !s.chance(3) {
		s.moveAsOffered()
	} else {
		s.press(oneOf(s, []text.Key{"study.undo", "study.promote", "action.delete"}))
	}
	return s.study.Study().Tree() != before
}

func (s *stress) switchEngine() bool {
	before := s.Settings.Current().Analysis
	return s.menu("study.title") && s.menu("analysis.switch") && s.Settings.Current().Analysis != before
}

func (s *stress) analyseWith(engine string) bool {
	s.menu("rail.play")
	s.menu("action.end")
	s.set(func(chosen *settings.Settings) { chosen.Analyst = engine })
	if s.menu("study.analysis"); !s.Settings.Current().Analysis {
		s.menu("analysis.switch")
	}
	s.await("the engine's lines", func() bool { return !s.studying() || !s.Says(text.Get("analysis.thinking")) })
	working := s.studying() && !s.Room.Running() && s.Says(text.Analyst(engine))
	return s.menu("analysis.switch") && working
}

// beginReview plays a game with a blunder in it, and asks the built-in engine about it.
func (s *stress) beginReview() (running func() bool, begun bool) {
	if !s.startWithFriend(false) {
		return nil, false
	}
	s.set(func(chosen *settings.Settings) { chosen.Analyst = "" })
	for move := range strings.FieldsSeq(foolsMate) {
		s.gesture("type "+move, func() { s.TypeLine(move) })
	}
	game := s.Room.Game()
	running = func() bool { return s.coach.State(library.SubjectOf(game), game.Record).Running }
	return running, game.Record.Outcome().Decided() && s.menu("review.game") && s.studying()
}

func (s *stress) review() bool {
	running, begun := s.beginReview()
	if !begun {
		return false
	}
	s.await("the review", func() bool { return !running() })
	stored, err := s.storedGames.Reviews()
	uitest.Must(s.t, err)
	return stored[library.SubjectOf(s.Room.Game())].Done
}

func (s *stress) cancelReview() bool {
	running, begun := s.beginReview()
	return begun && running() && s.press("action.cancel") && !running()
}

func (s *stress) retryMistake() bool {
	if !s.review() {
		return false
	}
	s.menu("menu.last")
	s.menu("menu.back")
	return s.press("review.try-again") && s.retrying() && s.moveAsOffered()
}

func (s *stress) practise() bool {
	s.menu("train.title")
	s.await("the tasks", s.settled)
	if s.press("train.practise"); s.training() && s.moveAsOffered() {
		return true
	}
	s.review()
	return false
}

func (s *stress) changeSetting() bool {
	before := s.Settings.Current()
	return s.menu("menu.settings") && s.useAny(s.controlsInView()) && s.Settings.Current() != before
}

func (s *stress) changeLanguage() bool {
	before, next := s.play, settings.Korean
	if s.Settings.Current().Language == next {
		next = settings.English
	}
	return s.menu("menu.settings") && s.choose(text.Language(next)) && s.play != before
}
