package chooser

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
)

// entry is an ordinary file or a folder, or a link to one.
type entry struct {
	name string
	// folded is the name in lower case, to sort and search by.
	folded   string
	isFolder bool
}

// readFolder lists folders first. It leaves out pipes, devices and broken links.
func readFolder(folder string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var folders, files []entry
	for _, one := range found {
		kind := one.Type()
		if kind&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // The second is a junction on Windows.
			target, err := os.Stat(filepath.Join(folder, one.Name()))
			if err != nil {
				continue
			}
			kind = target.Mode()
		}
		switch e := (entry{one.Name(), strings.ToLower(one.Name()), kind.IsDir()}); {
		case kind.IsDir():
			folders = append(folders, e)
		case kind.IsRegular():
			files = append(files, e)
		}
	}
	byName := func(a, b entry) int { return cmp.Compare(a.folded, b.folded) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return append(folders, files...), nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isPath tells a path from part of a name.
func isPath(typed string) bool {
	return typed == "~" || typed == ".." || strings.ContainsAny(typed, `/\`)
}

// resolve makes an absolute path of what was typed in a folder.
func resolve(folder, typed string) string {
	switch rest, fromHome := strings.CutPrefix(typed, "~"); {
	case fromHome && (rest == "" || os.IsPathSeparator(rest[0])):
		return filepath.Join(xdg.Home, rest)
	case filepath.IsAbs(typed):
		return filepath.Clean(typed)
	default:
		return filepath.Join(folder, typed)
	}
}
