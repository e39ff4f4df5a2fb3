//go:build amd64 && !ci && !gles && !wayland

package ui

import (
	"fmt"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sync/errgroup"
)

// preloadGraphics loads the graphics driver by opening a hidden window, while the caller loads
// the fonts and builds the widgets. Fyne would do one after the other. X11 lets another thread
// use GLFW, as long as the caller leaves it alone until wait. If this fails, so would the real window.
func preloadGraphics() (wait func() error) {
	var loading errgroup.Group
	loading.Go(func() (err error) {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer func() {
			if cause := recover(); cause != nil { // as GLFW does with no display
				err = fmt.Errorf("%v", cause)
			}
		}()
		glfw.WindowHint(glfw.Visible, glfw.False)
		hidden, err := glfw.CreateWindow(1, 1, "", nil, nil)
		if hidden != nil {
			hidden.Destroy()
		}
		return err
	})
	return loading.Wait
}
