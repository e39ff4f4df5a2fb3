// Rookery is a chess program with a window, a console and a UCI mode.
package main

import (
	_ "embed"
	"errors"
	"os"

	"github.com/BurntSushi/toml"

	"rookery/ui"
	"rookery/ui/cli"
)

// A plain go build leaves FyneApp.toml behind, so the binary carries its own copy.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	var app struct {
		Details struct{ Name, ID, Version string }
	}
	if _, err := toml.Decode(manifest, &app); err != nil {
		panic(err) // only a broken build can get here
	}
	details := app.Details
	code := cli.Main(cli.Program{
		Name:    details.Name,
		Version: details.Version,
		OpenWindow: func(dataFolder, crashLog string, files []string) error {
			err := ui.Run(ui.Config{
				Name: details.Name, ID: details.ID, Version: details.Version,
				DataFolder: dataFolder, CrashLog: crashLog, Files: files,
			})
			if worded, ok := errors.AsType[*ui.Error](err); ok {
				return cli.Worded(worded)
			}
			return err
		},
	})
	ui.ShowAlert()
	os.Exit(int(code))
}
