package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

// watchedApp notes a quit, which Fyne's test app ignores.
type watchedApp struct {
	fyne.App
	ended bool
}

func (a *watchedApp) Quit() { a.ended = true }

// listener stands in for the audio device.
type listener struct{ cues []sound.Cue }

func (l *listener) Play(cue sound.Cue) { l.cues = append(l.cues, cue) }
func (*listener) Close()               {}

type driver struct {
	*window
	uitest.User
	*uitest.Program
	watched  *watchedApp
	heard    *listener
	computer *uitest.Computer
	work     *uitest.Tasks
	t        *testing.T
}

func openWindow(t *testing.T, dataFolder string) driver {
	t.Helper()
	return openConfigured(t, Config{Name: "Rookery", DataFolder: dataFolder})
}

func openConfigured(t *testing.T, config Config) driver {
	t.Helper()
	app, program := &watchedApp{App: test.NewTempApp(t)}, uitest.Open(t, config.DataFolder)
	computer, work, heard := uitest.NewComputer(t), uitest.NewTasks(t), &listener{}
	w := newWindow(app, config, newBackend(config.DataFolder, program.Store, program.Room, program.Settings,
		workers{minds: computer.Minds(), post: computer.Post, tasks: work.Runner, speaker: heard, glance: 2 * time.Millisecond}))
	t.Cleanup(w.seat.Close)
	t.Cleanup(w.library.Close)
	return driver{w, uitest.At(t, w.frame), program, app, heard, computer, work, t}
}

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
	d.library.Close()
	uitest.Must(d.t, d.Room.Close())
	uitest.Must(d.t, d.Store.Close())
}

func (d driver) wantTitle(headline string) {
	d.t.Helper()
	if got, want := d.frame.Title(), headline+" – Rookery"; got != want {
		d.t.Errorf("the title is %q, want %q", got, want)
	}
}
