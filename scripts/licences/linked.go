package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var platforms = []struct{ os, arch string }{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"darwin", "amd64"}, {"darwin", "arm64"},
}

// bundledFolders hold C sources and fonts, which are no Go packages.
var bundledFolders = map[string]string{
	"fyne.io/fyne/v2":                 "theme/font",
	"github.com/go-gl/glfw/v3.3/glfw": "glfw",
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|notice)([-_][^.]*)?(\.txt|\.md)?$`)

// module is a dependency, with the folders inside it that the program draws on.
type module struct {
	path, dir string
	folders   map[string]bool
}

// linkedModules returns, in order of path, the modules linked on any platform.
func linkedModules(root string) ([]module, error) {
	modules := map[string]module{}
	for _, platform := range platforms {
		packages, err := linkedPackages(root, platform.os, platform.arch)
		if err != nil {
			return nil, err
		}
		for _, p := range packages {
			m, known := modules[p.Module.Path]
			if !known {
				m = module{path: p.Module.Path, dir: p.Module.Dir, folders: map[string]bool{".": true}}
				if folder, ok := bundledFolders[m.path]; ok {
					m.folders[folder] = true
				}
				modules[m.path] = m
			}
			// A licence covers the folders below it too.
			for dir := p.Dir; len(dir) > len(m.dir); dir = filepath.Dir(dir) {
				m.folders[filepath.ToSlash(dir[len(m.dir)+1:])] = true
			}
		}
	}
	return slices.SortedFunc(maps.Values(modules), func(a, b module) int { return strings.Compare(a.path, b.path) }), nil
}

type listedPackage struct {
	Dir    string
	Module *struct {
		Path, Dir string
		Main      bool
	}
}

// linkedPackages leaves out Rookery's own packages and the standard library.
func linkedPackages(root, goos, goarch string) ([]listedPackage, error) {
	var stderr bytes.Buffer
	list := exec.Command("go", "list", "-deps", "-json=Dir,Module", ".")
	list.Dir, list.Stderr = root, &stderr
	list.Env = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+goos, "GOARCH="+goarch)
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list for %s/%s: %w\n%s", goos, goarch, err, &stderr)
	}
	var packages []listedPackage
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module != nil && !p.Module.Main {
			packages = append(packages, p)
		}
	}
	return packages, nil
}

// licenceFiles returns paths with slashes, relative to the module.
func (m module) licenceFiles() ([]string, error) {
	var files []string
	for _, folder := range slices.Sorted(maps.Keys(m.folders)) {
		entries, err := os.ReadDir(filepath.Join(m.dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				files = append(files, filepath.ToSlash(filepath.Join(folder, entry.Name())))
			}
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file", m.path)
	}
	return files, nil
}
