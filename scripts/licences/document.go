package main

import (
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Terms that no module carries. Go's are here because some systems' packages
// of Go leave them out of GOROOT.
var (
	//go:embed notices/go.txt
	goLicence string
	//go:embed notices/bundled.txt
	bundledNotice string
	//go:embed notices/apache-2.0.txt
	apacheLicence string
)

// section is one text, under the names of all that share it.
type section struct {
	names []string
	text  string
}

type sections []section

func (s *sections) add(name, text string) {
	text = tidy(text)
	if i := slices.IndexFunc(*s, func(other section) bool { return other.text == text }); i >= 0 {
		(*s)[i].names = append((*s)[i].names, name)
	} else {
		*s = append(*s, section{[]string{name}, text})
	}
}

func (s *sections) addFile(name, path string) error {
	text, err := os.ReadFile(path)
	if err == nil {
		s.add(name, string(text))
	}
	return err
}

// document names no versions, so that it changes only when the terms do.
func document(root string) (string, error) {
	var all sections
	if err := all.addFile("Rookery", filepath.Join(root, "LICENSE")); err != nil {
		return "", err
	}
	all.add("Go and its standard library", goLicence)
	all.add("SQLite, fonts and icons", bundledNotice)
	all.add("Material Design icons", apacheLicence)

	modules, err := linkedModules(root)
	if err != nil {
		return "", err
	}
	for _, m := range modules {
		files, err := m.licenceFiles()
		if err != nil {
			return "", err
		}
		for _, file := range files {
			name := m.path
			if strings.Contains(file, "/") {
				name += ": " + file
			}
			if err := all.addFile(name, filepath.Join(m.dir, file)); err != nil {
				return "", err
			}
		}
	}

	rule := strings.Repeat("-", 60) + "\n"
	var parts []string
	for _, s := range all {
		parts = append(parts, rule+strings.Join(s.names, "\n")+"\n"+rule+"\n"+s.text+"\n")
	}
	return strings.Join(parts, "\n"), nil
}

// tidy drops carriage returns, which Git would strip, and other trailing space.
func tidy(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
