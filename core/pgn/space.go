package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isSpace includes control characters, and the BOM that joined files leave in the middle.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == 0x7f
	}
	return r == '\uFEFF' || r == '\u200B' || unicode.IsSpace(r) || unicode.IsControl(r)
}

// wideBrace stands for } in a written comment. PGN has no escape for it, and
// some programs take the text of a ; comment for moves.
const wideBrace = '｝'

// appendWords adds text to a comment, with one space between words and none at the ends.
func appendWords(comment []byte, text string) []byte {
	gap := true
	for _, r := range text {
		if isSpace(r) {
			gap = true
			continue
		}
		if r == wideBrace {
			r = '}'
		}
		if gap && len(comment) > 0 {
			comment = append(comment, ' ')
		}
		comment, gap = utf8.AppendRune(comment, r), false
	}
	return comment
}

func trimBlanks(text string) string {
	if text != "" && text[0] > ' ' && text[0] < 0x7f {
		return text
	}
	return strings.TrimLeftFunc(text, func(r rune) bool { return r != '\n' && isSpace(r) })
}

func lineLength(text string) int {
	if n := strings.IndexByte(text, '\n'); n >= 0 {
		return n
	}
	return len(text)
}
