package pgn

import (
	"html"
	"regexp"
	"strings"
)

// Games are copied from the source of web pages, with its markup and entities.

const (
	breakElements = `br|p|div|li|tr|h[1-6]`
	otherElements = `a|article|b|blockquote|body|center|code|em|font|head|hr|html|i|img|link|meta|ol|pre|section|small|span|strong|` +
		`sub|sup|table|tbody|td|textarea|th|title|tt|u|ul|wbr|!doctype`
	markupPattern  = `(?i)</?(?:(` + breakElements + `)|` + otherElements + `)(?:\s[^<>\n]*)?/?>`
	entityPattern  = `&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,9});`
	maxMarkupBytes = 256
	maxEntityBytes = 12
)

var (
	markup, leadingMarkup = regexp.MustCompile(markupPattern + `\n?`), regexp.MustCompile(`^` + markupPattern)
	entity, leadingEntity = regexp.MustCompile(entityPattern), regexp.MustCompile(`^` + entityPattern)
)

// markupLength measures the markup that text begins with, if any, and tells whether it ends a line.
func markupLength(text string) (length int, breaks bool) {
	found := leadingMarkup.FindStringSubmatchIndex(head(text, maxMarkupBytes))
	if found == nil {
		return 0, false
	}
	// Where a paragraph opens, the one before it has closed.
	return found[1], found[2] >= 0 && (text[1] == '/' || text[1]|0x20 == 'b')
}

func entityLength(text string) int { return len(leadingEntity.FindString(head(text, maxEntityBytes))) }

// decodeEntities leaves a bare & alone, which html.UnescapeString does not always.
func decodeEntities(text string) string {
	return entity.ReplaceAllStringFunc(text, html.UnescapeString)
}

// withoutMarkup turns a comment from a web page into plain text.
func withoutMarkup(text string) string {
	return markup.ReplaceAllStringFunc(text, func(found string) string {
		_, breaks := markupLength(found)
		switch {
		case strings.HasPrefix(strings.ToLower(found), "</p>"):
			return paragraphGap
		case breaks:
			return lineGap
		default:
			return found[strings.IndexByte(found, '>')+1:]
		}
	})
}
