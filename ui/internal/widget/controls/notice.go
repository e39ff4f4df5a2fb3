package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// Message is something to tell the player, with what they can do about it.
type Message struct {
	Text    string
	Problem bool
	Actions []Action
	// Alternatives says that the actions are other ways than the one that the text asks for, so that none stands out.
	Alternatives bool
}

// Action is a button under a message. The first one stands out.
type Action struct {
	Label string
	Run   func()
}

// WithAction adds a button to a message. The zero Message stays as it is.
func (m Message) WithAction(label string, run func()) Message {
	if m.Text != "" {
		m.Actions = append(slices.Clip(m.Actions), Action{label, run})
	}
	return m
}

// Notice shows a Message in place, and takes no room while there is none.
type Notice struct {
	Surface
	message Message
	words   *Text
	buttons *fyne.Container
}

// NewNotice returns an empty, hidden notice.
func NewNotice() *Notice {
	n := &Notice{words: NewParagraph("", Body), buttons: container.NewGridWithRows(1)}
	n.extend(n, "", Inset(10, 8, Column(8, nil, n.words, n.buttons)))
	n.Hidden = true
	return n
}

// NewBanner returns a notice for the width of the window, with its buttons beside its words.
func NewBanner() *Notice {
	n := &Notice{words: NewParagraph("", Body), buttons: container.NewHBox()}
	n.extend(n, "", Inset(10, 6, Row(theme.Margin, n.words, n.words, n.buttons)))
	n.Hidden = true
	return n
}

// SetMessage replaces the message. The zero Message hides the notice.
func (n *Notice) SetMessage(message Message) {
	sameButtons := n.message.Alternatives == message.Alternatives &&
		slices.EqualFunc(n.message.Actions, message.Actions, func(a, b Action) bool { return a.Label == b.Label })
	n.message = message
	n.words.Set(message.Text)
	if !sameButtons {
		n.buttons.RemoveAll()
		for i, action := range message.Actions {
			button := NewButton(action.Label, func() { n.message.Actions[i].Run() })
			button.Set(action.Label, i == 0 && !message.Alternatives)
			n.buttons.Add(button)
		}
	}
	SetVisible(n.buttons, len(message.Actions) > 0)
	if message.Problem {
		n.SetFill(theme.ErrorTint)
	} else {
		n.SetFill(theme.AccentTint)
	}
	SetVisible(n, message.Text != "")
}

// Complaint is the message for an error, or no message for nil.
func Complaint(err error) Message {
	if err == nil {
		return Message{}
	}
	return Message{Text: text.Explain(err), Problem: true}
}
