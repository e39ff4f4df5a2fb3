package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/movetree"
)

// marks are offered from the best to the worst.
var marks = []record.NAG{record.Brilliant, record.Good, record.Interesting, record.Dubious, record.Mistake, record.Blunder}

const notesGap = theme.Gap - 2

// notesPane is the move tree and what is below it: the marks and comment of the current one, and the offer of a review.
type notesPane struct {
	list, below, offer *fyne.Container
	review             *controls.Button
	noReview           *controls.Text
	moves              *movetree.List
	empty              *controls.Text
	marks              []markButton
	comment            *commentField
}

type markButton struct {
	*controls.Pressable
	symbol *controls.Text
}

func newNotesPane(s *Screen) *notesPane {
	n := &notesPane{moves: movetree.New(), empty: controls.NewParagraph(text.Get("study.no-moves"), controls.Quiet)}
	n.moves.OnPicked, n.moves.OnMenu = s.goTo, s.showMoveMenu
	n.comment = newCommentField(s.commentTyped, func() { s.goTo(s.cursor.at) })
	n.moves.OnCommentPicked = func(offset int) { n.comment.turnTo(n.comment.prose.pageAt(offset)) }
	row := container.NewGridWithRows(1)
	for _, mark := range marks {
		symbol := controls.NewText(mark.Symbol(), controls.Strong)
		button := markButton{controls.NewPressable(controls.Inset(0, 2, symbol), func() { s.toggleMark(mark) }), symbol}
		n.marks = append(n.marks, button)
		row.Add(button.Pressable)
	}
	n.review, n.noReview = controls.NewButton(text.Get("review.game"), s.showReview), controls.NewParagraph("", controls.Caption)
	n.list = container.NewStack(n.moves, controls.Column(0, nil, n.empty))
	n.offer = controls.Column(0, nil, n.review, n.noReview)
	n.below = controls.Column(notesGap, nil, row, n.comment, n.comment.pager.Content, n.offer)
	return n
}

// offerReview shows the button, or else why there is none.
func (n *notesPane) offerReview(wanted bool, refusal text.Key) {
	controls.SetVisible(n.review, wanted && refusal == "")
	controls.SetVisible(n.noReview, wanted && refusal != "")
	if refusal != "" {
		n.noReview.Set(text.Get(refusal))
	}
}

// fit makes room in a compact panel: it hides the review button, which More also has, and the comment's second line.
func (n *notesPane) fit(compact bool) {
	controls.SetVisible(n.offer, !compact && (n.review.Visible() || n.noReview.Visible()))
	n.comment.fit(compact)
	controls.Arrange(n.below, n.offer)
}

func (n *notesPane) draw(c *cursor) {
	n.moves.Set(c.tree(), c.at)
	controls.SetVisible(n.empty, n.moves.Empty())
	style := controls.Strong.Aligned(fyne.TextAlignCenter)
	if c.at == record.Root {
		style.Color = fynetheme.ColorNameDisabled
	}
	for i, button := range n.marks {
		chosen := c.notes().Judgement() == marks[i]
		button.SetSelected(chosen)
		button.SetFramed(chosen)
		button.symbol.SetStyle(style)
		controls.SetEnabled(button.Pressable, c.at != record.Root)
	}
}

func (n *notesPane) drawComment(c *cursor) {
	hint := text.Key("study.comment")
	if c.at == record.Root {
		hint = "study.comment-start"
	}
	n.comment.show(c.at, c.notes().After, hint)
}
