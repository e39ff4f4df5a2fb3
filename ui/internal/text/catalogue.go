// Package text is the one catalogue of everything that Rookery says, and puts
// core's typed errors and values into words. It does not know Fyne.
package text

import (
	"io/fs"
	"strconv"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"rookery/assets"
)

// Key names a message in assets/translations.
type Key string

// Args fills a message's {{.Placeholders}}.
type Args map[string]string

var localizer = sync.OnceValue(func() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	files, err := fs.Glob(assets.Translations, "translations/en/*.json")
	must(err)
	for _, file := range files {
		data, err := assets.Translations.ReadFile(file)
		must(err)
		bundle.MustParseMessageFileBytes(data, "en.json")
	}
	return i18n.NewLocalizer(bundle)
})

// must is for the embedded files, which can only be wrong in a broken build.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// Get returns a message that has no placeholders.
func Get(key Key) string { return Format(key, nil) }

// Format returns a message with its placeholders filled in.
func Format(key Key, args Args) string {
	return localize(&i18n.LocalizeConfig{MessageID: string(key), TemplateData: args})
}

// Count returns a message with {{.Count}} in it, in the form that suits the number.
func Count(key Key, n int) string {
	return localize(&i18n.LocalizeConfig{MessageID: string(key), PluralCount: n, TemplateData: Args{"Count": strconv.Itoa(n)}})
}

func localize(request *i18n.LocalizeConfig) string {
	message, err := localizer().Localize(request)
	if err != nil && message == "" {
		return request.MessageID
	}
	return message
}
