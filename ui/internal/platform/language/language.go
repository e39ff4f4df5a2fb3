// Package language decides which language the window speaks.
package language

import (
	"runtime"

	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// Apply switches the catalogue and Fyne's own dialogs to a language. If that
// cannot be done it stays in English and returns a sentence that says why.
func Apply(choice settings.Language) (note string) { return apply(choice, hasHangulFont) }

func apply(choice settings.Language, canDrawHangul func() bool) (note string) {
	text.SetHangulCheck(canDrawHangul)
	restoreSystem()
	spoken := text.Resolve(choice)
	if spoken == settings.Korean && !canDrawHangul() {
		spoken, note = settings.English, noFontNote(runtime.GOOS)
	}
	korean := spoken == settings.Korean
	newLines := theme.SetTallLines(korean && hangulIsTall())
	newFaces := korean && claimKoreanSystem()
	if newFaces || newLines {
		reloadFonts()
	}
	text.Speak(spoken)
	translateFyne()
	return note
}

func noFontNote(goos string) string {
	if goos == "windows" || goos == "darwin" {
		return text.English().Get("language.no-font")
	}
	return text.English().Get("language.no-font-unix")
}
