// Command emptywindow opens a Fyne window with nothing in it: the peer that
// Rookery's start-up time, memory and idle CPU are measured against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("org.rookery.emptywindow").NewWindow("Empty")
	window.SetContent(widget.NewLabel(""))
	window.Resize(fyne.NewSize(1000, 700))
	window.ShowAndRun()
}
