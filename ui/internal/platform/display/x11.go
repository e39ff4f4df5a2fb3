//go:build unix && !darwin && cgo

package display

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>
extern int displayLost(Display *);
*/
import "C"

type lostPanic struct{}

// displayLost must not return, or Xlib ends the process.
//
//export displayLost
func displayLost(*C.Display) C.int { panic(lostPanic{}) }

// Watch runs a window's event loop, and returns early if the connection to the
// X server breaks. Nothing can be drawn after that, but work can still be saved.
func Watch(loop func()) (lost bool) {
	usual := C.XSetIOErrorHandler(C.XIOErrorHandler(C.displayLost))
	defer C.XSetIOErrorHandler(usual)
	defer func() {
		cause := recover()
		_, lost = cause.(lostPanic)
		if cause != nil && !lost {
			panic(cause)
		}
	}()
	loop()
	return false
}
