package ui

import (
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/settings"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/theme"
)

// afterFirstFrames is when the window has surely been drawn.
const afterFirstFrames = 300 * time.Millisecond

// warmUp loads the fonts and the graphics driver side by side. They are the two
// slowest parts of starting, and Fyne would do one after the other.
func warmUp(program fyne.App, chosen settings.Settings) {
	// Which fonts are loaded depends on these two.
	program.Settings().SetTheme(theme.For(chosen.Appearance))
	language.Apply(chosen.Language)

	var fonts sync.WaitGroup
	defer fonts.Wait()
	fonts.Go(func() {
		const anySize = 14
		fyne.MeasureText("Rookery", anySize, fyne.TextStyle{})
		fyne.MeasureText("Rookery", anySize, fyne.TextStyle{Bold: true})
	})
	loadGraphicsDriver()
}

// deferCollection holds the collector back until the window has been drawn, and
// then hands back what parsing the fonts left behind.
func deferCollection() (started func()) {
	usual := debug.SetGCPercent(-1)
	return func() {
		debug.SetGCPercent(usual)
		time.AfterFunc(afterFirstFrames, debug.FreeOSMemory)
	}
}
