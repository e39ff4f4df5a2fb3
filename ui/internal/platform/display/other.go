//go:build !unix || darwin || !cgo

package display

// Watch runs a window's event loop. These systems have no connection to lose.
func Watch(loop func()) (lost bool) {
	loop()
	return false
}
