package export

import (
	"os"
	"path/filepath"
	"strings"

	"rookery/ui/internal/dialog/chooser"
)

// resolveFields rewrites what was typed or pasted as a plain folder and a plain name.
// A path in the name's field decides the folder, and leaves no name if it is a folder itself.
func (f *form) resolveFields() {
	folder, name := f.folder.Text, f.name.Text
	if info, err := os.Stat(folder); strings.TrimSpace(folder) != "" && (err != nil || !info.IsDir()) {
		folder = chooser.Resolve("", folder)
	}
	if strings.TrimSpace(name) != "" {
		path := chooser.Resolve(folder, name)
		info, err := os.Stat(path)
		switch isPath := chooser.IsPath(name); {
		case isPath && err == nil && info.IsDir(), strings.HasSuffix(strings.TrimSpace(name), "/"), path == filepath.Clean(folder):
			folder, name = path, ""
		case isPath:
			folder, name = filepath.Dir(path), filepath.Base(path)
		default:
			name = filepath.Base(path)
		}
	}
	f.folder.Fill(folder)
	f.name.Fill(name)
}
