package reviewview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/review"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/badge"
	"rookery/ui/internal/widget/controls"
)

const cardBadge = 18

// card is what the review says of the move on the board, and what can be done about it.
type card struct {
	content                       *controls.Surface
	heading                       *fyne.Container
	badge                         *canvas.Image
	title, score, words           *controls.Text
	line, try, next, onward, back fyne.CanvasObject
}

func newCard(actions Actions) *card {
	button := func(label text.Key, pressed func()) fyne.CanvasObject {
		return controls.NewLink(text.Get(label), pressed)
	}
	c := &card{
		badge: badge.New(review.Unmarked, cardBadge), title: controls.NewLine("", controls.Strong),
		score: controls.NewText("", controls.Quiet), words: controls.NewParagraph("", controls.Body),
		line: button("review.show-line", actions.ShowLine), try: button("review.try-again", actions.TryAgain),
		next: button("review.next-mistake", actions.NextFault),
		back: button("review.leave-line", actions.LeaveLine), onward: button("review.next-move", actions.FollowLine),
	}
	gap, slack := layout.NewSpacer(), layout.NewSpacer()
	c.heading = controls.Row(6, c.title, c.badge, c.title, c.score)
	links := controls.Row(2, gap, c.line, c.try, c.back, gap, c.onward, c.next)
	column := controls.Column(0, slack, controls.Inset(6, 2, controls.Column(2, nil, c.heading, c.words)), slack, links)
	c.content = controls.NewSurface(fynetheme.ColorNameInputBackground, controls.Inset(3, 3, column))
	return c
}

func (c *card) show(account Account) {
	verdict, judged := account.Verdict()
	_, anyFault := account.NextFault()
	controls.SetVisible(c.heading, judged)
	if judged {
		c.drawHeading(account.Review, verdict)
	}
	c.words.Set(sentence(account))
	controls.SetVisible(c.words, c.words.String() != "")
	controls.SetVisible(c.line, len(verdict.Reason.Line) > 0 && !account.OnLine)
	controls.SetVisible(c.try, verdict.Mark.IsBad() && !account.OnLine)
	controls.SetVisible(c.back, account.OnLine || account.Astray)
	controls.SetVisible(c.onward, account.LineGoesOn)
	controls.SetVisible(c.next, anyFault && !account.OnLine) // It would take a click meant for Next move.
	c.content.Refresh()
}

func (c *card) drawHeading(found *review.Review, verdict review.MoveReview) {
	title, score := text.Numbered(found.Game.Position(verdict.Ply-1), verdict.Move), ""
	controls.SetVisible(c.badge, verdict.Mark != review.Unmarked)
	if c.badge.Visible() {
		title = text.Join(title, text.Mark(verdict.Mark))
		badge.Show(c.badge, verdict.Mark, cardBadge)
	}
	if after := found.Evaluations[verdict.Ply].Best; len(after.Moves) > 0 {
		score = text.Score(after.Score)
	}
	c.title.Set(title)
	c.score.Set(score)
}

func sentence(account Account) string {
	verdict, judged := account.Verdict()
	_, anyFault := account.NextFault()
	switch best := verdict.Best.Moves; {
	case account.Astray:
		return text.Get("review.off-game")
	case !judged && account.Finished && !anyFault:
		return text.Get("review.no-mistakes")
	case !judged:
		return text.Get("review.pick")
	case verdict.Mark != review.Unmarked || verdict.HasReason():
		return text.MoveComment(verdict)
	case len(best) > 0 && best[0] != verdict.Move:
		before := account.Review.Game.Position(verdict.Ply - 1)
		preferred := text.NumberedLine(before.FullMove(), before.Turn(), []string{before.SAN(best[0])})
		return text.Format("review.preferred", text.Args{"Move": preferred[0]})
	default:
		return ""
	}
}
