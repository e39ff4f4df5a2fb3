package text

import (
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jeandeaual/go-locale"

	"rookery/core/settings"
)

var (
	english = sync.OnceValue(func() *Catalogue { return load(settings.English) })
	korean  = sync.OnceValue(func() *Catalogue { return load(settings.Korean) })

	useKorean   atomic.Bool
	hangulCheck atomic.Pointer[func() bool]
)

// English returns the English catalogue, whichever is in use.
func English() *Catalogue { return english() }

// Current returns the catalogue in use. It is English until SetLanguage is called.
func Current() *Catalogue {
	if useKorean.Load() {
		return korean()
	}
	return english()
}

// SetLanguage switches the catalogue for the whole program.
func SetLanguage(choice settings.Language) { useKorean.Store(Resolve(choice) == settings.Korean) }

// Resolve returns the language that a choice stands for on this system.
func Resolve(choice settings.Language) settings.Language {
	if choice != settings.SystemLanguage {
		return choice
	}
	// Scripts set this to get English, and go-locale overlooks it on Windows and macOS.
	if name := languageOf(os.Getenv("LC_ALL")); name == "c" || name == "posix" {
		return settings.English
	}
	preferred, _ := locale.GetLocales() // A system that will not say gets English.
	return firstSupported(preferred)
}

func firstSupported(locales []string) settings.Language {
	for _, name := range locales {
		if lang := settings.Language(languageOf(name)); lang == settings.English || lang == settings.Korean {
			return lang
		}
	}
	return settings.English
}

// languageOf returns the "ko" of "ko_KR.UTF-8" or "ko-KR".
func languageOf(localeName string) string {
	if end := strings.IndexAny(localeName, "-_.@"); end >= 0 {
		localeName = localeName[:end]
	}
	return strings.ToLower(localeName)
}

// SetHangulCheck tells Language how to find out whether Hangul can be drawn.
func SetHangulCheck(canDraw func() bool) { hangulCheck.Store(&canDraw) }

// Language names a choice of language, in that language too if it can be drawn.
func Language(choice settings.Language) string {
	if canDraw := hangulCheck.Load(); choice == settings.Korean && canDraw != nil && !(*canDraw)() {
		return Get("language.ko-without-font")
	}
	return Get("language." + Key(choice))
}
