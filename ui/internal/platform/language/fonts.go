package language

import (
	"io"
	"log"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/fontscan"
)

// systemFonts reads the index that Fyne falls back on. That is made once per
// process, so a font installed later needs a restart.
var systemFonts = sync.OnceValue(func() []fontscan.Footprint {
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // Without an index Fyne has none either.
	return fonts
})

// MissingGlyphs counts the characters of a text that no font on this machine can draw.
func MissingGlyphs(words string) (missing int) {
	// Fyne's own font has the Latin, Greek and Cyrillic letters, which come before this.
	const firstUnbundled = '\u0530'
	for _, r := range words {
		if r >= firstUnbundled && !slices.ContainsFunc(systemFonts(), func(font fontscan.Footprint) bool { return font.Runes.Contains(r) }) {
			missing++
		}
	}
	return missing
}

var hangulFamilies = sync.OnceValue(func() (families []string) {
	for _, font := range systemFonts() {
		if coversHangul(font) {
			families = append(families, font.Family)
		}
	}
	return families
})

func hasHangulFont() bool { return len(hangulFamilies()) > 0 }

func hangulIsTall() bool { return slices.ContainsFunc(hangulFamilies(), isTall) }

// isTall knows Noto Sans CJK under its three names. Other Korean fonts fit Fyne's own line.
func isTall(family string) bool {
	return slices.ContainsFunc([]string{"notosanscjk", "notosanskr", "sourcehansans"},
		func(name string) bool { return strings.HasPrefix(family, name) })
}

// coversHangul asks for rare syllables too, since some fonts hold only a handful.
func coversHangul(font fontscan.Footprint) bool {
	return !slices.ContainsFunc([]rune("가룩숍퀸흑"), func(r rune) bool { return !font.Runes.Contains(r) })
}
