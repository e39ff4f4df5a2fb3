package chooser

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/adrg/xdg"

	"rookery/ui/internal/text"
)

// place is a folder that is always one click away.
type place struct {
	label, path string
	icon        fyne.Resource
}

func places() []place {
	found := []place{{text.Get("chooser.home"), xdg.Home, fynetheme.HomeIcon()}}
	for _, usual := range []place{
		{text.Get("chooser.desktop"), xdg.UserDirs.Desktop, fynetheme.DesktopIcon()},
		{text.Get("chooser.documents"), xdg.UserDirs.Documents, fynetheme.DocumentIcon()},
		{text.Get("chooser.downloads"), xdg.UserDirs.Download, fynetheme.DownloadIcon()},
	} {
		if usual.path != xdg.Home && isFolder(usual.path) {
			found = append(found, usual)
		}
	}
	return append(found, drives()...)
}
