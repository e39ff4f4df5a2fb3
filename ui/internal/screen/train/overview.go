package train

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/train/mistakes"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// overview is the page between rounds: progress where the board would be, and beside it the deck and what fills it.
type overview struct {
	parent          *Screen
	content, column *fyne.Container

	progress *container.Scroll
	// charted is the survey that the progress was drawn from.
	charted *mistakes.Overview

	counts           *counts
	trouble, summary *controls.Notice
	standing         *controls.Text
	practise         *controls.Button
	filling          *filling
	side             *container.Scroll
}

func newOverview(s *Screen) *overview {
	o := &overview{
		parent: s, progress: container.NewVScroll(controls.NewParagraph(text.Get("train.reading"), controls.Quiet)),
		counts: newCounts(), trouble: controls.NewNotice(), summary: controls.NewNotice(),
		standing: controls.NewParagraph("", controls.Quiet),
		practise: controls.NewMainButton(text.Get("train.practise"), s.practise), filling: newFilling(s),
	}
	o.column = controls.Column(theme.Margin, nil,
		o.counts.content, o.trouble, o.summary, o.standing, o.practise, widget.NewSeparator(), o.filling.content)
	o.side = container.NewVScroll(o.column)
	o.content = container.New(o, titled("train.progress", o.progress), titled("train.title", o.side))
	return o
}

func titled(title text.Key, body fyne.CanvasObject) fyne.CanvasObject {
	return controls.NewPanel(controls.Column(theme.Margin, body, controls.NewLine(text.Get(title), controls.Headline), body))
}

func (*overview) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout centres the two panels, and keeps the tables narrow enough to read across.
func (*overview) Layout(panels []fyne.CanvasObject, size fyne.Size) {
	const widest = 860
	side, height := controls.PanelWidth(size.Width), size.Height-2*theme.Margin
	room := size.Width - side - 2*theme.Margin
	width := min(room, widest)
	left := float32(int((room - width) / 2))
	controls.Place(panels[0], left, theme.Margin, width, height)
	controls.Place(panels[1], left+width+theme.Margin, theme.Margin, side, height)
}

func (o *overview) draw() {
	s := o.parent
	if s.survey != o.charted {
		o.charted, o.progress.Content = s.survey, newProgress(s.survey.Progress)
		o.progress.Content.Resize(o.progress.Size()) // Wrapped text needs a width before it knows its height.
		o.progress.Refresh()
	}
	o.counts.draw(s.survey)
	o.trouble.Say(o.complaint())
	o.summary.Say(controls.Message{Words: summary(s.round)})
	say(o.standing, o.describeDeck())
	controls.SetVisible(o.practise, s.survey != nil && len(s.survey.Deck.Due) > 0)
	o.filling.draw()
	controls.Arrange(o.column)
	o.side.Refresh()
}

func (o *overview) complaint() controls.Message {
	s := o.parent
	if s.surveyErr == nil {
		return complaint(s.trouble)
	}
	message := complaint(s.surveyErr)
	message.Actions = []controls.Action{{Label: text.Get("action.retry"), Run: s.reload}}
	return message
}

func summary(r round) string {
	if r.tried == 0 {
		return ""
	}
	return text.Format("train.summary", text.Args{"Unaided": text.Number(r.unaided), "Tried": text.Number(r.tried)})
}

func (o *overview) describeDeck() string {
	s := o.parent
	if s.survey == nil {
		return ""
	}
	switch deck := s.survey.Deck; {
	case len(deck.Due) > 0:
		return ""
	case len(deck.Later) > 0:
		return text.Format("train.next-due", text.Args{"When": when(deck.Later[0].Due, s.now())})
	case len(deck.Learned) > 0:
		return text.Get("train.all-learned")
	default:
		return text.Get("train.empty")
	}
}

func (o *overview) typedKey(key fyne.KeyName) {
	const line = 40
	page := o.progress.Size().Height / 2
	steps := map[fyne.KeyName]float32{fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}
	switch step, scrolls := steps[key]; {
	case scrolls:
		o.progress.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -step)})
	case key == fyne.KeyEscape:
		o.parent.unfocus()
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && o.practise.Visible():
		o.parent.practise()
	}
}
