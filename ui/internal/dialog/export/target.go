package export

import (
	"os"
	"path/filepath"

	"rookery/ui/internal/text"
)

// irreplaceable says why what is at a path must not be replaced, or is empty if it may be.
func irreplaceable(path, dataFolder string) text.Key {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "export.not-a-file"
	}
	if within(filepath.Dir(path), dataFolder) {
		return "export.data-folder"
	}
	return ""
}

// within compares folders and not their paths, which links and letter case can disguise.
func within(folder, outer string) bool {
	wanted, err := os.Stat(outer)
	if err != nil {
		return false
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	for below := ""; folder != below; below, folder = folder, filepath.Dir(folder) {
		if info, err := os.Stat(folder); err == nil && os.SameFile(info, wanted) {
			return true
		}
	}
	return false
}
