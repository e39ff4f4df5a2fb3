package fetch

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/online"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// askForToken never shows a stored token.
func askForToken(window fyne.Window, client *online.Client) {
	const width = 420
	stored, hint := client.HasToken(), text.Get("fetch.token-hint")
	if stored {
		hint = text.Get("fetch.token-replace")
	}
	field, notice := controls.NewField(hint, func() {}), controls.NewNotice()
	field.Password = true
	dialog := controls.NewDialog(window, text.Get("fetch.token-title"), width, controls.Column(theme.Margin, nil,
		controls.NewParagraph(text.Get("fetch.token-help"), controls.Quiet), field, notice))
	store := func(token string) {
		if err := client.SetToken(token); err != nil {
			notice.SetMessage(controls.Message{Text: text.FetchFailure(err), Problem: true})
			dialog.Fit()
		} else {
			dialog.Close()
		}
	}
	save := func() {
		if strings.TrimSpace(field.Text) == "" {
			dialog.Close()
		} else {
			store(field.Text)
		}
	}
	field.OnSubmitted = func(string) { save() }
	if stored {
		dialog.AddButton(text.Get("fetch.token-remove"), widget.MediumImportance, func() { store("") })
	}
	dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, dialog.Close)
	dialog.AddButton(text.Get("export.save"), widget.HighImportance, save)
	dialog.Show(field)
}
