// Package fold spells names so that those which a person would call the same compare equal.
package fold

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// unstroked has the letters that Unicode does not decompose into a base and a mark.
var unstroked = map[rune]rune{'ø': 'o', 'ł': 'l', 'đ': 'd', 'ħ': 'h', 'ı': 'i'}

// Text drops case and accents, so that "reti" finds Réti. It also parts Hangul
// into its letters, which lets a syllable match while it is being typed.
func Text(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return cmp.Or(unstroked[r], r)
	}, cases.Fold().String(norm.NFKD.String(text)))
}

// Name is Text without spaces and commas, which do not tell two people apart.
func Name(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ',' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, Text(name))
}
