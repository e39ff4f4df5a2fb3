package study

import (
	"slices"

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
	// symbols opens the other marks, and place names a comment that is not the usual one.
	symbols markButton
	place   *controls.Text
}

type markButton struct {
	*controls.Pressable
	symbol *controls.Text
}

func newMarkButton(mark record.NAG, pressed func()) markButton {
	symbol := controls.NewText(mark.Symbol(), controls.Strong)
	return markButton{controls.NewPressable(controls.Inset(0, 2, symbol), pressed), symbol}
}

func (b markButton) draw(chosen, enabled bool) {
	style := controls.Strong.Aligned(fyne.TextAlignCenter)
	if !enabled {
		style.Color = fynetheme.ColorNameDisabled
	}
	b.SetCurrent(chosen)
	b.symbol.SetStyle(style)
	controls.SetEnabled(b.Pressable, enabled)
}

func newNotesPane(s *Screen) *notesPane {
	n := &notesPane{moves: movetree.New(), empty: controls.NewParagraph(text.Get("study.no-moves"), controls.Quiet)}
	n.moves.OnPicked, n.moves.OnMenu = s.goTo, s.showMoveMenu
	n.comment = newCommentField(s.commentTyped, func() { s.goTo(s.cursor.at) })
	n.moves.OnPendingPicked = s.showStop
	n.moves.OnCommentPicked = func(place record.Place, offset int) {
		if place != record.AfterMove {
			s.editComment(s.cursor.at, place)
		}
		n.comment.turnTo(n.comment.prose.pageAt(offset))
	}
	row := container.NewGridWithRows(1)
	for _, mark := range marks {
		n.marks = append(n.marks, newMarkButton(mark, func() { s.toggleMark(mark) }))
		row.Add(n.marks[len(n.marks)-1].Pressable)
	}
	n.symbols = newMarkButton(record.WhiteBetter, func() { s.showSymbols(n.symbols.Pressable) })
	row.Add(n.symbols.Pressable)
	n.place = controls.NewLine("", controls.Caption)
	n.review, n.noReview = controls.NewButton(text.Get("review.game"), s.showReview), controls.NewParagraph("", controls.Caption)
	n.list = container.NewStack(n.moves, controls.Column(0, nil, n.empty))
	n.offer = controls.Column(0, nil, n.review, n.noReview)
	n.below = controls.Column(notesGap, nil, row, n.place, n.comment, n.comment.pager.Content, n.offer)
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
	for i, button := range n.marks {
		button.draw(c.notes().Judgement() == marks[i], c.at != record.Root)
	}
	n.symbols.draw(slices.ContainsFunc(c.notes().NAGs, func(nag record.NAG) bool { return !nag.Judges() }), c.at != record.Root)
}

func (n *notesPane) drawComment(c *cursor) {
	hint, place := text.Key("study.comment"), c.place()
	switch {
	case c.at == record.Root:
		hint = "study.comment-start"
	case place == record.BeforeMove:
		hint = "comment.hint"
		n.place.Set(text.Format("comment.before-move", text.Args{"Move": numbered(c.tree(), c.at)}))
	case place == record.AfterVariation:
		hint = "comment.hint"
		n.place.Set(text.Get("comment.after-variation"))
	}
	controls.SetVisible(n.place, place != record.AfterMove)
	n.comment.show(commentPlace{c.at, place}, c.notes().At(place), hint)
}
