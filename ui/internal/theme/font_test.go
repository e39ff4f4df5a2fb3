package theme

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/font"
)

func TestTallLinesHaveTheAscentOfNotoSansCJK(t *testing.T) {
	t.Cleanup(func() { SetTallLines(false) })
	for _, c := range []struct {
		tall            bool
		ascent, descent float32
	}{{true, 1160, -269}, {false, 1069, -293}} {
		if !SetTallLines(c.tall) || SetTallLines(c.tall) {
			t.Errorf("tall %t: only the first call is a change", c.tall)
		}
		for _, style := range []fyne.TextStyle{{}, {Bold: true}, {Italic: true}} {
			face, err := font.ParseTTF(bytes.NewReader(New().Font(style).Content()))
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := face.FontHExtents(); got.Ascender != c.ascent || got.Descender != c.descent {
				t.Errorf("tall %t, %+v: got %+v", c.tall, style, got)
			}
		}
	}
}

func TestAFontCutShortIsLeftAsItIs(t *testing.T) {
	whole := New().Font(fyne.TextStyle{}).Content()
	for length := range 300 {
		if !bytes.Equal(withTallLine(whole[:length]), whole[:length]) {
			t.Errorf("%d bytes were changed", length)
		}
	}
}
