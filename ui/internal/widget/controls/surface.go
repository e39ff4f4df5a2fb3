package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// Surface is a rounded background behind some content, in a colour of the theme.
type Surface struct {
	widget.BaseWidget
	fill       fyne.ThemeColorName
	outlined   bool
	background *canvas.Rectangle
	content    fyne.CanvasObject
}

// NewSurface returns content on a background. The empty fill is transparent.
func NewSurface(fill fyne.ThemeColorName, content fyne.CanvasObject) *Surface {
	s := &Surface{}
	s.extend(s, fill, content)
	return s
}

func (s *Surface) extend(outer fyne.Widget, fill fyne.ThemeColorName, content fyne.CanvasObject) {
	s.fill, s.content = fill, content
	s.background = &canvas.Rectangle{CornerRadius: theme.Radius}
	s.ExtendBaseWidget(outer)
}

// SetFill changes the background's colour.
func (s *Surface) SetFill(fill fyne.ThemeColorName) {
	if s.fill != fill {
		s.fill = fill
		s.paint()
	}
}

func (s *Surface) setOutlined(outlined bool) {
	if s.outlined != outlined {
		s.outlined = outlined
		s.paint()
	}
}

func (s *Surface) paint() {
	s.background.StrokeColor, s.background.StrokeWidth = nil, 0
	if s.outlined {
		s.background.StrokeColor, s.background.StrokeWidth = theme.Color(theme.AccentText), 2
	}
	s.background.FillColor = theme.Color(s.fill)
	s.background.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	s.paint()
	return surfaceRenderer{s}
}

type surfaceRenderer struct{ *Surface }

func (r surfaceRenderer) Destroy()           {}
func (r surfaceRenderer) MinSize() fyne.Size { return r.content.MinSize() }

func (r surfaceRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.background, r.content}
}

func (r surfaceRenderer) Layout(size fyne.Size) {
	r.background.Resize(size)
	r.content.Resize(size)
}

func (r surfaceRenderer) Refresh() {
	r.paint()
	r.content.Refresh()
}

// NewPanel returns content on the background of a side panel.
func NewPanel(content fyne.CanvasObject) *Surface {
	return NewSurface(theme.Panel, Inset(theme.Margin, theme.Margin, content))
}

// PanelWidth is how wide the side panel is on a screen of a given width.
func PanelWidth(screen float32) float32 {
	const minWidth, maxWidth, share = 284, 380, 0.28
	return float32(int(min(max(screen*share, minWidth), maxWidth)))
}
