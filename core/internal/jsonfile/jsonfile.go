// Package jsonfile handles the small JSON files of a data folder, which a person may edit.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"os"
	"time"

	"github.com/natefinch/atomic"
)

// Decode is json.Unmarshal, but allows the byte order mark that Windows editors add.
func Decode[T any](data []byte, into *T) error {
	return json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), into)
}

// Write replaces a file in one step, so a crash cannot leave half of it. A new one is readable by this user alone.
func Write[T any](path string, content T) error {
	data, err := json.MarshalIndent(content, "", "  ")
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
}

// SetAside keeps a file that cannot be read under another name.
func SetAside(path string) error {
	return os.Rename(path, path+time.Now().Format(".damaged-2006-01-02-150405"))
}
