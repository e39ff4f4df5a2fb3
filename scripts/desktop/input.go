package desktop

import (
	"image"
	"strconv"
	"time"
)

// Button is a mouse button, numbered as X does.
type Button int

// The mouse's buttons. A click of a wheel button is one notch.
const (
	Left Button = iota + 1
	Middle
	Right
	WheelUp
	WheelDown
)

const (
	// inputGap spans a few frames, so that each step meets what the last one drew.
	inputGap  = 50 * time.Millisecond
	dragSteps = 6
)

// Move puts the pointer on a point of the window.
func (w *Window) Move(to image.Point) error { return w.input(w.moveTo(to)...) }

func (w *Window) moveTo(to image.Point) []string {
	return []string{"mousemove", "--window", w.id, "--", strconv.Itoa(to.X), strconv.Itoa(to.Y)}
}

// Press holds a button down where the pointer is.
func (w *Window) Press(button Button) error {
	return w.input("mousedown", strconv.Itoa(int(button)))
}

// Release lets a button go where the pointer is.
func (w *Window) Release(button Button) error {
	return w.input("mouseup", strconv.Itoa(int(button)))
}

// Click presses and releases a button on a point.
func (w *Window) Click(button Button, at image.Point) error {
	if err := w.Move(at); err != nil {
		return err
	}
	return w.input("click", strconv.Itoa(int(button)))
}

// ClickAll left-clicks points in turn. It starts one process for them all, so it is much quicker than Click.
func (w *Window) ClickAll(points ...image.Point) error {
	gap := strconv.FormatFloat(inputGap.Seconds(), 'f', -1, 64)
	var args []string
	for _, at := range points {
		args = append(append(args, w.moveTo(at)...), "sleep", gap, "mousedown", "1", "mouseup", "1")
	}
	return w.send(args...)
}

// Drag presses a button, travels in several steps as a hand does, and releases.
func (w *Window) Drag(button Button, from, to image.Point) error {
	if err := w.Move(from); err != nil {
		return err
	}
	if err := w.Press(button); err != nil {
		return err
	}
	for step := 1; step <= dragSteps; step++ {
		if err := w.Move(from.Add(to.Sub(from).Mul(step).Div(dragSteps))); err != nil {
			return err
		}
	}
	return w.Release(button)
}

// Key presses keys in turn, named as X does: "Return", "Escape", "ctrl+z".
// Like Type, it reaches whichever window has the focus.
func (w *Window) Key(keys ...string) error {
	return w.input(append([]string{"key", "--"}, keys...)...)
}

// Type types text.
func (w *Window) Type(text string) error {
	return w.input("type", "--", text)
}

func (w *Window) input(args ...string) error {
	defer time.Sleep(inputGap)
	return w.send(args...)
}
