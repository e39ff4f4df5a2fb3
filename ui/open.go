package ui

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynedriver "fyne.io/fyne/v2/driver"

	"rookery/ui/internal/app"
	"rookery/ui/internal/platform/sound"
)

// open makes the window and shows it. Fyne returns no error when the graphics do
// not start: it logs the cause, and then either panics or goes on with no window.
//
// Loading the graphics driver and loading the fonts are the two slow parts of a launch, and Fyne would
// do one after the other. So another goroutine prepares the screen while this one is inside Show,
// which saves a fifth of the launch. The two share nothing until the placeholder has waited for it.
func open(program fyne.App, config Config, session *app.Session, speaker sound.Speaker) (w *window, failure error) {
	var preparing sync.WaitGroup
	defer preparing.Wait()
	defer func() {
		if cause := recover(); cause != nil {
			failure = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	w = newWindow(program, config, session, speaker)
	first := &placeholder{frame: w.Window}
	w.Window.SetContent(container.New(first))
	preparing.Go(func() {
		defer mentionPanic(config)
		w.prepare()
	})
	first.replace = func() {
		preparing.Wait()
		w.attach()
	}
	w.Window.Show()
	if !hasNativeWindow(w.Window) {
		return w, errors.New("no native window")
	}
	first.MinSize(nil) // in case Fyne has not asked
	return w, nil
}

// placeholder is the window's first content. Fyne asks for its size between
// opening the window and drawing it, which is the moment to put the real content in.
type placeholder struct {
	frame   fyne.Window
	replace func()
}

func (*placeholder) Layout([]fyne.CanvasObject, fyne.Size) {}

func (p *placeholder) MinSize([]fyne.CanvasObject) fyne.Size {
	replace := p.replace
	if replace == nil {
		return fyne.Size{}
	}
	p.replace = nil
	replace()
	return p.frame.Content().MinSize()
}

func hasNativeWindow(frame fyne.Window) bool {
	exists := true
	if native, ok := frame.(fynedriver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context {
			case fynedriver.X11WindowContext{}, fynedriver.WaylandWindowContext{},
				fynedriver.WindowsWindowContext{}, fynedriver.MacWindowContext{}:
				exists = false
			}
		})
	}
	return exists
}
