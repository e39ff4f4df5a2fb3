//go:build !windows

package chooser

import (
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/text"
)

func drives() []place { return []place{{text.Get("chooser.computer"), "/", fynetheme.ComputerIcon()}} }
