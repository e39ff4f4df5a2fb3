package theme

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"
)

// The ascent is Noto Sans CJK's, in ems. The descent makes a line of body text
// a whole number of pixels, since Fyne blurs any other.
const tallAscent, tallDescent = 1.16, 0.269

var (
	tallLines atomic.Bool

	tallFontsLock sync.Mutex // the fonts are first loaded beside the main goroutine
	tallFonts     = map[fyne.Resource]fyne.Resource{}
)

// SetTallLines gives the fonts the line height of Noto Sans CJK, or their own again, and
// reports whether that is a change. Fyne 2.7.1 takes a line's height from the theme's
// font but its baseline from the first letter's, so after Hangul a "g" would lose its tail.
func SetTallLines(tall bool) (changed bool) { return tallLines.Swap(tall) != tall }

func (t rookery) Font(style fyne.TextStyle) fyne.Resource {
	font := t.Theme.Font(style)
	if !tallLines.Load() || style.Monospace || style.Symbol {
		return font
	}
	tallFontsLock.Lock()
	defer tallFontsLock.Unlock()
	if tallFonts[font] == nil {
		tallFonts[font] = fyne.NewStaticResource("tall-"+font.Name(), withTallLine(font.Content()))
	}
	return tallFonts[font]
}

// withTallLine rewrites the ascent and descent in both tables that OpenType keeps them in.
func withTallLine(original []byte) []byte {
	const unitsPerEmAt, hheaAscentAt, typoAscentAt = 18, 4, 68
	font := slices.Clone(original)
	em := fontField(font, "head", unitsPerEmAt, 2)
	for _, extent := range [][]byte{fontField(font, "hhea", hheaAscentAt, 4), fontField(font, "OS/2", typoAscentAt, 4)} {
		if em != nil && extent != nil {
			units := float64(binary.BigEndian.Uint16(em))
			binary.BigEndian.PutUint16(extent, uint16(math.Round(tallAscent*units)))
			binary.BigEndian.PutUint16(extent[2:], -uint16(math.Round(tallDescent*units)))
		}
	}
	return font
}

// fontField returns some bytes of one of a font's tables, or nil: FYNE_FONT can name any file.
func fontField(font []byte, table string, at, length int) []byte {
	const countAt, headerSize, entrySize, offsetAt = 4, 12, 16, 8
	if len(font) < headerSize {
		return nil
	}
	end := min(len(font), headerSize+entrySize*int(binary.BigEndian.Uint16(font[countAt:])))
	for entry := range slices.Chunk(font[headerSize:end], entrySize) {
		if len(entry) < entrySize || string(entry[:len(table)]) != table {
			continue
		}
		if start := int(binary.BigEndian.Uint32(entry[offsetAt:])) + at; start+length <= len(font) {
			return font[start : start+length]
		}
	}
	return nil
}
