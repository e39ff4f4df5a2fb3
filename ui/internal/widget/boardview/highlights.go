package boardview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/badge"
)

// highlights holds the shapes that highlight squares, one of each kind per square.
type highlights struct {
	tints       [64]canvas.Rectangle
	targets     [64]canvas.Circle
	glows       [64]canvas.RadialGradient
	frames      [64]canvas.Rectangle
	halfBadges  [64]canvas.Circle
	halfLabels  [64]canvas.Text
	reviewBadge canvas.Image
	backdrop    canvas.Rectangle
	choices     [4]canvas.Rectangle
}

func (r *renderer) fill(rectangle *canvas.Rectangle, paint color.Color, at point, span float32) {
	if rectangle.FillColor != paint {
		rectangle.FillColor = paint
		rectangle.Refresh()
	}
	r.put(rectangle, at, span)
}

// drawTints colours the squares under the pieces.
func (r *renderer) drawTints() {
	b := r.board
	chosen := b.gesture.selected.Bit()
	tinted := chosen
	if b.look.MoveMarks {
		chosen |= b.targets() & b.hovered.Bit()
		tinted = chosen | b.view.LastMove
	}
	for s := range (tinted | b.view.Premove).All() {
		paint := r.colors.LastMove
		switch {
		case b.view.Premove.Has(s), chosen.Has(s) && b.view.premoving:
			paint = theme.Premove
		case chosen.Has(s):
			paint = r.colors.Selected
		}
		r.fill(&r.highlights.tints[s], paint, b.bottom.corner(s), 1)
	}
	for s := range b.view.Attacked.All() {
		glow, edge := &r.highlights.glows[s], theme.Danger
		edge.A = 0
		glow.StartColor, glow.EndColor = theme.Danger, edge
		r.put(glow, b.bottom.corner(s), 1)

		// The frame shows the check to those who cannot see red.
		frame := &r.highlights.frames[s]
		frame.StrokeColor, frame.StrokeWidth, frame.CornerRadius = theme.Danger, r.square*0.05, r.square*0.1
		r.put(frame, b.bottom.corner(s), 1)
	}
}

// drawTargets puts a dot on each empty target, and a ring round each occupied one.
func (r *renderer) drawTargets() {
	b := r.board
	if !b.look.MoveMarks {
		return
	}
	paint := r.colors.Target
	if b.view.premoving {
		paint = theme.Premove
	}
	for s := range (b.targets() &^ b.hovered.Bit()).All() {
		if b.shown[s] == board.NoPiece {
			r.circle(&r.highlights.targets[s], paint, color.Transparent, b.bottom.centre(s), 0.28)
		} else {
			r.circle(&r.highlights.targets[s], color.Transparent, paint, b.bottom.centre(s), 0.98)
		}
	}
}

func (r *renderer) circle(circle *canvas.Circle, fill, stroke color.Color, centre point, span float32) {
	var width float32
	if stroke != color.Transparent {
		width = r.square * 0.065
	}
	if circle.FillColor != fill || circle.StrokeColor != stroke || circle.StrokeWidth != width {
		circle.FillColor, circle.StrokeColor, circle.StrokeWidth = fill, stroke, width
		circle.Refresh()
	}
	r.put(circle, centre.plus(-span/2, -span/2), span)
}

// drawReviewBadge puts the badge on its square's corner, but never over the board's edge.
func (r *renderer) drawReviewBadge() {
	const span, overhang = 0.42, 0.1
	view := &r.board.view
	if view.Mark == review.Unmarked || r.pixels == 0 {
		return
	}
	at := r.board.bottom.corner(view.Marked).plus(1-span+overhang, -overhang)
	badge.Show(&r.highlights.reviewBadge, view.Mark, span*r.settledSquare())
	r.put(&r.highlights.reviewBadge, point{min(at.x, 8-span), max(at.y, 0)}, span)
}

func (r *renderer) drawHalfBadges() {
	const span = 0.38
	for s := range r.board.view.Doubled.All() {
		centre, half := r.board.bottom.corner(s).plus(0.78, 0.22), &r.highlights.halfLabels[s]
		r.circle(&r.highlights.halfBadges[s], theme.Badge, color.Transparent, centre, span)
		half.Alignment = fyne.TextAlignCenter
		setLabel(half, "½", theme.OnBadge, 0.25*r.settledSquare())
		r.put(half, centre.plus(-span/2, -span/2), span)
	}
}
