package help

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"rookery/assets"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

func newAbout(program screen.Program, dataFolder string) (page fyne.CanvasObject, scroll func(by float32)) {
	const iconSide = 64
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon))
	icon.SetMinSize(fyne.NewSquareSize(iconSide))
	title := controls.Column(2, nil,
		controls.NewLine(program.Name+" "+program.Version, controls.Headline),
		controls.NewParagraph(text.Get("about.summary"), controls.Body))

	// A list draws only the lines in sight; one label would lay out thousands.
	lines := wrapLines(assets.Licences)
	licences := controls.NewList(
		func() int { return len(lines) },
		func() fyne.CanvasObject { return controls.NewLine("", controls.Caption) },
		func(id widget.ListItemID, item fyne.CanvasObject) {
			if line, ok := item.(*controls.Text); ok {
				line.Set(lines[id])
			}
		})
	page = controls.Column(theme.Gap, licences,
		controls.Row(theme.Margin, title, icon, title),
		controls.NewParagraph(text.Format("about.data", text.Args{"Path": text.OneLine(dataFolder)}), controls.Quiet),
		widget.NewSeparator(), controls.NewLine(text.Get("about.licences"), controls.Strong), licences)
	return page, func(by float32) { licences.ScrollToOffset(licences.GetScrollOffset() + by) }
}

// wrapLines breaks long lines between words, so that they fit the narrowest window.
func wrapLines(document string) (lines []string) {
	const longest = 90
	for line := range strings.Lines(document) {
		var wrapped string
		for word := range strings.FieldsSeq(line) {
			if wrapped != "" && len(wrapped)+len(word) >= longest {
				lines, wrapped = append(lines, wrapped), ""
			}
			wrapped += word + " "
		}
		lines = append(lines, wrapped)
	}
	return lines
}
