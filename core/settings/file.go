package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"

	"rookery/core/internal/jsonfile"
)

const fileName = "settings.json"

// File is the settings of one data folder. It belongs to one goroutine.
type File struct {
	folder  string
	current Settings
	// saved is current as it was when last read or written.
	saved Settings
	added engineList
	// removed names the engines that were removed here, which another process may have saved again.
	removed  []string
	onChange func(before Settings)
}

// Open reads the settings in a data folder. Each one that is missing or cannot be read has its default.
func Open(folder string) *File {
	f := &File{folder: folder, current: readSettings(folder), added: readEngines(folder), onChange: func(Settings) {}}
	f.saved = f.current
	return f
}

func readSettings(folder string) Settings {
	read := Defaults()
	var values map[string]json.RawMessage
	if readJSON(folder, fileName, &values) != nil {
		return read
	}
	for name, value := range values {
		tried := read
		one, err := json.Marshal(map[string]json.RawMessage{name: value})
		if err == nil && json.Unmarshal(one, &tried) == nil && tried.valid() {
			read = tried
		}
	}
	return read
}

// Folder returns the data folder.
func (f *File) Folder() string { return f.folder }

// Current returns the settings in force.
func (f *File) Current() Settings { return f.current }

// OnChange sets the function that is called after every change.
func (f *File) OnChange(report func(before Settings)) { f.onChange = report }

// Update changes the settings and saves them. They are in force even if saving fails.
func (f *File) Update(edit func(*Settings)) error {
	before := f.current
	edit(&f.current)
	if f.current == before {
		return nil
	}
	f.onChange(before)
	if err := writeJSON(f.folder, fileName, f.changesOver(readSettings(f.folder))); err != nil {
		return fmt.Errorf("saving settings: %w", err)
	}
	f.saved = f.current
	return nil
}

// changesOver applies the settings changed here to the stored
// ones, so that another process's changes are kept.
func (f *File) changesOver(stored Settings) *Settings {
	merged := f.current
	ours, saved, theirs := reflect.ValueOf(&merged).Elem(), reflect.ValueOf(f.saved), reflect.ValueOf(stored)
	for i := range ours.NumField() {
		if stored != Defaults() && ours.Field(i).Equal(saved.Field(i)) {
			ours.Field(i).Set(theirs.Field(i))
		}
	}
	return &merged
}

func readJSON[T Settings | engineList | map[string]json.RawMessage](folder, name string, into *T) error {
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		return err
	}
	return jsonfile.Decode(data, into)
}

// writeJSON keeps a file that cannot be read, perhaps after a slip in editing it, under another name.
func writeJSON[T Settings | engineList](folder, name string, content *T) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	path := filepath.Join(folder, name)
	if err := readJSON(folder, name, new(T)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		if err := jsonfile.SetAside(path); err != nil {
			return err
		}
	}
	return jsonfile.Write(path, content)
}
