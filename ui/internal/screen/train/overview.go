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

// overviewPage shows while no exercise does: the player's progress, and beside it the deck and the games form.
type overviewPage struct {
	parent          *Screen
	content, column *fyne.Container

	progress *container.Scroll
	// charted is the overview that the progress was drawn from.
	charted *mistakes.Overview

	counts               *counts
	errorNotice, summary *controls.Notice
	deckStatus           *controls.Text
	practise             *controls.Button
	gamesForm            *gamesForm
	side                 *container.Scroll
}

func newOverviewPage(s *Screen) *overviewPage {
	o := &overviewPage{
		parent: s, progress: container.NewVScroll(controls.NewParagraph(text.Get("train.reading"), controls.Quiet)),
		counts: newCounts(), errorNotice: controls.NewNotice(), summary: controls.NewNotice(),
		deckStatus: controls.NewParagraph("", controls.Quiet),
		practise:   controls.NewMainButton(text.Get("train.practise"), s.practise), gamesForm: newGamesForm(s),
	}
	o.column = controls.Column(theme.Margin, nil,
		o.counts.content, o.errorNotice, o.summary, o.deckStatus, o.practise, widget.NewSeparator(), o.gamesForm.content)
	o.side = container.NewVScroll(o.column)
	o.content = container.New(o, titled("train.progress", o.progress), titled("train.title", o.side))
	return o
}

func titled(title text.Key, body fyne.CanvasObject) fyne.CanvasObject {
	return controls.NewPanel(controls.Column(theme.Margin, body, controls.NewLine(text.Get(title), controls.Headline), body))
}

func (*overviewPage) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout centres the two panels, and keeps the tables narrow enough to read across.
func (*overviewPage) Layout(panels []fyne.CanvasObject, size fyne.Size) {
	const widest = 860
	side, height := controls.PanelWidth(size.Width), size.Height-2*theme.Margin
	room := size.Width - side - 2*theme.Margin
	width := min(room, widest)
	left := float32(int((room - width) / 2))
	controls.Place(panels[0], left, theme.Margin, width, height)
	controls.Place(panels[1], left+width+theme.Margin, theme.Margin, side, height)
}

func (o *overviewPage) draw() {
	s := o.parent
	if s.overview != o.charted {
		o.charted, o.progress.Content = s.overview, newProgress(s.overview.Progress)
		o.progress.Content.Resize(o.progress.Size()) // Wrapped text needs a width before it knows its height.
		o.progress.Refresh()
	}
	o.counts.draw(s.overview)
	o.errorNotice.Say(o.errorMessage())
	o.summary.Say(controls.Message{Words: summary(s.practice)})
	setOrHide(o.deckStatus, o.describeDeck())
	controls.SetVisible(o.practise, s.overview != nil && len(s.overview.Deck.Due) > 0)
	o.gamesForm.draw()
	controls.Arrange(o.column)
	o.side.Refresh()
}

func (o *overviewPage) errorMessage() controls.Message {
	s := o.parent
	if s.overviewErr == nil {
		return errorMessage(s.actionErr)
	}
	message := errorMessage(s.overviewErr)
	message.Actions = []controls.Action{{Label: text.Get("action.retry"), Run: s.reload}}
	return message
}

func summary(p practice) string {
	if p.tried == 0 {
		return ""
	}
	return text.Format("train.summary", text.Args{"Unaided": text.Number(p.unaided), "Tried": text.Number(p.tried)})
}

func (o *overviewPage) describeDeck() string {
	s := o.parent
	if s.overview == nil {
		return ""
	}
	switch deck := s.overview.Deck; {
	case len(deck.Due) > 0:
		return ""
	case len(deck.Later) > 0:
		return text.Format("train.next-due", text.Args{"When": formatDue(deck.Later[0].Due, s.now())})
	case len(deck.Learned) > 0:
		return text.Get("train.all-learned")
	default:
		return text.Get("train.empty")
	}
}

func (o *overviewPage) typedKey(key fyne.KeyName) {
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
