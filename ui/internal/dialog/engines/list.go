// Package engines is the part of Settings where UCI engines are added, tuned and removed.
package engines

import (
	"os"
	"path/filepath"

	"rookery/ui/internal/app/task"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/core/engine"
	"rookery/core/settings"
	"rookery/ui/internal/app"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const (
	dialogWidth = 480
	listHeight  = 190
)

type list struct {
	window   fyne.Window
	settings *settings.File
	prober   *app.EngineProber
	tasks    *task.Runner

	dialog *controls.Dialog
	rows   *fyne.Container
	scroll *container.Scroll
	path   *controls.Field
	notice *controls.Notice
	shown  int // engines in the list
}

// Show opens the list of added engines.
func Show(window fyne.Window, tasks *task.Runner, file *settings.File, prober *app.EngineProber) *controls.Dialog {
	l := &list{window: window, tasks: tasks, settings: file, prober: prober, rows: controls.Column(theme.Gap, nil), notice: controls.NewNotice()}
	l.path = controls.NewField(text.Get("engines.path"), func() { l.showMessage(controls.Message{}) })
	l.path.OnSubmitted = func(string) { l.add() }
	l.scroll = container.NewVScroll(l.rows)
	l.scroll.SetMinSize(fyne.NewSize(0, listHeight))
	l.dialog = controls.NewDialog(window, text.Get("engines.title"), dialogWidth, controls.Column(theme.Margin, nil,
		controls.NewParagraph(text.Get("engines.help"), controls.Quiet), l.scroll,
		controls.Row(theme.Gap, l.path, l.path,
			controls.NewButton(text.Get("export.browse"), l.browse), controls.NewButton(text.Get("engines.add"), l.add)),
		l.notice))
	l.draw()
	l.dialog.Show(l.dialog.AddButton(text.Get("action.done"), widget.HighImportance, func() {
		prober.Cancel()
		l.dialog.Close()
	}))
	return l.dialog
}

func (l *list) draw() {
	l.rows.RemoveAll()
	for _, added := range l.settings.Engines() {
		l.rows.Add(l.row(added))
	}
	l.shown = len(l.rows.Objects)
	if l.shown == 0 {
		l.rows.Add(controls.NewLine(text.Get("engines.empty"), controls.Body))
	}
}

func (l *list) row(added settings.Engine) fyne.CanvasObject {
	var rules []string
	for _, known := range added.Rules {
		rules = append(rules, text.Rules(known))
	}
	words := controls.Column(0, nil,
		controls.NewLine(text.OneLine(added.Name), controls.Strong),
		controls.NewLine(text.Join(rules...), controls.Caption),
		controls.NewLine(text.OneLine(added.Path), controls.Caption))
	return controls.Row(theme.Gap, words, words,
		controls.NewTile(fynetheme.SettingsIcon(), text.Get("engines.options"), func() { l.edit(added) }),
		controls.NewTile(fynetheme.ContentCopyIcon(), text.Get("engines.copy"), func() { l.addAgain(added) }),
		controls.NewTile(fynetheme.DeleteIcon(), text.Get("engines.remove"), func() { l.askToRemove(added) }))
}

func (l *list) showMessage(message controls.Message) {
	l.notice.SetMessage(message)
	l.dialog.Fit()
}

// changed redraws the list after an edit, and shows the edit's error, if any.
func (l *list) changed(err error) {
	message, before := controls.Complaint(err), l.shown
	l.draw()
	if engines := l.settings.Engines(); err == nil && len(engines) > before {
		message.Text = text.Format("engines.added", text.Args{"Engine": text.OneLine(engines[len(engines)-1].Name)})
		l.scroll.Refresh()
		l.scroll.ScrollToBottom()
	}
	l.showMessage(message)
}

func (l *list) probe(path string, then func(engine.Profile) error) {
	l.showMessage(controls.Message{Text: text.Get("engines.starting")})
	l.prober.Probe(path, func(profile engine.Profile, err error) {
		if !l.dialog.Shown() {
			return
		}
		if err == nil {
			err = then(profile)
		}
		l.changed(err)
	})
}

func (l *list) add() {
	typed := chooser.Resolve("", l.path.Text)
	if typed == "" {
		l.browse()
		return
	}
	path, err := filepath.Abs(typed)
	if err != nil {
		l.changed(err)
		return
	}
	if added, found := l.engineAt(path); found {
		already := controls.Message{Text: text.Format("engines.already", text.Args{"Engine": text.OneLine(added.Name)})}
		l.showMessage(already.WithAction(text.Get("engines.add-again"), func() { l.addAgain(added) }))
		return
	}
	l.probe(path, func(profile engine.Profile) error {
		l.path.Fill("")
		return l.settings.AddEngine(profile.Engine)
	})
}

// engineAt compares files rather than paths, since a link leads to the same program.
func (l *list) engineAt(path string) (settings.Engine, bool) {
	if file, err := os.Stat(path); err == nil {
		for _, added := range l.settings.Engines() {
			if known, err := os.Stat(added.Path); err == nil && os.SameFile(file, known) {
				return added, true
			}
		}
	}
	return settings.Engine{}, false
}

func (l *list) browse() {
	chooser.File(l.window, l.tasks, text.Get("engines.choose"), l.settings, func(path string) {
		l.path.Fill(path)
		l.add()
	})
}

func (l *list) edit(added settings.Engine) {
	l.probe(added.Path, func(profile engine.Profile) error {
		showOptions(l.window, added, profile, keepName, func(edited settings.Engine) { l.changed(l.settings.UpdateEngine(edited)) })
		return nil
	})
}

// addAgain adds the same program under another name, with other options.
func (l *list) addAgain(added settings.Engine) {
	l.probe(added.Path, func(profile engine.Profile) error {
		l.path.Fill("")
		added.Name = l.settings.FreeEngineName(profile.Engine.Name)
		showOptions(l.window, added, profile, askName, func(edited settings.Engine) { l.changed(l.settings.AddEngine(edited)) })
		return nil
	})
}

func (l *list) askToRemove(added settings.Engine) {
	controls.Confirm(l.window, text.Format("engines.remove-question", text.Args{"Engine": text.OneLine(added.Name)}),
		text.Get("engines.remove-warning"), text.Get("engines.remove"), text.Get("action.cancel"),
		func() { l.changed(l.settings.RemoveEngine(added.Name)) })
}
