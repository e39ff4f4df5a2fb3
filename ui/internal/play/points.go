package play

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core"
	"rookery/core/board"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// pointsCard shows both sides' points and how they add up.
type pointsCard struct {
	*controls.Surface
	rows  *fyne.Container
	score core.Score
	lead  *controls.Text
}

func newPointsCard() *pointsCard {
	c := &pointsCard{rows: controls.Column(1, nil), lead: controls.NewLine("", controls.Strong)}
	c.Surface = controls.NewSurface(theme.AccentTint, controls.Inset(10, 8, controls.Column(4, nil, c.lead, c.rows)))
	c.Hidden = true
	return c
}

func (c *pointsCard) show(score core.Score, title string) {
	c.lead.Set(title)
	if score == c.score && len(c.rows.Objects) > 0 {
		return
	}
	c.score, c.rows.Objects = score, nil
	c.add("", controls.Caption, func(side board.Color) string { return text.Side(side) })
	for kind := board.Queen; kind >= board.Pawn; kind-- {
		c.addPieces(text.Get("points."+text.Key(kind.String())), core.PointsFor(kind),
			func(t core.Tally) int { return t.Counts[kind] })
	}
	c.addPieces(text.Get("points.doubled"), core.DoubledPawnPoints, func(t core.Tally) int { return t.Doubled.Count() })
	c.add(text.Get("points.total"), controls.Strong, func(side board.Color) string { return score[side].Total().String() })
}

// addPieces leaves out a kind that neither side has.
func (c *pointsCard) addPieces(name string, each core.Points, count func(core.Tally) int) {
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

func (c *pointsCard) add(name string, style controls.Style, value func(board.Color) string) {
	const columnWidth = 58
	label := controls.NewLine(name, style)
	row := controls.Row(0, label, label)
	for _, side := range []board.Color{board.White, board.Black} {
		cell := controls.NewText(value(side), style.Aligned(fyne.TextAlignTrailing))
		row.Add(container.NewGridWrap(fyne.NewSize(columnWidth, cell.MinSize().Height), cell))
	}
	c.rows.Add(row)
}
