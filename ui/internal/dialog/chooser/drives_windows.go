package chooser

import (
	fynetheme "fyne.io/fyne/v2/theme"
	"golang.org/x/sys/windows"
)

func drives() (found []place) {
	present, _ := windows.GetLogicalDrives() // A drive that is not listed can still be typed.
	for bit, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if present>>bit&1 != 0 {
			found = append(found, place{string(letter) + ":", string(letter) + `:\`, fynetheme.StorageIcon()})
		}
	}
	return found
}
