package screen

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/app"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Env is what every screen works with.
type Env struct {
	*app.Session
	Window  fyne.Window
	Router  *Router
	Export  export.Exporter
	Sounds  *sound.Effects
	Program Program
	// Banner shows a message above the screens.
	Banner app.Topic[controls.Message]
}

// Program is which program this is.
type Program struct{ Name, Version string }

// NewEnv returns an Env whose router has the given screens, and shows none yet.
func NewEnv(session *app.Session, window fyne.Window, speaker sound.Speaker, entries ...Entry) *Env {
	env := &Env{Session: session, Window: window, Sounds: sound.NewEffects(session, speaker)}
	env.Export = export.Exporter{Window: window, Tasks: session.Tasks, Settings: session.Settings, Tell: env.Tell}
	env.Router = newRouter(env, entries)
	return env
}

// Tell shows good news until the player dismisses it or goes to another screen.
func (e *Env) Tell(words string) { e.Banner.Publish(controls.Message{Text: words}) }

// Warn shows a problem until the player dismisses it, or the next message takes its place.
func (e *Env) Warn(words string) { e.Banner.Publish(controls.Message{Text: words, Problem: true}) }

// Complain is Warn for an error. It does nothing for nil.
func (e *Env) Complain(err error) {
	if err != nil {
		e.Warn(text.Explain(err))
	}
}

// DialogOpen reports whether a dialog or a pop-up menu has the keyboard.
func (e *Env) DialogOpen() bool { return e.Window.Canvas().Overlays().Top() != nil }

// LossWarning returns the warning if unsaved work would be lost, and otherwise says where its copy is.
func (e *Env) LossWarning(warning string) string {
	if folder := e.RecoveryFolder(); folder != "" {
		return text.RecoveryKept(folder)
	}
	return warning
}
