// Package language sets the window's language.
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
	restoreLocale()
	resolved := text.Resolve(choice)
	if resolved == settings.Korean && !canDrawHangul() {
		resolved, note = settings.English, noFontNote(runtime.GOOS)
	}
	korean := resolved == settings.Korean
	newLines := theme.SetTallLines(korean && hangulIsTall())
	newFaces := korean && forceKoreanLocale()
	if newFaces || newLines {
		reloadFonts()
	}
	text.SetLanguage(resolved)
	translateFyne()
	return note
}

func noFontNote(goos string) string {
	if goos == "windows" || goos == "darwin" {
		return text.English().Get("language.no-font")
	}
	return text.English().Get("language.no-font-unix")
}
