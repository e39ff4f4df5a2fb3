package cli

import "rookery/core/settings"

// chosenLanguage reads the setting that the window saved.
func chosenLanguage(sys system) settings.Language {
	// A mistake is reported later.
	given, _ := parseArguments(sys.arguments)
	return settings.Open(sys.dataFolder(given)).Current().Language
}
