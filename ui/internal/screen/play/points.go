package play

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core"
	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// pointsTable shows both sides' points and how they add up.
type pointsTable struct {
	surface *controls.Surface
	scroll  *container.Scroll
	rows    *fyne.Container
	score   core.Score
	title   *controls.Text
}

func newPointsTable() *pointsTable {
	c := &pointsTable{rows: controls.Column(1, nil), title: controls.NewLine("", controls.Strong)}
	c.surface = controls.NewSurface(theme.AccentTint, controls.Inset(10, 8, controls.Column(4, nil, c.title, c.rows)))
	c.scroll = container.NewVScroll(c.surface)
	c.scroll.Hide()
	return c
}

func (c *pointsTable) show(score core.Score, title string) {
	c.title.Set(title)
	if score == c.score && len(c.rows.Objects) > 0 {
		return
	}
	c.score, c.rows.Objects = score, nil
	c.add("", controls.Caption, text.Side)
	for kind := board.Queen; kind >= board.Pawn; kind-- {
		c.addPieces(text.Get("points."+text.Key(kind.String())), core.PointsFor(kind),
			func(t core.Tally) int { return t.Counts[kind] })
	}
	c.addPieces(text.Get("points.doubled"), core.DoubledPawnPoints, func(t core.Tally) int { return t.Doubled.Count() })
	c.add(text.Get("points.total"), controls.Strong, func(side board.Color) string { return score[side].Total().String() })
}

// addPieces leaves out a kind that neither side has.
func (c *pointsTable) addPieces(name string, each core.Points, count func(core.Tally) int) {
	if count(c.score[board.White])+count(c.score[board.Black]) == 0 {
		return
	}
	c.add(name, controls.Body, func(side board.Color) string {
		if n := count(c.score[side]); n > 0 {
			return strconv.Itoa(n) + " × " + each.String()
		}
		return "–"
	})
}

func (c *pointsTable) add(name string, style controls.Style, value func(board.Color) string) {
	const columnWidth = 58
	label := controls.NewLine(name, style)
	row := controls.Row(0, label, label)
	for _, side := range []board.Color{board.White, board.Black} {
		cell := controls.NewText(value(side), style.Aligned(fyne.TextAlignTrailing))
		row.Add(controls.Wide(columnWidth, cell))
	}
	c.rows.Add(row)
}

// pointsOverMoves gives the points the height that they need. The move list
// gets the rest, and is hidden if two rows do not fit.
type pointsOverMoves struct{ points *pointsTable }

func (pointsOverMoves) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l pointsOverMoves) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const twoRows = 56
	scroll, moves, top := l.points.scroll, objects[1], float32(0)
	if scroll.Visible() {
		scroll.Resize(fyne.NewSize(size.Width, min(size.Height, l.points.surface.MinSize().Height)))
		top = scroll.Size().Height + theme.Gap
	}
	controls.SetVisible(moves, size.Height-top >= twoRows)
	moves.Move(fyne.NewPos(0, top))
	moves.Resize(fyne.NewSize(size.Width, max(twoRows, size.Height-top)))
}
