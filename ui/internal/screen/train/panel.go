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
	parent                *Screen
	content               fyne.CanvasObject
	column, header, story *fyne.Container
	scroll                *container.Scroll

	back, progress         *controls.Tile
	origin, facts          *controls.Text
	task, played           *controls.Text
	feedback, trouble      *controls.Notice
	line, lesson, comeback *controls.Text

	counts *counts
	study  *controls.Tile
	main   *controls.Button
	bound  controls.Bindings
}

func newPanel(s *Screen) *panel {
	p := &panel{
		parent: s, bound: controls.Bindings{},
		back:     controls.NewTile(fynetheme.NavigateBackIcon(), "", s.back),
		progress: controls.NewTile(theme.ProgressIcon, text.Get("train.progress"), s.back),
		origin:   controls.NewLine("", controls.Strong), facts: controls.NewLine("", controls.Caption),
		task: controls.NewParagraph("", taskStyle), played: controls.NewParagraph("", controls.Quiet),
		feedback: controls.NewNotice(), trouble: controls.NewNotice(),
		line: controls.NewParagraph("", controls.Body), lesson: controls.NewParagraph("", controls.Body), comeback: controls.NewParagraph("", controls.Quiet),
		counts: newCounts(), main: controls.NewButton("", s.proceed),
	}
	game := controls.Column(0, nil, p.origin, p.facts)
	p.header = controls.Row(4, game, p.back, game, p.progress)
	p.story = controls.Column(theme.Margin, nil, controls.Column(4, nil, p.task, p.played), p.trouble, p.feedback, p.line, p.lesson, p.comeback)
	p.scroll = container.NewVScroll(p.story)
	p.column = controls.Column(theme.Gap, p.scroll, p.header, widget.NewSeparator(), p.scroll, p.counts.content, p.newTools(s.commands()), p.main)
	p.content = controls.NewPanel(p.column)
	return p
}

func (p *panel) newTools(commands commands) *fyne.Container {
	p.study = p.bound.Tile(fynetheme.SearchIcon(), text.Get("action.study"), commands.OpenGame)
	return controls.Column(2, nil,
		controls.Row(theme.Gap, p.parent.board.Entry, p.parent.board.Entry,
			p.bound.Tile(fynetheme.NavigateBackIcon(), "", commands.Back), p.bound.Tile(fynetheme.NavigateNextIcon(), "", commands.Forward)),
		controls.Spread(
			p.bound.Tile(theme.HintIcon, text.Get("action.hint"), commands.Hint),
			p.bound.Tile(fynetheme.VisibilityIcon(), text.Get("train.show-answer"), commands.Answer),
			p.study, p.bound.Tile(theme.FlipIcon, text.Get("action.flip"), commands.Flip)))
}

func (p *panel) draw(d *drill) {
	s := p.parent
	origin, facts := describeGame(&d.Origin)
	p.origin.Set(origin)
	p.facts.Set(facts)
	p.task.Set(headline(d))
	p.played.Set(playedInGame(d))
	p.trouble.Say(complaint(s.trouble))
	p.feedback.Say(feedback(d))
	say(p.line, continuation(d))
	say(p.lesson, lesson(d))
	say(p.comeback, comeback(d, s.now()))
	p.main.Set(mainLabel(d), d.over() || d.stage == refuted)

	controls.SetVisible(p.back, !d.inDeck)
	for _, ofTheDeck := range []fyne.CanvasObject{p.progress, p.study, p.counts.content} {
		controls.SetVisible(ofTheDeck, d.inDeck)
	}
	p.counts.draw(s.survey)
	controls.SetEnabled(s.board.Entry, !d.over())
	p.bound.Update()
	controls.Arrange(p.column, p.header, p.story)
	p.scroll.Refresh()
}

// say takes no room for no words.
func say(paragraph *controls.Text, words string) {
	paragraph.Set(words)
	controls.SetVisible(paragraph, words != "")
}
