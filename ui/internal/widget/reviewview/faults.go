package reviewview

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/badge"
	"rookery/ui/internal/widget/controls"
)

var faults = []review.Mark{review.Inaccuracy, review.Mistake, review.Blunder}

// faultList is where the game turned, in order.
type faultList struct {
	content *fyne.Container
	goTo    func(record.Ply)
	listed  []fault
	rows    []*controls.Pressable
}

type fault struct {
	ply         record.Ply
	mark        review.Mark
	move, words string
}

func newFaultList(goTo func(record.Ply)) *faultList {
	return &faultList{content: controls.Column(0, nil), goTo: goTo}
}

func (l *faultList) show(account Account) {
	var found []fault
	for _, verdict := range account.Moves {
		if verdict.Mark.IsBad() {
			move := text.Numbered(account.Review.Game.Position(verdict.Ply-1), verdict.Move)
			found = append(found, fault{verdict.Ply, verdict.Mark, move, text.MoveComment(verdict)})
		}
	}
	if !slices.Equal(found, l.listed) {
		l.listed, l.rows, l.content.Objects = found, nil, nil
		for _, f := range found {
			l.addRow(f)
		}
		l.content.Refresh()
	}
	for i, row := range l.rows {
		current := l.listed[i].ply == account.At && !account.Astray
		row.SetSelected(current)
		row.SetFramed(current)
	}
}

func (l *faultList) addRow(f fault) {
	const badgeSide, moveWidth = 16, 84
	words := controls.NewLine(f.words, controls.Caption)
	line := controls.Row(theme.Gap, words, badge.New(f.mark, badgeSide), controls.Wide(moveWidth, controls.NewText(f.move, controls.Strong)), words)
	row := controls.NewPressable(controls.Inset(theme.Gap, 3, line), func() { l.goTo(f.ply) })
	row.SkipTab = true // Next mistake goes to the same moves.
	l.rows, l.content.Objects = append(l.rows, row), append(l.content.Objects, row)
}
