package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/record"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/movetree"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// marks are offered from the best to the worst.
var marks = []record.NAG{record.Brilliant, record.Good, record.Interesting, record.Dubious, record.Mistake, record.Blunder}

// notes is the moves, with what annotates the current one below them.
type notes struct {
	content *fyne.Container
	moves   *movetree.List
	empty   *controls.Text
	marks   []markButton
	comment *commentField
}

type markButton struct {
	*controls.Pressable
	symbol *controls.Text
}

func newNotes(s *Screen) *notes {
	n := &notes{moves: movetree.New(), empty: controls.NewParagraph(text.Get("study.no-moves"), controls.Quiet)}
	n.moves.OnPicked, n.moves.OnMenu = s.goTo, s.showMoveMenu
	n.comment = newCommentField(func(comment record.Comment) {
		s.setComment(comment)
		s.draw()
	}, func() { s.goTo(s.cursor.at) }, s.config.Post)
	row := container.NewGridWithRows(1)
	for _, mark := range marks {
		symbol := controls.NewText(mark.Symbol(), controls.Strong)
		button := markButton{controls.NewPressable(controls.Inset(0, 2, symbol), func() { s.judge(mark) }), symbol}
		n.marks = append(n.marks, button)
		row.Add(button.Pressable)
	}
	body := container.NewStack(n.moves, controls.Column(0, nil, n.empty))
	n.content = controls.Column(theme.Gap-2, body, body, row, n.comment)
	return n
}

func (n *notes) draw(c *cursor) {
	n.moves.Set(c.tree(), c.at)
	controls.SetVisible(n.empty, n.moves.Empty())
	style, hint := controls.Strong.Aligned(fyne.TextAlignCenter), text.Key("study.comment")
	if c.at == record.Root {
		style.Color, hint = fynetheme.ColorNameDisabled, "study.comment-start"
	}
	for i, button := range n.marks {
		chosen := c.notes().Judgement() == marks[i]
		button.SetSelected(chosen)
		button.SetFramed(chosen)
		button.symbol.SetStyle(style)
		controls.SetEnabled(button.Pressable, c.at != record.Root)
	}
	n.comment.show(c.notes().After, hint)
}
