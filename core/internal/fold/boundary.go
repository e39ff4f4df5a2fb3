package fold

import (
	"unicode"
	"unicode/utf8"
)

// unspaced are the scripts that write no space between family and given names.
var unspaced = []*unicode.RangeTable{unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai}

// IsBoundary reports whether a word may start or end at a byte of a text:
// anywhere but between two letters or two digits, and anywhere in Korean, Chinese, Japanese or Thai.
func IsBoundary(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	if unicode.IsLetter(before) && unicode.IsLetter(after) {
		return unicode.In(before, unspaced...) || unicode.In(after, unspaced...)
	}
	return !unicode.IsDigit(before) || !unicode.IsDigit(after)
}
