// Package screentest shows one screen in tests, with stand-ins for the others.
package screentest

import (
	"context"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

// Rig is a user at a screen.
type Rig struct {
	uitest.User
	*apptest.Program
	// Told is the latest banner.
	Told  string
	Heard uitest.Listener

	env  *screen.Env
	home screen.Name
	went screen.Route
}

// Show opens a window on a program, and follows a route to the screen of one of the entries.
func Show(t testing.TB, program *apptest.Program, route screen.Route, entries ...screen.Entry) *Rig {
	t.Helper()
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	window := test.NewTempWindow(t, nil)
	r := &Rig{User: uitest.At(t, window), Program: program, home: route.Screen()}
	for _, name := range []screen.Name{screen.Play, screen.Proposal, screen.Editor, screen.Games, screen.Study, screen.Retry, screen.Train, screen.Insights, screen.Practice, screen.Help} {
		if !slices.ContainsFunc(entries, func(entry screen.Entry) bool { return entry.Name == name }) {
			entries = append(entries, screen.Entry{Name: name, New: func(*screen.Env) screen.Screen { return &standIn{rig: r} }})
		}
	}
	r.env = screen.NewEnv(program.Session, window, &r.Heard, entries...)
	r.env.Banner.Subscribe(t.Context(), func(message controls.Message) { r.Told = message.Text })
	window.SetContent(r.env.Router.Content)
	window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { r.Current().TypedKey(event) })
	window.Canvas().SetOnTypedRune(func(typed rune) { r.Current().TypedRune(typed) })
	r.env.Router.Go(screen.Play) // as at launch, so that Back has somewhere to go
	window.Resize(fyne.NewSize(1000, 700))
	apptest.Must(t, r.env.Router.Try(route))
	t.Cleanup(r.env.Router.Close)
	return r
}

// Current returns the screen in view.
func (r *Rig) Current() screen.Screen { return r.env.Router.Current() }

// ComeBack returns from another screen, and says by which route the user had left. It is nil if they had not.
func (r *Rig) ComeBack() screen.Route {
	if r.env.Router.At(r.home) {
		return nil
	}
	r.env.Router.Go(screen.Resume{Name: r.home})
	return r.went
}

type standIn struct {
	screen.Base
	rig *Rig
}

func (*standIn) Build(context.Context) fyne.CanvasObject { return layout.NewSpacer() }
func (*standIn) Headline() string                        { return "" }
func (*standIn) Position() *board.Position               { return new(board.Start(board.Standard)) }

func (s *standIn) Enter(_ context.Context, route screen.Route) error {
	s.rig.went = route
	return nil
}
