package analysisview

import (
	"slices"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/search"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

const (
	rowHeight  = 18
	scoreWidth = 40
	// maxMoves is more than the widest panel has room for.
	maxMoves = 12
)

var (
	moveStyle  = controls.Style{Size: fynetheme.SizeNameCaptionText, Color: fynetheme.ColorNameForeground}
	scoreStyle = controls.Style{Size: fynetheme.SizeNameCaptionText, Color: fynetheme.ColorNameForeground, Bold: true}
)

// row is one line: its score, and as many of its moves as fit.
type row struct {
	content *fyne.Container
	score   *controls.Text
	buttons []moveButton // made as they are needed
	moves   []board.Move
	play    func([]board.Move)
}

type moveButton struct {
	*controls.Pressable
	label *controls.Text
}

func newRow(play func([]board.Move)) *row {
	r := &row{score: controls.NewText("", scoreStyle), play: play}
	r.content = controls.Custom(fyne.NewSize(0, rowHeight), r.layout, r.score)
	return r
}

func (r *row) show(position board.Position, line search.Line) {
	r.score.Set(text.Score(line.Score))
	r.moves = slices.Clone(line.Moves[:min(len(line.Moves), maxMoves)])
	for i, label := range moveLabels(position, r.moves) {
		if i == len(r.buttons) {
			r.addButton()
		}
		r.buttons[i].label.Set(label)
	}
	controls.Arrange(r.content)
}

// moveLabels numbers the first move, and each of White's.
func moveLabels(position board.Position, moves []board.Move) (labels []string) {
	for i, move := range moves {
		if i == 0 || position.Turn() == board.White {
			labels = append(labels, text.Numbered(&position, move))
		} else {
			labels = append(labels, position.SAN(move))
		}
		position.PlayUnchecked(move)
	}
	return labels
}

func (r *row) clear() {
	r.score.Set("")
	r.moves = nil
	controls.Arrange(r.content)
}

func newMoveButton(pressed func()) moveButton {
	label := controls.NewText("", moveStyle)
	button := controls.NewPressable(controls.Inset(2, 1, label), pressed)
	button.SkipTab = true // The words change under the focus, and any move can be typed.
	return moveButton{button, label}
}

func (r *row) addButton() {
	count := len(r.buttons) + 1
	button := newMoveButton(func() { r.play(r.moves[:count]) })
	r.buttons, r.content.Objects = append(r.buttons, button), append(r.content.Objects, button.Pressable)
}

func (r *row) layout(size fyne.Size) {
	controls.Place(r.score, 0, 1, scoreWidth, rowHeight-2)
	placeMoves(r.buttons, len(r.moves), scoreWidth, size.Width)
}

// placeMoves shows those of the first buttons that fit between x and the edge.
func placeMoves(buttons []moveButton, used int, x, edge float32) {
	for i, w := range buttons {
		width := w.MinSize().Width
		controls.Place(w.Pressable, x, 0, width, rowHeight)
		x += width
		controls.SetVisible(w.Pressable, i < used && x <= edge)
	}
}
