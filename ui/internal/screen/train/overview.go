package train

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/train/mistakes"
	"rookery/ui/internal/screen"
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
	const widest = 860
	o.content = controls.Page(widest, titled("train.progress", o.progress), titled("train.title", o.side))
	return o
}

func titled(title text.Key, body fyne.CanvasObject) fyne.CanvasObject {
	return controls.NewPanel(controls.Column(theme.Margin, body, controls.NewLine(text.Get(title), controls.Headline), body))
}

func (o *overviewPage) draw() {
	s := o.parent
	if s.overview != o.charted {
		o.charted, o.progress.Content = s.overview, newProgress(s.overview.Deck, func() { s.Router.Go(screen.ShowPlayer{}) })
		o.progress.Content.Resize(o.progress.Size()) // Wrapped text needs a width before it knows its height.
		o.progress.Refresh()
	}
	o.counts.draw(s.overview)
	o.errorNotice.SetMessage(o.errorMessage())
	o.summary.SetMessage(controls.Message{Text: summary(s.practice)})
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
	switch step := controls.ScrollStep(key, o.progress.Size().Height); {
	case step != 0:
		o.progress.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -step)})
	case key == fyne.KeyEscape:
		o.parent.unfocus()
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && o.practise.Visible():
		o.parent.practise()
	}
}
