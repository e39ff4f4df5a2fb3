package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
)

// Pressable makes any content a button. It acts on the press, because Fyne
// drops a tap inside a scroll container if the mouse moves a little.
type Pressable struct {
	Surface
	OnPressed func()
	// SkipTab leaves the control out of the Tab order, for when other keys already reach it.
	SkipTab bool

	selected, framed, hovered, focused, disabled bool
}

// NewPressable returns content that calls pressed on a click, Space or Enter.
func NewPressable(content fyne.CanvasObject, pressed func()) *Pressable {
	p := &Pressable{}
	p.Extend(p, content, pressed)
	return p
}

// Extend sets up a Pressable that is embedded in another widget.
func (p *Pressable) Extend(outer fyne.Widget, content fyne.CanvasObject, pressed func()) {
	p.OnPressed = pressed
	p.extend(outer, "", content)
}

// SetCurrent is SetSelected with a frame, so that it is not told by colour alone.
func (p *Pressable) SetCurrent(current bool) {
	p.framed = current
	p.SetSelected(current)
}

// SetSelected marks the control as the one chosen.
func (p *Pressable) SetSelected(selected bool) { p.set(&p.selected, selected) }

// Press acts as a click does.
func (p *Pressable) Press() {
	if !p.disabled {
		p.OnPressed()
	}
}

func (p *Pressable) set(flag *bool, value bool) {
	*flag = value
	p.setOutlined(p.focused || p.framed)
	switch {
	case p.selected:
		p.SetFill(theme.AccentTint)
	case p.hovered && !p.disabled:
		p.SetFill(fynetheme.ColorNameHover)
	default:
		p.SetFill("")
	}
}

// Enable implements fyne.Disableable.
func (p *Pressable) Enable() { p.set(&p.disabled, false) }

// Disable implements fyne.Disableable.
func (p *Pressable) Disable() { p.set(&p.disabled, true) }

// Disabled implements fyne.Disableable, which is how Fyne decides where Tab stops.
func (p *Pressable) Disabled() bool { return p.disabled || p.SkipTab }

// MouseDown implements desktop.Mouseable.
func (p *Pressable) MouseDown(event *desktop.MouseEvent) {
	if event.Button != desktop.MouseButtonPrimary {
		return
	}
	// Fyne does not move the focus when a focusable widget is clicked.
	Canvas().Unfocus()
	p.Press()
}

// MouseUp implements desktop.Mouseable.
func (*Pressable) MouseUp(*desktop.MouseEvent) {}

// MouseIn implements desktop.Hoverable.
func (p *Pressable) MouseIn(*desktop.MouseEvent) { p.set(&p.hovered, true) }

// MouseMoved implements desktop.Hoverable.
func (*Pressable) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (p *Pressable) MouseOut() { p.set(&p.hovered, false) }

// FocusGained implements fyne.Focusable.
func (p *Pressable) FocusGained() { p.set(&p.focused, true) }

// FocusLost implements fyne.Focusable.
func (p *Pressable) FocusLost() { p.set(&p.focused, false) }

// TypedRune implements fyne.Focusable.
func (p *Pressable) TypedRune(r rune) { passRune(r) }

// TypedKey implements fyne.Focusable.
func (p *Pressable) TypedKey(event *fyne.KeyEvent) {
	if activates(event) {
		p.Press()
		return
	}
	passKey(event)
}

// NewLink returns a slim text button, for where a Button is too large.
func NewLink(label string, pressed func()) *Pressable {
	return NewPressable(Inset(6, 4, NewText(label, Link)), pressed)
}
