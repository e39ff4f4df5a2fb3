package language

import (
	"io"
	"log"
	"slices"
	"sync"

	"github.com/go-text/typesetting/fontscan"
)

// hasHangulFont reads the index that Fyne falls back on. That is made once per
// process, so a font installed later needs a restart.
var hasHangulFont = sync.OnceValue(func() bool {
	fonts, err := fontscan.SystemFonts(log.New(io.Discard, "", 0), "")
	return err == nil && slices.ContainsFunc(fonts, coversHangul)
})

// coversHangul asks for rare syllables too, since some fonts hold only a handful.
func coversHangul(font fontscan.Footprint) bool {
	return !slices.ContainsFunc([]rune("가룩숍퀸흑"), func(r rune) bool { return !font.Runes.Contains(r) })
}
