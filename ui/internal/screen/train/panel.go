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

	title, facts               *controls.Text
	task, detail               *controls.Text
	feedback, errorNotice      *controls.Notice
	line, explanation, outcome *controls.Text

	study       *controls.Tile
	other, main *controls.Button
	bindings    controls.Bindings
}

func newPanel(s *Screen) *panel {
	p := &panel{
		parent: s, bindings: controls.Bindings{},
		title: controls.NewLine("", controls.Strong), facts: controls.NewLine("", controls.Caption),
		task: controls.NewParagraph("", taskStyle), detail: controls.NewParagraph("", controls.Quiet),
		feedback: controls.NewNotice(), errorNotice: controls.NewNotice(),
		line: controls.NewParagraph("", controls.Body), explanation: controls.NewParagraph("", controls.Body), outcome: controls.NewParagraph("", controls.Quiet),
		other: controls.NewButton("", nil), main: controls.NewButton("", s.proceed),
	}
	origin := controls.Column(0, nil, p.title, p.facts)
	p.header = controls.Row(4, origin, controls.NewTile(fynetheme.NavigateBackIcon(), "", s.back), origin)
	p.body = controls.Column(theme.Margin, nil, p.task, p.errorNotice, p.feedback, p.detail, p.explanation, p.line, p.outcome)
	p.scroll = container.NewVScroll(p.body)
	p.column = controls.Column(theme.Gap, p.scroll, p.header, widget.NewSeparator(), p.scroll, p.other, p.newTools(s.commands()), p.main)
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

func (p *panel) drawHeader(shown *description) {
	p.title.Set(shown.title)
	p.facts.Set(shown.facts)
}

func (p *panel) draw(e *exercise, shown *description) {
	s := p.parent
	p.drawHeader(shown)
	p.task.Set(shown.task)
	p.errorNotice.SetMessage(errorMessage(s.actionErr))
	p.feedback.SetMessage(shown.feedback)
	setOrHide(p.detail, shown.detail)
	setOrHide(p.line, shown.line)
	setOrHide(p.explanation, shown.explanation)
	setOrHide(p.outcome, shown.outcome)
	p.main.Set(s.mainAction(e).Label, s.practice.streak == nil && (e.over() || e.stage == refuted))
	p.other.Set(shown.other.Label, false)
	p.other.OnTapped = shown.other.Run

	controls.SetVisible(p.other, shown.other.Run != nil)
	controls.SetVisible(p.study, !s.practice.retry)
	controls.SetEnabled(s.board.Entry, s.takesMoves(e))
	p.bindings.Update()
	controls.Arrange(p.column, p.header, p.body)
	p.scroll.Refresh()
}

// setOrHide hides a paragraph that is empty, so that it takes no room.
func setOrHide(paragraph *controls.Text, words string) {
	paragraph.Set(words)
	controls.SetVisible(paragraph, words != "")
}
