package pgn

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wideCloseBrace stands for } in a written comment. PGN has no escape for it, and
// some programs take the text of a ; comment for moves.
const wideCloseBrace = '｝'

// wideOpenBrace stands for a { that would make the comment around it look unclosed.
const wideOpenBrace = '｛'

// hardBreak ends a line whose break could be taken for wrapping, as in Markdown.
const hardBreak = "  "

// The gaps that a comment can have between two words.
const (
	wordGap      = " "
	lineGap      = "\n"
	paragraphGap = "\n\n"
)

// appendWords adds text to a comment, with one space between words and none at the ends.
func appendWords(comment []byte, text string) []byte { return appendLine(comment, wordGap, text) }

// appendLine is appendWords with another gap ahead of the first word.
func appendLine(comment []byte, gap, text string) []byte {
	for _, r := range text {
		if isSpace(r) {
			if gap == "" {
				gap = wordGap
			}
			continue
		}
		switch r {
		case wideCloseBrace:
			r = '}'
		case wideOpenBrace:
			r = '{'
		}
		if gap != "" && len(comment) > 0 {
			comment = append(comment, gap...)
		}
		comment, gap = utf8.AppendRune(comment, r), ""
	}
	return comment
}

// breakRule decides whether the end of a line is part of a comment. It is given
// the line, the text that follows, and whether the line belongs to a list.
type breakRule func(line, rest string, inList bool) bool

func everyBreak(string, string, bool) bool { return true }
func noBreak(string, string, bool) bool    { return false }

// appendProse adds source[from:] to a comment after a gap, with its paragraphs
// and the line breaks that keep accepts. The source before that only tells how
// long the first line is.
func appendProse(comment []byte, gap, source string, from int, keep breakRule) []byte {
	inList := false
	for at, first := from, true; at < len(source); {
		end := at + lineLength(source[at:])
		length := len(comment)
		if gap != wordGap && quotesTag(source[at:]) {
			gap = wordGap
		}
		comment = appendLine(comment, gap, source[at:end])
		if end == len(source) {
			break
		}
		rest := strings.TrimLeftFunc(source[end:], isSpace)
		if len(comment) > length {
			if first || gap != wordGap {
				inList = startsItem(source[at:])
			}
			line := source[strings.LastIndexByte(source[:at], '\n')+1 : end]
			first = false
			switch {
			case strings.Count(source[end:len(source)-len(rest)], "\n") > 1:
				gap = paragraphGap
			case keep(line, rest, inList):
				gap = lineGap
			default:
				gap = wordGap
			}
		}
		at = end + strings.LastIndexByte(source[end:len(source)-len(rest)], '\n') + 1
	}
	return comment
}

// firstWords returns the beginning of a text with single spaces, so that it is the same however it is wrapped.
func firstWords(text string, count int) string {
	var words []byte
	for range count {
		text = strings.TrimLeftFunc(text, isSpace)
		end := strings.IndexFunc(head(text, maxWordBytes), isSpace)
		if end < 0 {
			return string(appendWords(words, head(text, maxWordBytes)))
		}
		words, text = appendWords(words, text[:end]), text[end:]
	}
	return string(words)
}

// quotesTag reports whether prose begins like a tag. No line may, or it would be taken for the next game.
func quotesTag(text string) bool {
	return strings.HasPrefix(strings.TrimLeftFunc(text, isBlank), "[") && startsTag(trimBlanks(firstWords(text, 3)))
}

var listMarker = regexp.MustCompile(`^(?:[-*•·‣▪●○◦–—]|\d{1,2}[.)]|\(\d{1,2}\)|[a-zA-Z]\)) `)

// startsItem tells "2. Castle early" from "2. Nf3", which wrapping can put at the start of a line.
func startsItem(text string) bool {
	words := firstWords(text, 2)
	marker := listMarker.FindString(words)
	return marker != "" && (!strings.HasSuffix(marker, ". ") || !looksLikeMove(words[len(marker):]))
}

// isAuthorsBreak tells a line that its author ended from one that a program
// wrapped, as most do near column 80. The same comment then reads the same at any width.
func isAuthorsBreak(line, rest string, inList bool) bool {
	// No program wraps before the first of these widths, few before the second,
	// few after the third, and PGN allows no line past the last.
	const narrowest, narrow, wide, widest = 30, 60, 100, 255
	if before, marked := strings.CutSuffix(line, hardBreak); marked && !strings.HasSuffix(before, " ") {
		return true
	}
	line = strings.TrimRightFunc(line, isSpace)
	tail := line[max(0, len(line)-maxWordBytes):]
	if strings.HasPrefix(rest, "[%") || strings.HasSuffix(line, "]") || strings.LastIndex(tail, "[%") > strings.LastIndexByte(tail, ']') {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(line)
	next, _ := utf8.DecodeRuneInString(rest)
	closed := strings.ContainsRune(":!?。！？", last) || last == '.' && !endsInNumber(line)
	midSentence := !closed && unicode.IsLower(next)
	filled, width := len(line)+1+len(firstWords(rest, 1)), utf8.RuneCountInString(head(line, utf8.UTFMax*(widest+1)))
	switch {
	case filled <= narrowest, width > widest:
		return true
	case (filled <= narrow || width > wide) && !midSentence:
		return closed || width > wide || unicode.IsLetter(next) && !looksLikeMove(firstWords(rest, 1)) || startsItem(rest)
	default:
		return (closed || inList) && startsItem(rest)
	}
}

// endsInNumber reports whether the dots that end a line are those of a move number.
func endsInNumber(line string) bool {
	bare := strings.TrimRight(line, ".")
	word := strings.TrimRight(bare, "0123456789")
	return len(word) < len(bare) && (word == "" || strings.ContainsRune(" ({", rune(word[len(word)-1])))
}
