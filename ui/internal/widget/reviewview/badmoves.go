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

var badMarks = []review.Mark{review.Inaccuracy, review.Mistake, review.Blunder}

// badMoveList lists the inaccuracies, mistakes and blunders, in order.
type badMoveList struct {
	content *fyne.Container
	goTo    func(record.Ply)
	listed  []badMove
	rows    []*controls.Pressable
}

type badMove struct {
	ply             record.Ply
	mark            review.Mark
	numbered, words string
}

func newBadMoveList(goTo func(record.Ply)) *badMoveList {
	return &badMoveList{content: controls.Column(0, nil), goTo: goTo}
}

func (l *badMoveList) show(model ViewModel) {
	var found []badMove
	for _, move := range model.Moves {
		if move.Mark.IsBad() {
			numbered := text.Numbered(model.Review.Game.Position(move.Ply-1), move.Move)
			found = append(found, badMove{move.Ply, move.Mark, numbered, verdict(move)})
		}
	}
	if !slices.Equal(found, l.listed) {
		l.listed, l.rows, l.content.Objects = found, nil, nil
		for _, m := range found {
			l.addRow(m)
		}
		l.content.Refresh()
	}
	for i, row := range l.rows {
		current := l.listed[i].ply == model.At && !model.OffGame
		row.SetCurrent(current)
	}
}

func (l *badMoveList) addRow(m badMove) {
	row := newMoveRow(m, l.goTo)
	l.rows, l.content.Objects = append(l.rows, row), append(l.content.Objects, row)
}

func newMoveRow(m badMove, goTo func(record.Ply)) *controls.Pressable {
	const badgeSide, moveWidth = 16, 84
	words := controls.NewLine(m.words, controls.Caption)
	line := controls.Row(theme.Gap, words, badge.New(m.mark, badgeSide), controls.Wide(moveWidth, controls.NewText(m.numbered, controls.Strong)), words)
	row := controls.NewPressable(controls.Inset(theme.Gap, 3, line), func() { goTo(m.ply) })
	row.SkipTab = true // Next mistake goes to the same moves.
	return row
}
