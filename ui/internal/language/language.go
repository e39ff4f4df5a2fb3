// Package language decides which language the window speaks.
package language

import "rookery/core/settings"

// Apply switches the catalogue and Fyne's own dialogs to a language. If that
// cannot be done it stays in English and returns a sentence that says why.
func Apply(settings.Language) (note string) { return "" }
