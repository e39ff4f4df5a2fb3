package core_test

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

type listedPackage struct {
	ImportPath    string
	Imports, Deps []string
}

func listPackages(t *testing.T) []listedPackage {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "go", "list", "-e", "-json=ImportPath,Imports,Deps", "../...").Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	var packages []listedPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var listed listedPackage
		if err := decoder.Decode(&listed); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, listed)
	}
	if !slices.ContainsFunc(packages, func(p listedPackage) bool { return slices.Contains(p.Deps, "rookery/core/board") }) {
		t.Fatalf("go list shows nothing that depends on the board:\n%s", output)
	}
	return packages
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

func TestImportBoundaries(t *testing.T) {
	const fyne, fyneSupport, ui = "fyne.io", "github.com/fyne-io", "rookery/ui/internal/"
	forbidden := map[string][]string{
		"rookery/core":   {fyne, fyneSupport, "rookery/ui"},
		"rookery/ui/cli": {fyne, fyneSupport},
		ui + "text":      {fyne, fyneSupport},
		ui + "app":       {fyne, fyneSupport, ui + "platform"},
		ui + "widget":    {ui + "dialog", ui + "screen"},
		ui + "dialog":    {ui + "screen"},
		ui + "platform":  {ui + "widget", ui + "dialog", ui + "screen"},
		// The audit checks the explainer, so it may share none of its logic.
		"rookery/core/cmd/audit": {"rookery/core/explain", "rookery/core/review", "rookery/core/internal/tactics", "rookery/core/internal/strategy"},
	}
	storeMayImport := []string{"rookery/core/board", "rookery/core/record", "rookery/core/clock", "rookery/core/internal/checksum", "rookery/core/store"}

	for _, p := range listPackages(t) {
		for root, banned := range forbidden {
			for _, dependency := range p.Deps {
				if within(p.ImportPath, root) && within(dependency, banned...) {
					t.Errorf("%s depends on %s", p.ImportPath, dependency)
				}
			}
		}
		for _, imported := range p.Imports {
			// Screens reach each other by routes, and the window lists them.
			if strings.HasPrefix(imported, ui+"screen/") && p.ImportPath != "rookery/ui" {
				t.Errorf("%s imports %s", p.ImportPath, imported)
			}
			if within(p.ImportPath, "rookery/core/store") && within(imported, "rookery") && !within(imported, storeMayImport...) {
				t.Errorf("%s imports %s", p.ImportPath, imported)
			}
		}
	}
}
