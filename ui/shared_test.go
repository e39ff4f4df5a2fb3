package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/clock"
	"rookery/core/remote"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestAPastedInvitationLeadsToAGameThatCallsThePlayerBack(t *testing.T) {
	ann, d := apptest.Open(t, t.TempDir()), openWindow(t, t.TempDir())
	fyne.CurrentApp().Clipboard().SetContent("Invitation: " + ann.Host(clock.Control{}).String() + "\n")
	d.pick("menu.paste")
	d.Press("join.join")
	d.Until(ann, func() bool { return d.at(screen.Play) && d.Remote.Status().Phase == remote.Connected })

	apptest.Must(t, d.Settings.Update(func(chosen *settings.Settings) { chosen.Analysis = true }))
	ann.Play("e4")
	d.Until(ann, func() bool { return d.Room.Record().Len() == 1 })
	for refusal, route := range map[text.Key]func(){
		"remote.no-engine":     func() { d.pick("menu.study") },
		"remote.same-position": func() { d.window.Router.Go(screen.Analyse{Start: *d.Room.Record().Current()}) },
	} {
		route()
		d.WantWords(text.Get(refusal), text.Format("remote.your-move", text.Args{"Name": text.Get("remote.friend")}))
		d.Press("remote.to-game")
		d.wantTitle("Black to move")
	}

	d.pick("action.end")
	d.window.Router.Go(screen.Analyse{Start: *d.Room.Record().Current()})
	d.window.Router.Go(screen.Play)
	d.pick("action.continue")
	d.Until(ann, func() bool { return ann.Remote.Status().Helped })
}
