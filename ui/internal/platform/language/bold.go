package language

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
)

// Fyne finds a bold Hangul face only if it takes the system for Korean. On
// Linux and the BSDs, this variable is where it looks first.
const preferenceVariable = "LANGUAGE"

// savedPreference is what the variable held before forceKoreanLocale, or nil.
var savedPreference *string

// forceKoreanLocale reports whether it changed the locale that Fyne sees.
func forceKoreanLocale() bool {
	before := lang.SystemLocale()
	if before.LanguageString() == "ko" || before.LanguageString() == "ko-KR" {
		return false
	}
	savedPreference = new(os.Getenv(preferenceVariable))
	return os.Setenv(preferenceVariable, "ko") == nil && lang.SystemLocale() != before
}

func restoreLocale() {
	if savedPreference != nil && os.Setenv(preferenceVariable, *savedPreference) == nil {
		savedPreference = nil
	}
}

// reloadFonts sets the theme again, the one thing that empties Fyne's font cache.
func reloadFonts() {
	if app := fyne.CurrentApp(); app != nil {
		app.Settings().SetTheme(app.Settings().Theme())
	}
}
