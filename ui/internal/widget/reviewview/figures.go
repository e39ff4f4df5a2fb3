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
	sides  = []board.Color{board.White, board.Black}
	praise = []review.Mark{review.Sacrifice, review.OnlyMove, review.Best, review.Book}
)

// tally is one side's moves with one mark.
type tally struct {
	side board.Color
	mark review.Mark
}

func (t tally) includes(verdict review.MoveReview) bool {
	return verdict.Mark == t.mark && verdict.Mover == t.side
}

// figures is each side's accuracy and counts. A click on a count goes to the next such move.
type figures struct {
	content  *fyne.Container
	accuracy [2]*controls.Text
	counts   map[tally]*controls.Text
	seek     func(wanted func(review.MoveReview) bool)
}

// newBriefFigures has a line for each side, and counts only the faults.
func newBriefFigures(seek func(func(review.MoveReview) bool)) *figures {
	const badgeSide, sideWidth, countWidth = 14, 34, 15
	f := &figures{counts: map[tally]*controls.Text{}, seek: seek, content: controls.Column(0, nil)}
	for _, side := range sides {
		f.accuracy[side] = controls.NewText("", controls.Strong)
		caption := controls.NewLine(text.Get("review.accuracy-brief"), controls.Caption)
		row := controls.Row(3, caption, controls.Wide(sideWidth+8, controls.NewText(text.Side(side), controls.Body)), controls.Wide(sideWidth, f.accuracy[side]), caption)
		for _, mark := range faults {
			count := controls.NewText("", controls.Style{Size: controls.Caption.Size, Color: controls.Body.Color})
			row.Add(f.counter(tally{side, mark}, count, controls.Row(3, nil, badge.New(mark, badgeSide), controls.Wide(countWidth, count))))
		}
		f.content.Add(row)
	}
	return f
}

// newFullFigures has a column for each side, and names every mark.
func newFullFigures(seek func(func(review.MoveReview) bool)) *figures {
	const badgeSide, columnWidth = 18, 64
	f := &figures{counts: map[tally]*controls.Text{}, seek: seek, content: controls.Column(2, nil)}
	addRow := func(label fyne.CanvasObject, cell func(board.Color) fyne.CanvasObject) {
		f.content.Add(controls.Row(0, label, label, controls.Wide(columnWidth, cell(board.White)), controls.Wide(columnWidth, cell(board.Black))))
	}
	addRow(container.NewStack(), func(side board.Color) fyne.CanvasObject {
		return controls.NewText(text.Side(side), controls.Quiet.Aligned(fyne.TextAlignCenter))
	})
	addRow(controls.NewLine(text.Get("review.accuracy"), controls.Strong), func(side board.Color) fyne.CanvasObject {
		f.accuracy[side] = controls.NewText("", controls.Headline.Aligned(fyne.TextAlignCenter))
		return f.accuracy[side]
	})
	for _, mark := range slices.Concat(praise, faults) {
		if mark == praise[0] || mark == faults[0] {
			f.content.Add(controls.Inset(0, 2, widget.NewSeparator()))
		}
		name := controls.NewLine(text.Mark(mark), controls.Body)
		addRow(controls.Row(theme.Gap+2, name, badge.New(mark, badgeSide), name), func(side board.Color) fyne.CanvasObject {
			count := controls.NewText("", controls.Body.Aligned(fyne.TextAlignCenter))
			return f.counter(tally{side, mark}, count, controls.Inset(0, 2, count))
		})
	}
	return f
}

func (f *figures) counter(of tally, count *controls.Text, content fyne.CanvasObject) fyne.CanvasObject {
	f.counts[of] = count
	button := controls.NewPressable(content, func() { f.seek(of.includes) })
	button.SkipTab = true // Next mistake goes to the same moves.
	return button
}

func (f *figures) show(account Account) {
	for _, side := range sides {
		f.accuracy[side].Set(accuracyOf(account, side))
	}
	counted := map[tally]int{}
	for _, verdict := range account.Moves {
		counted[tally{verdict.Mover, verdict.Mark}]++
	}
	for of, count := range f.counts {
		if counted[of] == 0 && !account.Finished {
			count.Set(pending)
		} else {
			count.Set(strconv.Itoa(counted[of]))
		}
	}
}

// pending stands for a figure that the rest of the review may still change.
const pending = "–"

func accuracyOf(account Account, side board.Color) string {
	if account.Review != nil && account.Finished {
		if accuracy, known := account.Review.Accuracy(side); known {
			return strconv.Itoa(int(accuracy+0.5)) + "%"
		}
	}
	return pending
}
