package uci

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// FindStockfish looks for an installed Stockfish, without running it.
func FindStockfish() (path string, found bool) {
	return findStockfishIn(append(filepath.SplitList(os.Getenv("PATH")), usualFolders(runtime.GOOS, os.Getenv)...))
}

// usualFolders are those that a program started from the desktop may not have on its PATH.
func usualFolders(goos string, getenv func(string) string) []string {
	if goos != "windows" {
		return []string{
			"/usr/games", "/usr/local/games", "/usr/bin", "/usr/local/bin", "/snap/bin",
			"/opt/homebrew/bin", "/opt/local/bin", "/home/linuxbrew/.linuxbrew/bin",
			filepath.Join(getenv("HOME"), ".local", "bin"),
		}
	}
	var folders []string
	for _, place := range [][2]string{
		{"ProgramFiles", ""}, {"ProgramFiles(x86)", ""}, {"LOCALAPPDATA", "Programs"},
		{"LOCALAPPDATA", "Microsoft/WinGet/Links"}, {"LOCALAPPDATA", "Microsoft/WinGet/Packages"},
		{"USERPROFILE", "scoop/apps/stockfish/current"}, {"ProgramData", "chocolatey/bin"},
	} {
		if root := getenv(place[0]); root != "" {
			folders = append(folders, withSubfolders(filepath.Join(root, place[1]), 2)...)
		}
	}
	return folders
}

// withSubfolders follows folders named after Stockfish, as its archive unpacks into them.
func withSubfolders(folder string, depth int) []string {
	folders := []string{folder}
	if depth > 0 {
		for _, path := range namedStockfish(folder) {
			folders = append(folders, withSubfolders(path, depth-1)...)
		}
	}
	return folders
}

func findStockfishIn(folders []string) (string, bool) {
	// Skip relative folders: a file in the working folder is not an installed program.
	folders = slices.DeleteFunc(folders, func(folder string) bool { return !filepath.IsAbs(folder) })
	for _, folder := range folders {
		if path, err := exec.LookPath(filepath.Join(folder, "stockfish")); err == nil {
			return path, true
		}
	}
	// The official builds have names such as stockfish-windows-x86-64-avx2.exe.
	for _, folder := range folders {
		for _, candidate := range namedStockfish(folder) {
			if path, err := exec.LookPath(candidate); err == nil && isProgramName(path) {
				return path, true
			}
		}
	}
	return "", false
}

// isProgramName is needed on Windows, where LookPath takes any file with an extension.
func isProgramName(path string) bool {
	return runtime.GOOS != "windows" || strings.EqualFold(filepath.Ext(path), ".exe")
}

func namedStockfish(folder string) []string {
	entries, _ := os.ReadDir(folder) // most of the folders do not exist
	var paths []string
	for _, entry := range entries {
		if strings.HasPrefix(strings.ToLower(entry.Name()), "stockfish") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
