package controls

// Command is something that the player can do, at times.
type Command struct {
	Possible func() bool
	Do       func()
}

// Run does the command if it is possible. Fyne fires the shortcut of a disabled
// menu item, so being greyed out is not enough.
func (c Command) Run() {
	if c.Possible() {
		c.Do()
	}
}

// Always returns a command that is always possible.
func Always(do func()) Command { return Command{Possible: func() bool { return true }, Do: do} }
