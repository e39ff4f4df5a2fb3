package desktop

import (
	"image"
	"strconv"
	"time"
)

const (
	// inputGap spans a few frames, so that each step meets what the last one drew.
	inputGap   = 50 * time.Millisecond
	dragSteps  = 6
	leftButton = "1"
)

// Move puts the pointer on a point of the window.
func (w *Window) Move(to image.Point) error { return w.input(w.moveTo(to)...) }

func (w *Window) moveTo(to image.Point) []string {
	return []string{"mousemove", "--window", w.id, "--", strconv.Itoa(to.X), strconv.Itoa(to.Y)}
}

// Press holds the left button down where the pointer is.
func (w *Window) Press() error {
	return w.input("mousedown", leftButton)
}

// Release lets the left button go where the pointer is.
func (w *Window) Release() error {
	return w.input("mouseup", leftButton)
}

// Click presses and releases the left button on a point.
func (w *Window) Click(at image.Point) error {
	if err := w.Move(at); err != nil {
		return err
	}
	return w.input("click", leftButton)
}

// ClickAll clicks points in turn. It starts one process for them all, so it is much quicker than Click.
func (w *Window) ClickAll(points ...image.Point) error {
	gap := strconv.FormatFloat(inputGap.Seconds(), 'f', -1, 64)
	var args []string
	for _, at := range points {
		args = append(append(args, w.moveTo(at)...), "sleep", gap, "mousedown", leftButton, "mouseup", leftButton)
	}
	return w.send(args...)
}

// Drag presses the left button, travels in several steps as a hand does, and releases.
func (w *Window) Drag(from, to image.Point) error {
	if err := w.Move(from); err != nil {
		return err
	}
	if err := w.Press(); err != nil {
		return err
	}
	for step := 1; step <= dragSteps; step++ {
		if err := w.Move(from.Add(to.Sub(from).Mul(step).Div(dragSteps))); err != nil {
			return err
		}
	}
	return w.Release()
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
