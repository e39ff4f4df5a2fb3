// Package alert tells a person who has no terminal why the program is ending,
// in a box that needs neither Fyne nor OpenGL.
package alert

import "sync/atomic"

// Message is what a box says.
type Message struct {
	Title, Text string
	// English is the text again, for boxes whose font has only Latin letters.
	English string
}

var posted atomic.Pointer[Message]

// Post keeps a message for ShowPosted. The first one stays, so that a failure
// reported twice makes one box.
func Post(message Message) { posted.CompareAndSwap(nil, &message) }

// ShowPosted shows the posted message, if any, and waits until it is dismissed.
// A box that cannot be shown is not reported: this is the last resort.
func ShowPosted() {
	message := posted.Swap(nil)
	if message != nil {
		show(*message)
	}
}
