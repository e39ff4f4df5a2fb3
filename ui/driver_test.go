package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

// watchedApp notes a quit, which Fyne's test app ignores.
type watchedApp struct {
	fyne.App
	ended bool
}

func (a *watchedApp) Quit() { a.ended = true }

type driver struct {
	uitest.User
	*apptest.Program
	window  *window
	watched *watchedApp
	heard   *uitest.Listener
	t       *testing.T
}

func openWindow(t *testing.T, dataFolder string, adjust ...func(*app.Config)) driver {
	t.Helper()
	return openConfigured(t, Config{Name: "Rookery", DataFolder: dataFolder}, adjust...)
}

func openConfigured(t *testing.T, config Config, adjust ...func(*app.Config)) driver {
	t.Helper()
	watched, program, heard := &watchedApp{App: test.NewTempApp(t)}, apptest.Open(t, config.DataFolder, adjust...), &uitest.Listener{}
	w := newWindow(watched, config, program.Session, heard)
	w.prepare()
	w.attach()
	return driver{uitest.At(t, w.Window), program, w, watched, heard, t}
}

func (d driver) at(name screen.Name) bool { return d.window.Router.At(name) }

// shown returns the screen in view.
func (d driver) shown() screen.Screen { return d.window.Router.Current() }

func (d driver) pick(label text.Key) {
	d.t.Helper()
	menuItem(d.t, d, label).Action()
}

// startWith starts a game and types its first moves.
func (d driver) startWith(moves ...string) {
	d.t.Helper()
	d.pick("action.start")
	for _, move := range moves {
		d.TypeLine(move)
	}
}

// shutDown does what Run does once the window has closed.
func (d driver) shutDown() {
	d.t.Helper()
	apptest.Must(d.t, d.Close())
}

func (d driver) wantTitle(headline string) {
	d.t.Helper()
	if got, want := d.window.Window.Title(), headline+" – Rookery"; got != want {
		d.t.Errorf("the title is %q, want %q", got, want)
	}
}
