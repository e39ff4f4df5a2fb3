package chooser

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
)

// entry is an ordinary file or a folder, or a link to one.
type entry struct {
	name string
	// folded is the name in lower case, to sort and search by.
	folded   string
	isFolder bool
	changed  time.Time
}

// readFolder lists folders first. It leaves out pipes, devices and broken links.
func readFolder(ctx context.Context, folder string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var folders, files []entry
	for _, one := range found {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		e := entry{name: one.Name(), folded: strings.ToLower(one.Name()), isFolder: true}
		if one.IsDir() {
			folders = append(folders, e)
			continue
		}
		switch info, err := os.Stat(filepath.Join(folder, one.Name())); { // It follows links, and junctions on Windows.
		case err != nil && one.Type().IsRegular(): // Choosing it will say what is wrong.
			e.isFolder = false
			files = append(files, e)
		case err != nil:
		case info.IsDir():
			folders = append(folders, e)
		case info.Mode().IsRegular():
			e.isFolder, e.changed = false, info.ModTime()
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

// firstFolder lists the folder in which the chooser begins: start if that can be read, and otherwise home.
func firstFolder(ctx context.Context, start string) (string, []entry, error) {
	if start != "" {
		if whole, err := filepath.Abs(start); err == nil {
			if entries, err := readFolder(ctx, whole); err == nil {
				return whole, entries, nil
			}
		}
	}
	entries, err := readFolder(ctx, xdg.Home)
	return xdg.Home, entries, err
}

// locate returns what was typed in a folder as a path. A name that really has quotes,
// a tilde or spaces around it is taken as it is.
func locate(folder, typed string) (path string, exists bool) {
	for _, path = range []string{join(folder, typed), Resolve(folder, typed)} {
		if _, err := os.Lstat(path); err == nil {
			return path, true
		}
	}
	return path, false
}
