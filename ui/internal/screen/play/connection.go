package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/remote"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// connectionLine says in a few words whether a shared room is connected, and keeps the code at hand for watchers. Pressing that copies the invitation.
type connectionLine struct {
	parent               *Screen
	content              *fyne.Container
	facts, code          *controls.Text
	copy, newCode, leave *controls.Pressable
}

func newConnectionLine(parent *Screen) *connectionLine {
	l := &connectionLine{
		parent: parent, facts: controls.NewLine("", controls.Caption),
		code:    controls.NewText("", controls.Link),
		newCode: controls.NewLink(text.Get("remote.new-code"), parent.Remote.NewCode),
		leave:   controls.NewLink(text.Get("remote.leave"), parent.Remote.Disconnect),
	}
	l.copy = controls.NewPressable(controls.Inset(6, 4, l.code), parent.copyInvitation)
	l.content = controls.Row(0, l.facts, l.facts, l.copy, l.newCode, l.leave)
	return l
}

func (l *connectionLine) draw(wanted bool) {
	status, running := l.parent.Remote.Status(), l.parent.Room.Running()
	controls.SetVisible(l.content, wanted && status.Active())
	facts := []string{text.Get("remote.not-connected")}
	if status.Phase == remote.Connected && status.Role == store.Watcher {
		facts[0] = text.Get("remote.watching")
	} else if status.Phase == remote.Connected {
		facts[0] = text.Get("remote.connected")
	}
	if status.Watchers > 0 && status.Phase == remote.Connected && status.Role != store.Watcher {
		facts = append(facts, text.Format("remote.watchers", text.Args{"Count": text.Number(status.Watchers)}))
	}
	hosting := status.Code != "" && running
	if hosting && status.Locked() {
		facts = append(facts, text.Get("remote.code-locked"))
	}
	l.code.Set(text.Format("remote.code", text.Args{"Code": status.Code.Grouped()}))
	l.facts.Set(text.Join(facts...))
	controls.SetVisible(l.copy, hosting && !status.Locked())
	controls.SetVisible(l.newCode, hosting && (status.Locked() || status.Phase == remote.Waiting))
	controls.SetVisible(l.leave, !running) // While the game runs, End does that.
	controls.Arrange(l.content)
}

// invitationCard takes the place of the moves until someone has joined.
type invitationCard struct {
	parent  *Screen
	content fyne.CanvasObject
	column  *fyne.Container
	open    *fyne.Container
	code    *controls.Text
	newCode *controls.Button
}

func newInvitationCard(parent *Screen) *invitationCard {
	large := controls.Headline.Aligned(fyne.TextAlignCenter)
	large.Size = theme.CodeSize
	c := &invitationCard{parent: parent, code: controls.NewText("", large), newCode: controls.NewMainButton(text.Get("remote.new-code"), parent.Remote.NewCode)}
	c.open = controls.Column(theme.Gap, nil,
		controls.NewLine(text.Get("remote.read-code"), controls.Quiet.Aligned(fyne.TextAlignCenter)), c.code,
		controls.NewParagraph(text.Get("remote.how-to-join"), controls.Caption), controls.NewButton(text.Get("remote.copy"), parent.copyInvitation))
	c.column = controls.Column(theme.Gap, nil, c.open, c.newCode)
	c.content = container.NewVScroll(c.column)
	return c
}

func (c *invitationCard) draw(wanted bool) {
	status := c.parent.Remote.Status()
	controls.SetVisible(c.content, wanted)
	controls.SetVisible(c.open, !status.Locked())
	controls.SetVisible(c.newCode, status.Locked())
	c.code.Set(status.Code.Grouped())
	controls.Arrange(c.column)
}
