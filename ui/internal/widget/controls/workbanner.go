package controls

import "rookery/ui/internal/theme"

// WorkBanner shows long work across the window, with a button that stops it.
type WorkBanner struct {
	Surface
	Progress *Progress
}

// NewWorkBanner returns a banner whose button has a label.
func NewWorkBanner(label string, stop func()) *WorkBanner {
	b := &WorkBanner{Progress: NewProgress()}
	b.extend(b, theme.AccentTint, Inset(10, 6, Row(theme.Margin, b.Progress, b.Progress, NewButton(label, stop))))
	return b
}
