//go:build !ci

package macos

/*
#cgo LDFLAGS: -framework Cocoa
void acceptDocuments(void);
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Cocoa and Fyne both call on the main thread, so these need no lock.
var (
	waiting []string
	open    = func(paths ...string) { waiting = append(waiting, paths...) }
)

// Prepare must come before the first window is made.
func Prepare() {
	// GLFW would change to the bundle's folder, and every relative file name with it.
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	C.acceptDocuments()
}

// OnOpen passes on the files that Finder has asked to open, and those that it asks for later.
func OnOpen(handle func(paths ...string)) {
	open = handle
	if len(waiting) > 0 {
		handle(waiting...)
	}
}

//export openDocuments
func openDocuments(names **C.char, count C.int) {
	var paths []string
	for _, name := range unsafe.Slice(names, count) {
		paths = append(paths, C.GoString(name))
	}
	open(paths...)
}
