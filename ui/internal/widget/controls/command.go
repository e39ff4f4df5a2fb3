package controls

// Command is something that the player can do, at times. The zero Command is never possible.
type Command struct {
	Possible func() bool
	Do       func()
}

// Enabled reports whether the command is possible now.
func (c Command) Enabled() bool { return c.Possible != nil && c.Possible() }

// Run does the command if it is possible. Fyne fires the shortcut of a disabled
// menu item, so being greyed out is not enough.
func (c Command) Run() {
	if c.Enabled() {
		c.Do()
	}
}

// Always returns a command that is always possible.
func Always(do func()) Command { return Command{Possible: func() bool { return true }, Do: do} }
