package play

import (
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// optionsToggle is the line that opens the next game's options while there is a game.
type optionsToggle struct {
	*controls.Pressable
	summary *controls.Text
	arrow   *widget.Icon
}

func newOptionsToggle(toggled func()) *optionsToggle {
	d := &optionsToggle{summary: controls.NewLine("", controls.Caption), arrow: widget.NewIcon(nil)}
	d.Pressable = controls.NewPressable(controls.Inset(6, 2, controls.Row(0, d.summary, d.summary, d.arrow)), toggled)
	return d
}

func (d *optionsToggle) show(summary string, open bool) {
	d.summary.Set(text.Format("options.next", text.Args{"Summary": summary}))
	arrow := fynetheme.MenuDropUpIcon()
	if open {
		arrow = fynetheme.MenuDropDownIcon()
	}
	if d.arrow.Resource != arrow {
		d.arrow.SetResource(arrow)
	}
	d.SetSelected(open)
}
