package chooser

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/adrg/xdg"
)

// Resolve returns the path that was typed or pasted in a folder. It takes what file
// managers, browsers and terminals copy, and looks at no file.
func Resolve(folder, typed string) string {
	path := plain(typed)
	if rest, found := belowHome(path); found {
		return filepath.Join(xdg.Home, rest)
	}
	return join(folder, path)
}

// IsPath tells a path from a name, or part of one.
func IsPath(typed string) bool {
	path := plain(typed)
	_, fromHome := belowHome(path)
	return fromHome || path == ".." || strings.ContainsAny(path, `/\`)
}

func join(folder, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, path)
}

func belowHome(path string) (rest string, found bool) {
	for _, home := range []string{"~", "$HOME", "%USERPROFILE%"} {
		if rest, found := strings.CutPrefix(path, home); found && (rest == "" || os.IsPathSeparator(rest[0])) {
			return rest, true
		}
	}
	return "", false
}

// shellEscape is how a terminal writes a space or a bracket in a path.
var shellEscape = regexp.MustCompile(`\\([ '"()\[\]&,;!$#])`)

// plain removes what surrounds or encodes a path.
func plain(typed string) string {
	path, quoted := unquote(strings.TrimSpace(typed))
	switch scheme, _, _ := strings.Cut(path, ":/"); {
	case strings.EqualFold(scheme, "file") && scheme != path:
		return pathOfURL(path[len("file:"):])
	case quoted || runtime.GOOS == "windows":
		return path
	default:
		return shellEscape.ReplaceAllString(path, "$1")
	}
}

func unquote(path string) (inner string, quoted bool) {
	for _, marks := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		if rest, opened := strings.CutPrefix(path, marks[0]); opened {
			if inner, closed := strings.CutSuffix(rest, marks[1]); closed {
				return inner, true
			}
		}
	}
	return path, false
}

// pathOfURL takes what follows "file:". It is not parsed as a URL, since one that
// was typed has #, ? and % as they are in the file's name.
func pathOfURL(address string) string {
	if decoded, err := url.PathUnescape(address); err == nil {
		address = decoded
	}
	for _, thisMachine := range []string{"///", "//localhost/"} {
		if rest, found := strings.CutPrefix(address, thisMachine); found {
			address = "/" + rest
		}
	}
	if filepath.VolumeName(address[1:]) != "" { // as in /C:/Users
		address = address[1:]
	}
	return filepath.FromSlash(address)
}
