package movetree

import (
	"iter"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/record"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Symbols are set in the monospace font, since the other bundled fonts lack most of them.
const (
	symbolSize  = 16
	symbolWidth = 10
	// longestSymbol counts the signs of the longest, as in +−−.
	longestSymbol = 3
)

// glyph is a letter of that font, and how far it is moved.
type glyph struct {
	letter rune
	offset fyne.Position
}

// composed builds the two signs that no bundled font has, by adding a bar to their neighbours.
var composed = map[rune][]glyph{
	'⩲': {{'±', fyne.NewPos(0, -2)}, {'−', fyne.NewPos(0, 6)}},
	'⩱': {{'∓', fyne.NewPos(0, 2)}, {'−', fyne.NewPos(0, -6)}},
}

func glyphsOf(symbols string) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		for i, sign := range []rune(symbols) {
			parts, found := composed[sign]
			if !found {
				parts = []glyph{{letter: sign}}
			}
			for _, part := range parts {
				part.offset.X += float32(i * symbolWidth)
				if !yield(part) {
					return
				}
			}
		}
	}
}

func (g glyph) setOn(label *canvas.Text, textColor fyne.ThemeColorName) {
	label.Text, label.Color, label.TextSize, label.Alignment = string(g.letter), theme.Color(textColor), symbolSize, fyne.TextAlignLeading
	label.TextStyle = fyne.TextStyle{Monospace: true}
}

// symbolsWidth includes the symbols' distance from their move.
func symbolsWidth(symbols string) float32 {
	if symbols == "" {
		return 0
	}
	return float32(padding + symbolWidth*utf8.RuneCountInString(symbols))
}

// NewSymbol returns a mark's symbol as the list draws it, centred in room for the widest.
func NewSymbol(nag record.NAG) fyne.CanvasObject {
	size, labels := fyne.NewSize(padding+longestSymbol*symbolWidth, lineHeight), []fyne.CanvasObject{}
	left := float32(int((size.Width - symbolsWidth(nag.Symbol()) + padding) / 2))
	for part := range glyphsOf(nag.Symbol()) {
		label := new(canvas.Text)
		part.setOn(label, fynetheme.ColorNameForeground)
		controls.Place(label, left+part.offset.X, part.offset.Y, symbolWidth, lineHeight)
		labels = append(labels, label)
	}
	return controls.Custom(size, func(fyne.Size) {}, labels...)
}
