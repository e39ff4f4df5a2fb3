package ui

import (
	"sync"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/settings"
)

// The test app's Run returns at once and calls no hook.
func TestTheSizeIsKeptWithoutFynesHooks(t *testing.T) {
	folder := t.TempDir()
	d := openWindow(t, folder)
	d.window.Window.Resize(fyne.NewSize(900, 640))
	d.window.runUntilClosed(new(sync.Mutex))
	if got := settings.Open(folder).Current().Window; got != (settings.WindowSize{Width: 900, Height: 640}) {
		t.Errorf("the size kept is %+v", got)
	}
}

func TestFyneIsLeftNothingToQueueAsItStops(t *testing.T) {
	d := openWindow(t, t.TempDir())
	lifecycle, ok := d.watched.Lifecycle().(interface {
		stopHooks
		OnStopped() func()
	})
	if !ok {
		t.Fatal("Fyne's lifecycle has changed: see whether quitting can still hang")
	}
	lifecycle.SetOnStoppedHookExecuted(func() {}) // as the real app does
	d.window.runUntilClosed(new(sync.Mutex))
	if lifecycle.OnStopped() != nil {
		t.Error("a hook is still set")
	}
}
