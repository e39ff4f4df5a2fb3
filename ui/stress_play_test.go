package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// start opens the options, so as to choose the clock and clear whatever was typed into them.
func (s *stress) start(rules board.Rules, against settings.Opponent, timed bool) bool {
	s.menu("rail.play")
	if s.at(screen.Editor) {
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
	if s.menu("action.start"); s.Says(text.Get("remote.ask-leave")) {
		s.press("remote.leave")
	}
	return s.Room.Game().ID != before && s.Room.Record().Rules() == rules && s.Room.Game().Control.Timed() == timed
}

func (s *stress) startAny(rules board.Rules) bool {
	return s.start(rules, settings.Opponent{Computer: s.chance(2), Strength: record.StoredRating(1 + s.random.IntN(2))}, s.chance(2))
}

func (s *stress) startWithFriend(timed bool) bool {
	return s.start(board.Standard, settings.Opponent{Strength: 1}, timed)
}

// enterGame comes back to the game in progress, or starts one.
func (s *stress) enterGame() bool {
	s.menu("rail.play")
	s.menu("menu.last")
	return s.playing() || s.startAny(oneOf(s, board.AllRules()))
}

func (s *stress) move() bool { return s.enterGame() && s.moveAsOffered() }

func (s *stress) beRefused() bool {
	if !s.enterGame() || s.Room.OpponentToMove() {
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
	return s.Room.Record().Len() > 0 && s.Room.Players().HasComputer() && slices.ContainsFunc(new(s.Room.Players())[:], func(p record.Player) bool { return p.IsComputer() && p.Engine == computer.Engine })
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
	s.enterGame()
	if !s.Room.CanUndo() {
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
	return s.enterGame() && s.menu("action.resign") && s.menu("action.resign") && s.Room.Record().Outcome().Decided()
}

func (s *stress) pass(span time.Duration) {
	s.gesture(fmt.Sprint(span, " passes"), func() {
		// The Session's own timer answers through the queue, which may be left waiting for longer than a sleep.
		for left := span; left > 0; left -= time.Second {
			s.Sleep(min(left, time.Second))
			s.Tick()
		}
	})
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

// playing reports whether a game in progress is in sight.
func (s *stress) playing() bool { return s.at(screen.Play) && s.Room.Running() }
