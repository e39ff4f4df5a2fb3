package analysisview

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// peopleRow is a rating, which is the button for choosing another, and as many of those people's moves as fit.
type peopleRow struct {
	content *fyne.Container
	rating  *tool
	buttons [5]moveButton
	moves   []board.Move
}

func newPeopleRow(actions Actions) *peopleRow {
	r := &peopleRow{}
	r.rating = newTool(fynetheme.AccountIcon(), func() { actions.ChooseRating(r.rating.Pressable) })
	r.content = controls.Custom(fyne.NewSize(0, rowHeight), r.layout, r.rating.Pressable)
	for i := range r.buttons {
		r.buttons[i] = newMoveButton(func() { actions.Play(r.moves[i : i+1]) })
		r.content.Objects = append(r.content.Objects, r.buttons[i].Pressable)
	}
	return r
}

func (r *peopleRow) show(prediction analysis.Prediction) {
	const leastShare = 0.02
	r.rating.set(fynetheme.AccountIcon(), text.Format("analysis.people", text.Args{"Rating": prediction.Rating.String()}))
	r.moves = nil
	for i, predicted := range prediction.Moves[:min(len(prediction.Moves), len(r.buttons))] {
		if predicted.Share >= leastShare {
			percent := strconv.Itoa(int(math.Round(100 * predicted.Share)))
			r.buttons[i].label.Set(prediction.Game.Current().SAN(predicted.Move) + " " + percent + "%")
			r.moves = append(r.moves, predicted.Move)
		}
	}
	controls.Arrange(r.content)
}

func (r *peopleRow) layout(size fyne.Size) {
	width := r.rating.MinSize().Width
	controls.Place(r.rating.Pressable, 0, 0, width, rowHeight)
	placeMoves(r.buttons[:], len(r.moves), width, size.Width)
}
