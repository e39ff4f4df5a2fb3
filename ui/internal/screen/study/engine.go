package study

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/ui/internal/app/analysis"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/ui/internal/dialog/engines"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/analysisview"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

func (s *Screen) engineOn() bool { return s.Settings.Current().Analysis }

func (s *Screen) changeSettings(edit func(*settings.Settings)) {
	s.try(func() error { return s.Settings.Update(edit) })
}

func (s *Screen) switchEngine() {
	s.changeSettings(func(chosen *settings.Settings) { chosen.Analysis = !chosen.Analysis })
}

func (s *Screen) analyst() review.Analyst {
	return review.AnalystFor(s.Settings, s.cursor.tree().Rules())
}

// engineRefusal says why the position on the board cannot be analysed, or is empty.
func (s *Screen) engineRefusal(game record.Record) text.Key {
	switch {
	case pgn.UnplayedVariant(s.cursor.tree().Tags) != "":
		return "review.variant"
	case s.cursor.tree().Position(record.Root).Validate() != nil, !game.OutcomeByRules().Decided() && game.Current().Validate() != nil:
		return "analysis.impossible"
	default:
		return ""
	}
}

// updateEngine keeps the engine on the board's position, but only while it can be seen.
func (s *Screen) updateEngine() {
	s.panel.header.engine.Set(s.engineOn())
	controls.SetVisible(s.panel.lines.Content, s.engineOn())
	if !s.active || !s.engineOn() {
		s.stopEngine()
		return
	}
	game := s.cursor.game(s.review.mainLine)
	options := analysis.Options{Lines: s.Settings.Current().AnalysisLines, Threat: s.panel.lines.Options().Threat}
	s.panel.lines.SetOptions(options)
	why := s.engineRefusal(game)
	if why == "" {
		why = s.Analyse(s.cursor.study.Ref(), s.analyst(), game, options)
	}
	if why != "" {
		s.stopEngine()
		s.panel.lines.ShowUnavailable(s.analyst().Name, why)
		return
	}
	s.People.Follow(game, s.peopleRating())
	s.panel.lines.ShowPeople(s.People.Prediction())
	s.panel.lines.Show(s.Analyser.Result()) // The panel is laid out next, and needs the pane's height.
}

func (s *Screen) stopEngine() {
	s.Analyser.Stop()
	s.People.Stop()
}

// drawEngine redraws only what depends on the engine's result.
func (s *Screen) drawEngine() {
	result := s.Analyser.Result()
	if result.Game.Exists() {
		s.panel.lines.ShowPeople(s.People.Prediction())
		s.panel.lines.Show(result)
		s.bar.Follow(result, s.board.Bottom())
		controls.Arrange(s.panel.column)
	}
	if working := result.Game.Exists() && result.Err == nil; working != s.bar.Visible() {
		controls.SetVisible(s.bar, working)
		controls.Arrange(s.board.Content)
	}
	s.drawAdvice()
}

// drawAdvice leaves out the engine's lesser choices where they would crowd the arrows that explain a bad move.
func (s *Screen) drawAdvice() {
	drawn := boardview.AutoShapes{Moves: analysisview.Arrows(s.Analyser.Result())}
	if move, judged := s.review.model.CurrentMove(); judged && s.panel.shows(reviewTab) && s.cursor.at == s.review.nodes[move.Ply] {
		drawn.Shapes = move.Reason.Arrows(s.review.model.Review.Game.Position(move.Ply - 1))
	}
	if len(drawn.Shapes) > 0 {
		drawn.Moves = drawn.Moves[:min(1, len(drawn.Moves))]
	}
	drawn.Shapes = slices.Concat(analysisview.ThreatArrows(s.Analyser.Result()), drawn.Shapes)
	s.board.SetAutoShapes(drawn)
}

func (s *Screen) playLine(moves []board.Move) {
	s.try(func() error { return s.cursor.playLine(moves) })
}

func (s *Screen) switchThreat() {
	options := s.panel.lines.Options()
	options.Threat = !options.Threat
	s.do(func() { s.panel.lines.SetOptions(options) })
}

// menuUnder returns what opens a menu under a button of the engine's pane.
func menuUnder(menu func() *fyne.Menu) func(button fyne.CanvasObject) {
	return func(button fyne.CanvasObject) { controls.ShowMenuUnder(button, menu()) }
}

func (s *Screen) linesMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for count := 1; count <= settings.MaxAnalysisLines; count++ {
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: text.Count("analysis.lines", count), Checked: count == s.Settings.Current().AnalysisLines,
			Action: func() { s.changeSettings(func(chosen *settings.Settings) { chosen.AnalysisLines = count }) },
		})
	}
	return menu
}

// engineMenu greys out the engines that do not know the game's rules.
func (s *Screen) engineMenu() *fyne.Menu {
	offer := func(name string, able bool) *fyne.MenuItem {
		return &fyne.MenuItem{
			Label: text.AnalysisEngine(name), Checked: name == s.analyst().Name, Disabled: !able,
			Action: func() { s.changeSettings(func(chosen *settings.Settings) { chosen.AnalysisEngine = name }) },
		}
	}
	items := []*fyne.MenuItem{offer("", true)}
	for _, engine := range s.Settings.Engines() {
		items = append(items, offer(engine.Name, engine.Plays(s.cursor.tree().Rules())))
	}
	return fyne.NewMenu("", append(items, fyne.NewMenuItemSeparator(),
		menuItem("engines.open", controls.Always(func() { engines.Show(s.Window, s.Tasks, s.Settings, s.Prober) })))...)
}

func (s *Screen) newLinesPane() *analysisview.Pane {
	return analysisview.NewPane(analysisview.Actions{
		Play: s.playLine, ChooseEngine: menuUnder(s.engineMenu), ChooseLines: menuUnder(s.linesMenu), SwitchThreat: s.switchThreat,
		ChooseRating: menuUnder(s.ratingMenu), KeepGoing: s.Analyser.KeepGoing, Halt: s.Analyser.Halt, Restart: func() { s.do(s.Analyser.Stop) },
	})
}
