package train

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// taskStyle is smaller than a headline, so that the task takes one line in the narrowest panel.
var taskStyle = controls.Style{Size: fynetheme.SizeNameSubHeadingText, Color: fynetheme.ColorNameForeground, Bold: true}

// panel is the column beside the board.
type panel struct {
	screen                *Screen
	content               fyne.CanvasObject
	column, header, story *fyne.Container
	scroll                *container.Scroll

	back, progress         *controls.Tile
	origin, facts          *controls.Text
	task, played           *controls.Text
	feedback, trouble      *controls.Notice
	line, lesson, comeback *controls.Text

	counts *counts
	entry  *moveEntry
	study  *controls.Tile
	main   *controls.Button
	bound  map[fyne.Disableable]controls.Command
}

func newPanel(s *Screen) *panel {
	p := &panel{
		screen: s, bound: map[fyne.Disableable]controls.Command{},
		back:     controls.NewTile(fynetheme.NavigateBackIcon(), "", s.back),
		progress: controls.NewTile(theme.ProgressIcon, text.Get("train.progress"), s.back),
		origin:   controls.NewLine("", controls.Strong), facts: controls.NewLine("", controls.Caption),
		task: controls.NewParagraph("", taskStyle), played: controls.NewParagraph("", controls.Quiet),
		feedback: controls.NewNotice(), trouble: controls.NewNotice(),
		line: controls.NewParagraph("", controls.Body), lesson: controls.NewParagraph("", controls.Body), comeback: controls.NewParagraph("", controls.Quiet),
		counts: newCounts(), entry: newMoveEntry(s), main: controls.NewButton("", s.proceed),
	}
	game := controls.Column(0, nil, p.origin, p.facts)
	p.header = controls.Row(4, game, p.back, game, p.progress)
	p.story = controls.Column(theme.Margin, nil, controls.Column(4, nil, p.task, p.played), p.trouble, p.feedback, p.line, p.lesson, p.comeback)
	p.scroll = container.NewVScroll(p.story)
	p.column = controls.Column(theme.Gap, p.scroll, p.header, widget.NewSeparator(), p.scroll, p.counts.content, p.newTools(s.Commands()), p.main)
	p.content = controls.NewPanel(p.column)
	return p
}

func (p *panel) newTools(commands Commands) *fyne.Container {
	p.study = p.tile(fynetheme.SearchIcon(), text.Get("action.study"), commands.Study)
	return controls.Column(2, nil,
		controls.Row(theme.Gap, p.entry, p.entry,
			p.tile(fynetheme.NavigateBackIcon(), "", commands.Back), p.tile(fynetheme.NavigateNextIcon(), "", commands.Forward)),
		controls.Spread(
			p.tile(theme.HintIcon, text.Get("action.hint"), commands.Hint),
			p.tile(fynetheme.VisibilityIcon(), text.Get("train.show-answer"), commands.Answer),
			p.study, p.tile(theme.FlipIcon, text.Get("action.flip"), commands.Flip)))
}

func (p *panel) tile(icon fyne.Resource, caption string, command controls.Command) *controls.Tile {
	tile := controls.NewTile(icon, caption, command.Run)
	p.bound[tile] = command
	return tile
}

func (p *panel) draw(d *drill) {
	s := p.screen
	origin, facts := describeGame(&d.Source)
	p.origin.Set(origin)
	p.facts.Set(facts)
	p.task.Set(headline(d))
	p.played.Set(playedInGame(d))
	p.trouble.Say(complaint(s.trouble))
	p.feedback.Say(feedback(d))
	say(p.line, continuation(d))
	say(p.lesson, lesson(d))
	say(p.comeback, comeback(d, s.config.Now()))
	p.main.Set(mainLabel(d), d.over() || d.stage == refuted)

	controls.SetVisible(p.back, !d.inDeck)
	for _, ofTheDeck := range []fyne.CanvasObject{p.progress, p.study, p.counts.content} {
		controls.SetVisible(ofTheDeck, d.inDeck)
	}
	p.counts.draw(s.survey)
	controls.SetEnabled(p.entry, !d.over())
	for control, command := range p.bound {
		controls.SetEnabled(control, command.Possible())
	}
	controls.Arrange(p.column, p.header, p.story)
	p.scroll.Refresh()
}

// say takes no room for no words.
func say(paragraph *controls.Text, words string) {
	paragraph.Set(words)
	controls.SetVisible(paragraph, words != "")
}
