// Package text is the one catalogue of everything that Rookery says, and puts
// core's typed errors and values into words. It does not know Fyne.
package text

import (
	"io/fs"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"rookery/assets"
	"rookery/core/settings"
)

// Key names a message in assets/translations.
type Key string

// Args fills a message's {{.Placeholders}}.
type Args map[string]string

// Catalogue is the messages of one language. Any goroutine may read it.
type Catalogue struct {
	localizer *i18n.Localizer
	keys      []Key
}

func load(lang settings.Language) *Catalogue {
	name := string(lang)
	bundle := i18n.NewBundle(language.Make(name))
	c := &Catalogue{localizer: i18n.NewLocalizer(bundle)}
	files, err := fs.Glob(assets.Translations, "translations/"+name+"/*.json")
	must(err)
	for _, file := range files {
		data, err := assets.Translations.ReadFile(file)
		must(err)
		parsed, err := bundle.ParseMessageFileBytes(data, name+".json")
		must(err)
		for _, message := range parsed.Messages {
			c.keys = append(c.keys, Key(message.ID))
		}
	}
	return c
}

// must is for the embedded files, which can only be wrong in a broken build.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// Get returns a message that has no placeholders.
func Get(key Key) string { return Current().Get(key) }

// Format returns a message with its placeholders filled in.
func Format(key Key, args Args) string { return Current().Format(key, args) }

// Count returns a message with {{.Count}} in it, in the form that suits the number.
func Count(key Key, n int) string {
	return Current().localize(&i18n.LocalizeConfig{
		MessageID: string(key), PluralCount: n, TemplateData: nouns(Args{"Count": Number(n)}),
	})
}

// Section returns the messages whose keys start with a prefix, by the rest of the key.
func Section(prefix string) map[string]string {
	c, section := Current(), map[string]string{}
	for _, key := range c.keys {
		if name, found := strings.CutPrefix(string(key), prefix); found {
			section[name] = c.Get(key)
		}
	}
	return section
}

// Get returns a message that has no placeholders.
func (c *Catalogue) Get(key Key) string { return c.Format(key, nil) }

// Format returns a message with its placeholders filled in.
func (c *Catalogue) Format(key Key, args Args) string {
	return c.localize(&i18n.LocalizeConfig{MessageID: string(key), TemplateData: nouns(args)})
}

func (c *Catalogue) localize(request *i18n.LocalizeConfig) string {
	message, err := c.localizer.Localize(request)
	switch {
	case err == nil || message != "":
		return message
	case c != English():
		return English().localize(request)
	default:
		return request.MessageID
	}
}
