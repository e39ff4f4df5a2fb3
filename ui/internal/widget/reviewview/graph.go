package reviewview

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/badge"
	"rookery/ui/internal/widget/controls"
)

// Graph plots White's chances through the game. A click or a drag picks a move.
type Graph struct {
	widget.BaseWidget
	pick     func(record.Ply)
	height   float32
	model    ViewModel
	curve    curve
	dragging bool
}

var (
	_ desktop.Mouseable  = (*Graph)(nil)
	_ desktop.Cursorable = (*Graph)(nil)
	_ fyne.Draggable     = (*Graph)(nil)
)

func newGraph(pick func(record.Ply)) *Graph {
	g := &Graph{pick: pick}
	g.ExtendBaseWidget(g)
	return g
}

func (g *Graph) show(model ViewModel) {
	g.model, g.curve = model, curveOf(model.Review)
	g.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (g *Graph) CreateRenderer() fyne.WidgetRenderer {
	r := &graphRenderer{graph: g}
	r.area = canvas.NewRaster(func(width, height int) image.Image { return g.curve.paint(width, height) })
	r.area.ScaleMode = canvas.ImageScalePixels
	r.frame.StrokeColor, r.frame.StrokeWidth = theme.LevelLine, 1
	r.level.FillColor, r.cursor.FillColor = theme.LevelLine, theme.GraphCursor
	return r
}

// MouseDown implements desktop.Mouseable. A badge is picked wherever it is hit, though it may span several moves.
func (g *Graph) MouseDown(event *desktop.MouseEvent) {
	if event.Button != desktop.MouseButtonPrimary {
		return
	}
	picked, nearest := g.plyAt(event.Position.X), float64(g.badgeSide()/2)
	for _, move := range g.model.Moves {
		away := g.badgeAt(move.Ply).Subtract(event.Position)
		if distance := math.Hypot(float64(away.X), float64(away.Y)); g.hasBadge(move) && distance < nearest {
			picked, nearest = move.Ply, distance
		}
	}
	g.pick(picked)
}

// MouseUp implements desktop.Mouseable.
func (*Graph) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable. It ignores small movements during a click.
func (g *Graph) Dragged(event *fyne.DragEvent) {
	if from := g.badgeAt(g.model.At).X; math.Abs(float64(event.Position.X-from)) > float64(g.badgeSide()/2) || g.dragging {
		g.dragging = true
		if ply := g.plyAt(event.Position.X); ply != g.model.At {
			g.pick(ply)
		}
	}
}

// DragEnd implements fyne.Draggable.
func (g *Graph) DragEnd() { g.dragging = false }

// Cursor implements desktop.Cursorable.
func (*Graph) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (g *Graph) plyAt(x float32) record.Ply {
	return record.Ply(max(0, min(x/g.Size().Width, 1))*float32(g.curve.last()) + 0.5)
}

func (g *Graph) x(ply record.Ply) float32 {
	return g.Size().Width * float32(ply) / float32(max(1, g.curve.last()))
}

// hasBadge leaves out the opponent's bad moves where badges would hide the curve.
func (g *Graph) hasBadge(move review.MoveReview) bool {
	const roomForAll = 100
	return move.Mark.IsBad() && (len(g.model.Own) != 1 || move.Mover == g.model.Own[0] || g.Size().Height >= roomForAll)
}

func (g *Graph) badgeSide() float32 {
	const share, smallest, largest = 0.12, 13, 18
	return float32(int(max(smallest, min(g.Size().Height*share, largest))))
}

// badgeAt is the curve's point for a ply, moved in far enough for a badge to lie inside the frame.
func (g *Graph) badgeAt(ply record.Ply) fyne.Position {
	size, edge := g.Size(), g.badgeSide()/2
	share, _ := g.curve.at(float32(ply))
	return fyne.NewPos(max(edge, min(g.x(ply), size.Width-edge)), max(edge, min(size.Height*(1-share), size.Height-edge)))
}

// graphRenderer renders a Graph.
type graphRenderer struct {
	graph                *Graph
	area                 *canvas.Raster
	level, frame, cursor canvas.Rectangle
	badges               []*canvas.Image
	objects              []fyne.CanvasObject
}

func (*graphRenderer) Destroy()                       {}
func (r *graphRenderer) MinSize() fyne.Size           { return fyne.NewSize(0, r.graph.height) }
func (r *graphRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *graphRenderer) Refresh() {
	r.Layout(r.graph.Size())
	canvas.Refresh(r.graph)
}

func (r *graphRenderer) Layout(size fyne.Size) {
	const cursorWidth = 2
	g := r.graph
	r.area.Resize(size)
	r.frame.Resize(size)
	controls.Place(&r.level, 0, size.Height/2, size.Width, 1)
	controls.Place(&r.cursor, max(0, min(g.x(g.model.At)-cursorWidth/2, size.Width-cursorWidth)), 0, cursorWidth, size.Height)
	r.objects = []fyne.CanvasObject{r.area, &r.level, &r.frame, &r.cursor}

	side, used := g.badgeSide(), 0
	for _, mark := range badMarks { // The worst are drawn last, on top.
		for _, move := range g.model.Moves {
			if move.Mark != mark || !g.hasBadge(move) {
				continue
			}
			if used == len(r.badges) {
				r.badges = append(r.badges, &canvas.Image{})
			}
			picture, at := r.badges[used], g.badgeAt(move.Ply)
			badge.Show(picture, mark, side)
			controls.Place(picture, float32(int(at.X-side/2)), float32(int(at.Y-side/2)), side, side)
			r.objects, used = append(r.objects, picture), used+1
		}
	}
}
