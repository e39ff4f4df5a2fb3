package analysisview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// toolbar is the line of buttons that say what is sought, and for how long.
type toolbar struct {
	content               *fyne.Container
	lines, threat, effort *tool
	unlimited             bool
}

func newToolbar(actions Actions) *toolbar {
	t, gap := &toolbar{}, layout.NewSpacer()
	t.lines = newTool(fynetheme.MenuDropDownIcon(), func() { actions.ChooseLines(t.lines.Pressable) })
	t.threat = newTool(fynetheme.CheckButtonIcon(), actions.SwitchThreat)
	t.effort = newTool(fynetheme.MediaPlayIcon(), func() {
		if t.unlimited {
			actions.Halt()
		} else {
			actions.KeepGoing()
		}
	})
	t.content = controls.Row(0, gap, t.lines.Pressable, t.threat.Pressable, gap, t.effort.Pressable)
	return t
}

func (t *toolbar) show(options analysis.Options, unlimited bool) {
	t.unlimited = unlimited
	t.lines.set(fynetheme.MenuDropDownIcon(), text.Count("analysis.lines", options.Lines))
	box := fynetheme.CheckButtonIcon()
	if options.Threat {
		box = fynetheme.CheckButtonCheckedIcon()
	}
	t.threat.set(box, text.Get("analysis.threat"))
	if unlimited {
		t.effort.set(fynetheme.MediaStopIcon(), text.Get("action.stop"))
	} else {
		t.effort.set(fynetheme.MediaPlayIcon(), text.Get("analysis.keep-going"))
	}
	t.effort.SetSelected(unlimited)
	controls.Arrange(t.content)
}
