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
	parent               *Screen
	content              fyne.CanvasObject
	column, header, body *fyne.Container
	scroll               *container.Scroll

	back, progress             *controls.Tile
	origin, facts              *controls.Text
	task, played               *controls.Text
	feedback, errorNotice      *controls.Notice
	line, explanation, nextDue *controls.Text

	counts   *counts
	study    *controls.Tile
	main     *controls.Button
	bindings controls.Bindings
}

func newPanel(s *Screen) *panel {
	p := &panel{
		parent: s, bindings: controls.Bindings{},
		back:     controls.NewTile(fynetheme.NavigateBackIcon(), "", s.back),
		progress: controls.NewTile(theme.ProgressIcon, text.Get("train.progress"), s.back),
		origin:   controls.NewLine("", controls.Strong), facts: controls.NewLine("", controls.Caption),
		task: controls.NewParagraph("", taskStyle), played: controls.NewParagraph("", controls.Quiet),
		feedback: controls.NewNotice(), errorNotice: controls.NewNotice(),
		line: controls.NewParagraph("", controls.Body), explanation: controls.NewParagraph("", controls.Body), nextDue: controls.NewParagraph("", controls.Quiet),
		counts: newCounts(), main: controls.NewButton("", s.proceed),
	}
	game := controls.Column(0, nil, p.origin, p.facts)
	p.header = controls.Row(4, game, p.back, game, p.progress)
	p.body = controls.Column(theme.Margin, nil, controls.Column(4, nil, p.task, p.played), p.errorNotice, p.feedback, p.line, p.explanation, p.nextDue)
	p.scroll = container.NewVScroll(p.body)
	p.column = controls.Column(theme.Gap, p.scroll, p.header, widget.NewSeparator(), p.scroll, p.counts.content, p.newTools(s.commands()), p.main)
	p.content = controls.NewPanel(p.column)
	return p
}

func (p *panel) newTools(commands commands) *fyne.Container {
	p.study = p.bindings.Tile(fynetheme.SearchIcon(), text.Get("action.study"), commands.OpenGame)
	return controls.Column(2, nil,
		controls.Row(theme.Gap, p.parent.board.Entry, p.parent.board.Entry,
			p.bindings.Tile(fynetheme.NavigateBackIcon(), "", commands.Back), p.bindings.Tile(fynetheme.NavigateNextIcon(), "", commands.Forward)),
		controls.Spread(
			p.bindings.Tile(theme.HintIcon, text.Get("action.hint"), commands.Hint),
			p.bindings.Tile(fynetheme.VisibilityIcon(), text.Get("train.show-answer"), commands.Answer),
			p.study, p.bindings.Tile(theme.FlipIcon, text.Get("action.flip"), commands.Flip)))
}

func (p *panel) draw(e *exercise) {
	s := p.parent
	origin, facts := describeGame(&e.Origin)
	if s.chosen != nil {
		place := text.Format("train.place", text.Args{"Number": text.Number(len(s.practice.seen)), "Total": text.Number(len(s.chosen.Items))})
		origin, facts = s.chosen.Title, text.Join(place, e.Origin.Date.String(), origin)
	}
	p.origin.Set(origin)
	p.facts.Set(facts)
	p.task.Set(headline(e))
	p.played.Set(playedInGame(e))
	p.errorNotice.SetMessage(errorMessage(s.actionErr))
	p.feedback.SetMessage(feedback(e))
	setOrHide(p.line, continuation(e))
	setOrHide(p.explanation, explanation(e))
	setOrHide(p.nextDue, nextDue(e, s.now()))
	p.main.Set(mainLabel(e, s.retry != nil), e.over() || e.stage == refuted)

	controls.SetVisible(p.back, !s.showsDeck())
	controls.SetVisible(p.progress, s.showsDeck())
	controls.SetVisible(p.counts.content, s.showsDeck())
	controls.SetVisible(p.study, s.retry == nil)
	p.counts.draw(s.overview)
	controls.SetEnabled(s.board.Entry, !e.over())
	p.bindings.Update()
	controls.Arrange(p.column, p.header, p.body)
	p.scroll.Refresh()
}

// setOrHide hides a paragraph that is empty, so that it takes no room.
func setOrHide(paragraph *controls.Text, words string) {
	paragraph.Set(words)
	controls.SetVisible(paragraph, words != "")
}
