//go:build !ci

package ui

import (
	"log"
	"runtime"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// preloadGraphics loads the graphics driver by opening a hidden window, while the caller
// loads the fonts and builds the widgets. Each takes a third of the launch, and Fyne would do
// one after the other. X11 lets another thread use GLFW, as long as the caller leaves it alone until wait.
func preloadGraphics() (wait func()) {
	var loading sync.WaitGroup
	loading.Go(func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer func() { _ = recover() }() // GLFW panics with no display. The real window fails too, and says so.
		glfw.WindowHint(glfw.Visible, glfw.False)
		if hidden, err := glfw.CreateWindow(1, 1, "", nil, nil); err != nil {
			log.Printf("loading the graphics driver: %v", err)
		} else if hidden != nil {
			hidden.Destroy()
		}
	})
	return loading.Wait
}
