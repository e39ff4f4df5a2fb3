package fetch

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/online"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// askForToken never shows a stored token.
func askForToken(window fyne.Window, client *online.Client) {
	stored, hint := client.HasToken(), text.Get("fetch.token-hint")
	if stored {
		hint = text.Get("fetch.token-replace")
	}
	field := controls.NewField(hint, func() {})
	field.Password = true
	prompt := controls.NewPrompt(window, text.Get("fetch.token-title"), controls.NewParagraph(text.Get("fetch.token-help"), controls.Quiet), field)
	store := func(token string) {
		if err := client.SetToken(token); err != nil {
			prompt.Refuse(text.FetchFailure(err))
		} else {
			prompt.Close()
		}
	}
	if stored {
		prompt.AddButton(text.Get("fetch.token-remove"), widget.MediumImportance, func() { store("") })
	}
	prompt.Ask(text.Get("action.save"), func() {
		if strings.TrimSpace(field.Text) == "" {
			prompt.Close()
		} else {
			store(field.Text)
		}
	})
}
