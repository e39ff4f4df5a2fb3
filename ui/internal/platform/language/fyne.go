package language

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"rookery/ui/internal/text"
)

// translateFyne gives Fyne the catalogue's words for its dialogs and menus.
// Fyne always follows the system, so they go in under the system's locale.
func translateFyne() {
	words := text.Section("fyne.")
	if fyneIsTranslated(words) {
		return
	}
	data, err := json.Marshal(words)
	if err != nil {
		fyne.LogError("Encoding Fyne's translations", err)
		return
	}
	// English is where Fyne ends up with a locale that it cannot use.
	for _, name := range []string{"en", lang.SystemLocale().LanguageString()} {
		if err := lang.AddTranslationsForLocale(data, fyne.Locale(name)); err != nil {
			fyne.LogError("Translating Fyne's dialogs", err)
		}
	}
}

// fyneIsTranslated checks one string only, because Fyne logs each missing translation.
func fyneIsTranslated(words map[string]string) bool {
	const probe = "Cancel"
	return lang.L(probe) == words[probe]
}
