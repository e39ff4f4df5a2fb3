//go:build !ci

package ui

import "github.com/go-gl/glfw/v3.3/glfw"

// loadGraphicsDriver opens and closes a hidden window. A failure is left for the real one to explain.
func loadGraphicsDriver() {
	if glfw.Init() != nil {
		return
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	hidden, _ := glfw.CreateWindow(1, 1, "", nil, nil)
	if hidden == nil {
		// GLFW would take the half-loaded driver for a working one, and report the wrong cause.
		glfw.Terminate()
		return
	}
	hidden.Destroy()
}
