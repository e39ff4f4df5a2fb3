package reviewview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/review"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/badge"
	"rookery/ui/internal/widget/controls"
)

const detailsBadgeSide, inset = 18, 6

// moveDetails shows the review of the current move, with links to its refutation and to practice.
type moveDetails struct {
	content                                  *controls.Surface
	scroll                                   *container.Scroll
	story                                    *storyPane
	heading, move                            *fyne.Container
	badge                                    *canvas.Image
	title, score, words                      *controls.Text
	line, try, next, summary, nextMove, back fyne.CanvasObject
}

func newMoveDetails(actions Actions) *moveDetails {
	button := func(label text.Key, pressed func()) fyne.CanvasObject {
		return controls.NewLink(text.Get(label), pressed)
	}
	d := &moveDetails{
		badge: badge.New(review.Unmarked, detailsBadgeSide), title: controls.NewLine("", controls.Strong),
		score: controls.NewText("", controls.Quiet), words: controls.NewParagraph("", controls.Body),
		line: button("review.show-line", actions.ShowLine), try: button("review.try-again", actions.TryAgain),
		next: button("review.next-mistake", actions.NextBadMove), summary: button("review.summary", actions.NextBadMove),
		back: button("review.leave-line", actions.LeaveLine), nextMove: button("review.next-move", actions.FollowLine),
	}
	gap := layout.NewSpacer()
	d.heading = controls.Row(6, d.title, d.badge, d.title, d.score)
	links := controls.Row(2, gap, d.line, d.try, d.back, gap, d.nextMove, d.next, d.summary)
	d.story, d.move = newStoryPane(actions), controls.Column(0, nil, controls.Inset(inset, 2, controls.Column(2, nil, d.heading, d.words)))
	d.scroll = container.NewVScroll(controls.Column(0, nil, d.story.content, d.move))
	body := container.New(scrollIfCramped{d.scroll}, d.scroll)
	column := controls.Column(0, body, body, d.story.practice, links)
	d.content = controls.NewSurface(fynetheme.ColorNameInputBackground, controls.Inset(3, 3, column))
	return d
}

// scrollIfCramped asks for all the height that a scroll's content needs, and makes do with less.
type scrollIfCramped struct{ scroll *container.Scroll }

func (l scrollIfCramped) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, l.scroll.Content.MinSize().Height)
}

func (l scrollIfCramped) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	l.scroll.Content.Resize(fyne.NewSize(size.Width, controls.HeightAt(l.scroll.Content, size.Width)))
	l.scroll.Resize(size)
}

func (d *moveDetails) show(model ViewModel) {
	move, reviewed := model.CurrentMove()
	stop, anyBadMove := model.NextStop()
	d.story.show(model)
	controls.SetVisible(d.move, !model.tellsStory())
	controls.SetVisible(d.heading, reviewed)
	if reviewed {
		d.drawHeading(model.Review, move)
	}
	if words := comment(model); words != d.words.String() {
		d.words.Set(words)
		d.scroll.ScrollToTop()
	}
	controls.SetVisible(d.words, d.words.String() != "")
	controls.SetVisible(d.line, len(move.Reason.Line) > 0 && !model.OnRefutation)
	controls.SetVisible(d.try, move.CanBePractised() && !model.OnRefutation)
	controls.SetVisible(d.back, model.OnRefutation || model.OffGame)
	controls.SetVisible(d.nextMove, model.RefutationContinues)
	controls.SetVisible(d.next, anyBadMove && stop > 0 && !model.OnRefutation) // It would take a click meant for Next move.
	controls.SetVisible(d.summary, anyBadMove && stop == 0 && !model.OnRefutation)
	d.content.Refresh()
}

func (d *moveDetails) drawHeading(found *review.Review, move review.MoveReview) {
	title, score := text.Numbered(found.Game.Position(move.Ply-1), move.Move), ""
	controls.SetVisible(d.badge, move.Mark != review.Unmarked)
	if d.badge.Visible() {
		title = text.Join(title, text.Mark(move.Mark))
		badge.Show(d.badge, move.Mark, detailsBadgeSide)
	}
	over := move.Ply == found.Game.Len() && found.Game.OutcomeByRules().Decided()
	if after, known := found.Score(move.Ply); known && !over {
		score = text.Score(after)
	}
	d.title.Set(title)
	d.score.Set(score)
}

func comment(model ViewModel) string {
	move, reviewed := model.CurrentMove()
	_, anyBadMove := model.NextBadMove()
	switch best := move.Best.Moves; {
	case model.OffGame:
		return text.Get("review.off-game")
	case !reviewed && model.MarksFinal() && !anyBadMove:
		return text.Get("review.no-mistakes")
	case !reviewed:
		return text.Get("review.pick")
	case move.Mark != review.Unmarked || move.HasReason():
		return verdict(move)
	case len(best) > 0 && best[0] != move.Move:
		return text.Format("review.preferred", text.Args{"Move": text.Line(*model.Review.Game.Position(move.Ply - 1), best[0])})
	default:
		return ""
	}
}

// verdict words a move's mark or reason, or says why a bad move has no reason.
func verdict(move review.MoveReview) string {
	switch {
	case move.Unconfirmed:
		return text.Get("review.unconfirmed")
	case move.Mark.IsBad() && !move.HasReason():
		return text.Get("review.no-reason-yet")
	default:
		return text.MoveComment(move)
	}
}
