package theme

import (
	"bytes"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/font"
)

// wordsIn returns a catalogue whole, and of a Go file its string literals.
func wordsIn(name string, content []byte) string {
	if path.Ext(name) == ".json" {
		return string(content)
	}
	var source scanner.Scanner
	var words strings.Builder
	source.Init(token.NewFileSet().AddFile(name, -1, len(content)), content, nil, 0)
	for _, kind, literal := source.Scan(); kind != token.EOF; _, kind, literal = source.Scan() {
		if kind == token.STRING {
			words.WriteString(literal)
		}
	}
	return words.String()
}

// A system need not have a font to fall back on. Korean is offered only where it has one for Hangul.
func TestTheBundledFontsHaveEverySignThatTheWindowWrites(t *testing.T) {
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		face, err := font.ParseTTF(bytes.NewReader(New().Font(style).Content()))
		if err != nil {
			t.Fatal(err)
		}
		module, checked := os.DirFS("../../.."), 0
		check := func(name string, _ fs.DirEntry, err error) error {
			if kind := path.Ext(name); err != nil || kind != ".json" && kind != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			content, err := fs.ReadFile(module, name)
			for _, sign := range wordsIn(name, content) {
				if _, drawn := face.NominalGlyph(sign); !drawn && sign > unicode.MaxASCII && !unicode.Is(unicode.Hangul, sign) {
					t.Errorf("%s has %q, which %+v lacks", name, sign, style)
				}
			}
			checked++
			return err
		}
		for _, folder := range []string{"assets/translations", "ui/internal"} {
			if err := fs.WalkDir(module, folder, check); err != nil || checked == 0 {
				t.Fatalf("%d files were read: %v", checked, err)
			}
		}
	}
}
