package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// Prompt is a dialog that asks for one line of text. It stays open until it is closed.
type Prompt struct {
	*Dialog
	field  *Field
	notice *Notice
}

// NewPrompt puts a field under what it is for. Buttons that are added before Ask come first.
func NewPrompt(window fyne.Window, title string, about fyne.CanvasObject, field *Field) *Prompt {
	const width = 420
	notice := NewNotice()
	return &Prompt{NewDialog(window, title, width, Column(theme.Gap, nil, about, field, notice)), field, notice}
}

// Ask opens the prompt, and returns the button that submits it as Enter does.
func (p *Prompt) Ask(label string, submit func()) *Button {
	p.field.OnSubmitted = func(string) { submit() }
	p.AddButton(text.Get("action.cancel"), widget.MediumImportance, p.Close)
	accept := p.AddButton(label, widget.HighImportance, submit)
	p.Show(p.field)
	return accept
}

// Refuse says why the answer was not taken.
func (p *Prompt) Refuse(why string) {
	p.notice.SetMessage(Message{Text: why, Problem: true})
	p.Fit()
}
