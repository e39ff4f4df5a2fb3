//go:build unix && !darwin

package alert

/*
#cgo LDFLAGS: -lX11
#include <stdlib.h>
void alert_show(const char *title, const char *text, int columns, int rows);
*/
import "C"

import (
	"strings"
	"unsafe"
)

// showWithXlib needs nothing but the X server and the font built into it.
func showWithXlib(title string, lines []string) {
	cTitle, cText := C.CString(title), C.CString(strings.Join(lines, "\n"))
	defer C.free(unsafe.Pointer(cTitle))
	defer C.free(unsafe.Pointer(cText))
	C.alert_show(cTitle, cText, columns, C.int(len(lines)))
}
