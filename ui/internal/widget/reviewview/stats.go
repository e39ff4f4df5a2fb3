package reviewview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/badge"
	"rookery/ui/internal/widget/controls"
)

var (
	sides     = []board.Color{board.White, board.Black}
	goodMarks = []review.Mark{review.Sacrifice, review.OnlyMove, review.Best, review.Book}
)

// countKey is one side's moves with one mark.
type countKey struct {
	side board.Color
	mark review.Mark
}

func (t countKey) includes(move review.MoveReview) bool {
	return move.Mark == t.mark && move.Mover == t.side
}

// stats is each side's accuracy and counts. A click on a count goes to the next such move.
type stats struct {
	content  *fyne.Container
	accuracy [2]*controls.Text
	counts   map[countKey]*controls.Text
	seek     func(wanted func(review.MoveReview) bool)
	// praise has the rows of the good marks, which supplied evaluations cannot give.
	praise []fyne.CanvasObject
}

// newBriefStats has a line for each side, and counts only bad moves.
func newBriefStats(seek func(func(review.MoveReview) bool)) *stats {
	const badgeSide, sideWidth, countWidth = 14, 34, 15
	s := &stats{counts: map[countKey]*controls.Text{}, seek: seek, content: controls.Column(0, nil)}
	for _, side := range sides {
		s.accuracy[side] = controls.NewText("", controls.Strong)
		caption := controls.NewLine(text.Get("review.accuracy-brief"), controls.Caption)
		row := controls.Row(3, caption, controls.Wide(sideWidth+8, controls.NewText(text.Side(side), controls.Body)), controls.Wide(sideWidth, s.accuracy[side]), caption)
		for _, mark := range badMarks {
			count := controls.NewText("", controls.Style{Size: controls.Caption.Size, Color: controls.Body.Color})
			row.Add(s.counter(countKey{side, mark}, count, controls.Row(3, nil, badge.New(mark, badgeSide), controls.Wide(countWidth, count))))
		}
		s.content.Add(row)
	}
	return s
}

// newFullStats has a column for each side, and names every mark.
func newFullStats(seek func(func(review.MoveReview) bool)) *stats {
	const badgeSide, columnWidth = 18, 54
	s := &stats{counts: map[countKey]*controls.Text{}, seek: seek, content: controls.Column(2, nil)}
	addRow := func(label fyne.CanvasObject, cell func(board.Color) fyne.CanvasObject) {
		s.content.Add(controls.Row(0, label, label, controls.Wide(columnWidth, cell(board.White)), controls.Wide(columnWidth, cell(board.Black))))
	}
	addRow(container.NewStack(), func(side board.Color) fyne.CanvasObject {
		return controls.NewText(text.Side(side), controls.Quiet.Aligned(fyne.TextAlignCenter))
	})
	addRow(controls.NewLine(text.Get("review.accuracy"), controls.Strong), func(side board.Color) fyne.CanvasObject {
		s.accuracy[side] = controls.NewText("", controls.Headline.Aligned(fyne.TextAlignCenter))
		return s.accuracy[side]
	})
	firstMarkRow := len(s.content.Objects)
	for _, mark := range slices.Concat(goodMarks, badMarks) {
		if mark == badMarks[0] {
			s.praise = slices.Clone(s.content.Objects[firstMarkRow:])
		}
		if mark == goodMarks[0] || mark == badMarks[0] {
			s.content.Add(controls.Inset(0, 2, widget.NewSeparator()))
		}
		name := controls.NewLine(text.Mark(mark), controls.Body)
		addRow(controls.Row(theme.Gap+2, name, badge.New(mark, badgeSide), name), func(side board.Color) fyne.CanvasObject {
			count := controls.NewText("", controls.Body.Aligned(fyne.TextAlignCenter))
			return s.counter(countKey{side, mark}, count, controls.Inset(0, 2, count))
		})
	}
	return s
}

func (s *stats) counter(of countKey, count *controls.Text, content fyne.CanvasObject) fyne.CanvasObject {
	s.counts[of] = count
	button := controls.NewPressable(content, func() { s.seek(of.includes) })
	button.SkipTab = true // Next mistake goes to the same moves.
	return button
}

func (s *stats) show(model ViewModel) {
	for _, side := range sides {
		s.accuracy[side].Set(accuracyOf(model, side))
	}
	for _, row := range s.praise {
		controls.SetVisible(row, !model.supplied())
	}
	counted := map[countKey]int{}
	for _, move := range model.Moves {
		counted[countKey{move.Mover, move.Mark}]++
	}
	for of, count := range s.counts {
		if counted[of] == 0 && !model.MarksFinal() {
			count.Set(pending)
		} else {
			count.Set(strconv.Itoa(counted[of]))
		}
	}
}

// pending stands for a number that the rest of the review may still change.
const pending = "–"

func accuracyOf(model ViewModel, side board.Color) string {
	if model.Review != nil && model.MarksFinal() {
		if accuracy, known := model.Review.Accuracy(side); known {
			return text.Accuracy(accuracy)
		}
	}
	return pending
}
