package explorer

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// segments are the parts of a bar, from the left. Their colours are the same in both themes.
var segments = [3]struct {
	result                record.Result
	background, textColor color.Gray
}{
	{record.WhiteWon, color.Gray{Y: 0xf4}, color.Gray{Y: 0x22}},
	{record.Drawn, color.Gray{Y: 0xa8}, color.Gray{Y: 0x18}},
	{record.BlackWon, color.Gray{Y: 0x18}, color.Gray{Y: 0xf4}},
}

func decidedGames(counts library.ResultCounts) int { return counts.Games() - counts[record.Unfinished] }

// percentages are of the games that have a result, or zeros if none has. Each is
// rounded by itself, so that equal counts read alike, and they need not make 100.
func percentages(counts library.ResultCounts) (shares [3]int) {
	decided := decidedGames(counts)
	if decided == 0 {
		return shares
	}
	for i, segment := range segments {
		shares[i] = (100*counts[segment.result] + decided/2) / decided
	}
	return shares
}

// bar shows how the games with one move ended.
type bar struct {
	widget.BaseWidget
	counts library.ResultCounts
}

func newBar() *bar {
	b := &bar{}
	b.ExtendBaseWidget(b)
	return b
}

func (b *bar) set(counts library.ResultCounts) {
	b.counts = counts
	b.Refresh()
}

func (b *bar) CreateRenderer() fyne.WidgetRenderer { return &barRenderer{bar: b} }

type barRenderer struct {
	bar         *bar
	backgrounds [3]canvas.Rectangle
	labels      [3]canvas.Text
	frame       canvas.Rectangle
	objects     []fyne.CanvasObject
}

func (*barRenderer) Destroy()                       {}
func (*barRenderer) MinSize() fyne.Size             { return fyne.NewSize(0, 17) }
func (r *barRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *barRenderer) Refresh() {
	r.Layout(r.bar.Size())
	canvas.Refresh(r.bar)
}

func (r *barRenderer) Layout(size fyne.Size) {
	r.objects = nil
	decided := decidedGames(r.bar.counts)
	if decided == 0 {
		r.putLabel(&r.labels[0], theme.Color(theme.Muted), 0, size.Width, text.Get("explorer.undecided"))
		return
	}
	var x float32
	for i, share := range percentages(r.bar.counts) {
		games := r.bar.counts[segments[i].result]
		if games == 0 {
			continue
		}
		width := size.Width * float32(games) / float32(decided)
		r.backgrounds[i].FillColor = segments[i].background
		r.put(&r.backgrounds[i], x, width)
		r.putLabel(&r.labels[i], segments[i].textColor, x, width, strconv.Itoa(share)+"%", strconv.Itoa(share))
		x += width
	}
	r.frame.StrokeColor, r.frame.StrokeWidth = theme.Color(fynetheme.ColorNameDisabled), 1
	r.put(&r.frame, 0, size.Width)
}

// putLabel shows the first candidate that fits, if any does.
func (r *barRenderer) putLabel(label *canvas.Text, textColor color.Color, x, width float32, candidates ...string) {
	const size = 11
	for _, words := range candidates {
		if fyne.MeasureText(words, size, fyne.TextStyle{}).Width+2 <= width {
			label.Text, label.Color, label.TextSize, label.Alignment = words, textColor, size, fyne.TextAlignCenter
			r.put(label, x, width)
			return
		}
	}
}

func (r *barRenderer) put(object fyne.CanvasObject, x, width float32) {
	controls.Place(object, x, 0, width, r.bar.Size().Height)
	r.objects = append(r.objects, object)
}
