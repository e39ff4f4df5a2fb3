// Package controls holds the small widgets and layouts that the screens share.
package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// Style is how a Text looks.
type Style struct {
	Size  fyne.ThemeSizeName
	Color fyne.ThemeColorName
	Bold  bool
	Align fyne.TextAlign
}

// The styles in use.
var (
	Body     = Style{Size: fynetheme.SizeNameText, Color: fynetheme.ColorNameForeground}
	Strong   = Style{Size: fynetheme.SizeNameText, Color: fynetheme.ColorNameForeground, Bold: true}
	Quiet    = Style{Size: fynetheme.SizeNameText, Color: theme.Muted}
	Caption  = Style{Size: fynetheme.SizeNameCaptionText, Color: theme.Muted}
	Link     = Style{Size: fynetheme.SizeNameCaptionText, Color: theme.AccentText, Bold: true, Align: fyne.TextAlignCenter}
	Headline = Style{Size: fynetheme.SizeNameHeadingText, Color: fynetheme.ColorNameForeground, Bold: true}
)

// Aligned returns the style with another alignment.
func (s Style) Aligned(align fyne.TextAlign) Style {
	s.Align = align
	return s
}

// Text is a label without a label's padding. What it shows is never read as markup.
type Text struct {
	widget.BaseWidget
	rich      *widget.RichText
	segment   *widget.TextSegment
	maxLength int
}

// A file's tags can be megabytes long. Fyne measures all of a line however little
// fits, and takes quadratic time to wrap a paragraph.
const (
	maxLineLength      = 300
	maxParagraphLength = 1000
)

func newText(words string, style Style, maxLength int) *Text {
	t := &Text{segment: &widget.TextSegment{Text: text.Shorten(words, maxLength), Style: style.rich()}, maxLength: maxLength}
	t.rich = widget.NewRichText(t.segment)
	t.ExtendBaseWidget(t)
	return t
}

// NewText returns a text whose minimum width is its full width.
func NewText(words string, style Style) *Text { return newText(words, style, maxLineLength) }

// NewLine returns a text that is cut short with … where it does not fit.
func NewLine(words string, style Style) *Text {
	t := NewText(words, style)
	t.rich.Truncation = fyne.TextTruncateEllipsis
	return t
}

// NewParagraph returns a text that wraps. Put it in a Column.
func NewParagraph(words string, style Style) *Text {
	t := newText(words, style, maxParagraphLength)
	t.rich.Wrapping = fyne.TextWrapWord
	return t
}

func (s Style) rich() widget.RichTextStyle {
	return widget.RichTextStyle{
		SizeName: s.Size, ColorName: s.Color, Alignment: s.Align, TextStyle: fyne.TextStyle{Bold: s.Bold},
	}
}

// String returns the text shown.
func (t *Text) String() string { return t.segment.Text }

// FullWidth is the width that the words need on one line.
func (t *Text) FullWidth() float32 {
	style := t.segment.Style
	return fyne.MeasureText(t.segment.Text, fynetheme.Size(style.SizeName), style.TextStyle).Width + 2
}

// Set changes the words.
func (t *Text) Set(words string) {
	words = text.Shorten(words, t.maxLength)
	if t.segment.Text != words {
		t.segment.Text = words
		t.Refresh()
	}
}

// SetStyle changes the look.
func (t *Text) SetStyle(style Style) {
	if t.segment.Style != style.rich() {
		t.segment.Style = style.rich()
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	return unpadded{widget.NewSimpleRenderer(t.rich), t.rich}
}

type unpadded struct {
	fyne.WidgetRenderer
	rich *widget.RichText
}

func (u unpadded) Layout(size fyne.Size) {
	padding := fynetheme.InnerPadding()
	u.rich.Move(fyne.NewSquareOffsetPos(-padding))
	u.rich.Resize(size.AddWidthHeight(2*padding+1, 2*padding))
}

func (u unpadded) MinSize() fyne.Size {
	return u.rich.MinSize().Subtract(fyne.NewSquareSize(2 * fynetheme.InnerPadding()))
}
