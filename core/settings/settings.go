// Package settings remembers what the player chose, for both front ends.
package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"rookery/core/board"
)

const fileName = "settings.json"

// Palette names a pair of square colours.
type Palette string

// The board's colours.
const (
	Walnut       Palette = "walnut"
	Moss         Palette = "moss"
	Slate        Palette = "slate"
	HighContrast Palette = "high-contrast"
)

// Palettes lists the board colours in the order that they are offered.
func Palettes() []Palette { return []Palette{Walnut, Moss, Slate, HighContrast} }

// Settings is everything that is remembered between launches, games apart.
type Settings struct {
	Rules       board.Rules `json:"rules"`
	Palette     Palette     `json:"palette"`
	Coordinates bool        `json:"coordinates"`
}

// Defaults returns the settings of a first launch.
func Defaults() Settings {
	return Settings{Rules: board.KingCapture, Palette: Walnut, Coordinates: true}
}

// Load reads the settings in a data folder. A missing or damaged file gives the
// defaults, and so does each setting that the file leaves out.
func Load(folder string) Settings {
	loaded := Defaults()
	data, err := os.ReadFile(filepath.Join(folder, fileName))
	if err != nil || json.Unmarshal(data, &loaded) != nil {
		return Defaults()
	}
	return loaded
}

// Save replaces the settings file in one step, so a crash cannot leave half of it.
func (s Settings) Save(folder string) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err == nil {
		err = replaceFile(folder, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("saving settings: %w", err)
	}
	return nil
}

func replaceFile(folder string, data []byte) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(folder, fileName+".*")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), filepath.Join(folder, fileName))
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}
