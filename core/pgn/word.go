package pgn

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"rookery/core/board"
)

// readWord is the fast path for a move in standard notation. It leaves the rest to readUnusualWord.
func (p *Parser) readWord(word string) {
	if at := p.reading.unopenedComment; at > 0 && at == p.lexer.start && p.readUnopenedComment() {
		return
	}
	plain := word
	if p.reading.letters != english {
		plain = p.reading.letters.translate(word)
	}
	if plain != "" && plain[0] >= 'A' && plain[0] != 'x' {
		if move, err := p.line().position.ParseSAN(plain); err == nil {
			p.usedP = p.usedP || word[0] == 'P'
			p.play(move)
			return
		}
	}
	if !p.readForfeit() && !p.readLoneBracket(word) {
		p.readUnusualWord()
	}
}

func (p *Parser) readUnusualWord() {
	l := &p.lexer
	p.joinWords()
	move, err := p.readMove(l.token())
	if err != nil && p.splitWord(err) {
		move, err = p.readMove(l.token())
	}
	word := l.token()
	switch nags := readSymbols(word); {
	case err == nil && (namesSquare(word) || isNullMove(word) || p.mayBeMove()):
		p.playUnusual(move, nil)
	case mayBeNullMove(word) && p.standsForMove():
		p.playUnusual(board.NoMove, p.line().position.CheckPass())
	case nags != nil:
		ahead := *l
		ahead.next()
		glued := ahead.start == l.end && (ahead.kind == wordToken || ahead.kind == numberToken)
		for _, nag := range nags {
			if current := p.line(); nag.PrecedesMove() && (glued || p.number >= 0) {
				current.addNextNAG(nag)
			} else {
				current.addNAG(nag)
			}
		}
	case isRedundant(word) && p.line().hasMoves:
	case err == nil, isUnreadable(err):
		p.readStrayWords()
	default:
		p.playUnusual(move, err)
	}
}

func (p *Parser) readMove(word string) (board.Move, error) {
	return readMove(&p.line().position, p.reading.letters, strings.ReplaceAll(word, " ", ""))
}

// mayBeMove is false where the numbers show that a word such as "ed" or "o-o" takes no half-move.
func (p *Parser) mayBeMove() bool {
	check := p.checkNumber()
	return p.number >= 0 || !check.found || check.missing != 0
}

// playUnusual plays a move, or else the only one that the word can mean, or else gives up the line.
func (p *Parser) playUnusual(move board.Move, err error) {
	p.checked = numberAhead{}
	if err != nil {
		inferred, ok := p.inferMove(err)
		if !ok {
			if p.afterNumber() || !p.readUnopenedComment() {
				p.abandonAtMove(err)
			}
			return
		}
		move = inferred
		p.report(p.lexer.start, InferredMove, p.lexer.token(), nil)
	}
	p.play(move)
}

func (p *Parser) abandonAtMove(err error) {
	_, aboutText := errors.AsType[*board.NotationError](err)
	switch {
	case isPromotionMissing(err):
		p.abandonLine(MissingPromotion, nil)
	case hasProblem(err, board.Ambiguous):
		p.abandonLine(AmbiguousMove, nil)
	case p.isMisnumbered():
		p.abandonLine(MisplacedMove, nil)
	case aboutText:
		p.abandonLine(IllegalMove, nil)
	default:
		p.abandonLine(IllegalMove, err)
	}
}

func isPromotionMissing(err error) bool {
	_, missing := errors.AsType[*board.PromotionMissingError](err)
	return missing
}

var (
	promotionApart = regexp.MustCompile(`^ ?=? ?(?:[(\[]\S{1,3}?[)\]]|[^\s(){}.+#!?=\d]{1,3})[+#]*`)
	linkApart      = regexp.MustCompile(`^ [-–x×:] `)
)

// joinWords extends the current word over the rest of a move that is written in parts, as in "♘ f3", "e2 - e4" or "e8 (Q)".
func (p *Parser) joinWords() {
	l := &p.lexer
	word := l.token()
	if isGlyph(word) && !isPieceLetter(word) {
		return
	}
	_, refusal := p.readMove(strings.TrimSuffix(word, "="))
	if isPromotionMissing(refusal) {
		end := l.end + len(promotionApart.FindString(head(l.text[l.end:], maxMoveBytes)))
		// In "e8 Qd7" the letter is the next move's.
		if _, err := p.readMove(l.text[l.start:end]); err == nil && digitsEnd(l.text, end) == end {
			l.end = end
		}
		return
	}
	origin := refusal != nil && linkApart.MatchString(head(l.text[l.end:], maxMoveBytes))
	// After a move, N is a novelty.
	if utf8.RuneCountInString(word) > 1 && !isPieceLetter(word) && !origin || readSymbols(word) != nil && p.number < 0 {
		return
	}
	const maxParts = 4
	ahead, end := *l, l.end
	for range maxParts {
		if ahead.next() != wordToken || ahead.breaks > 0 {
			break
		}
		if _, err := p.readMove(l.text[l.start:ahead.end]); err == nil && (isPieceLetter(word) || hasLetter(word) || word == "0") {
			end = ahead.end
			if namesSquare(ahead.token()) {
				break
			}
		}
	}
	l.end = end
}

var gluedNumber = regexp.MustCompile(`^[1-9]\d*(?:\.(?:\D|0-|$)|…)`)

// splitWord shortens the current word to its first part, if it is a move and
// something else with no space between. The error is the whole word's.
func (p *Parser) splitWord(whole error) bool {
	l := &p.lexer
	word := l.token()
	if strings.Trim(word, "-") == "" || readSymbols(word) != nil {
		return false
	}
	if length := leadingGlyph(word); length > 0 {
		l.end = l.start + length
		return true
	}
	if !strings.ContainsAny(word, "012345678Oo-") {
		return false
	}
	if length := p.moveBeforePiece(word); length > 0 {
		l.end = l.start + length
		return true
	}
	longest, legal := 0, false
	for n := range head(word, maxMoveBytes) {
		// A longer move can add no more to a legal one than a target and a promotion.
		if legal && n > longest+len("xd8=Q") {
			break
		}
		if n < 2 || !looksLikeMove(word[:n]) {
			continue
		}
		_, err := p.readMove(word[:n])
		rest := word[n:]
		if isUnreadable(err) || isPromotionMissing(err) && hasLetter(rest) {
			continue
		}
		next, _ := utf8.DecodeRuneInString(rest)
		switch {
		case len(rest) <= maxMoveBytes && (readSymbols(rest) != nil || isRedundant(rest)):
			l.end = l.start + n
			return true
		case legal && err != nil:
		case isInvisible(next) && err == nil, gluedNumber.MatchString(rest), isGlyph(rest) && !isPieceLetter(rest),
			isUnreadable(whole) && !strings.ContainsRune("x-:×", next) && !unicode.IsDigit(next) && namesSquare(head(rest, len("Nbxd2"))):
			longest, legal = n, err == nil
		}
	}
	if longest > 0 {
		l.end = l.start + longest
	}
	return longest > 0
}

// moveBeforePiece measures a legal move that has a piece's move glued to it. No
// longer move can begin so, which spares the search through every spelling.
func (p *Parser) moveBeforePiece(word string) int {
	length := 1 + strings.IndexAny(head(word[1:], len("Nbxd2+N")), "KQRBN")
	if length < 2 || p.reading.letters != english || word[0] == 'x' || !namesSquare(head(word[length:], len("Nbxd2"))) {
		return 0
	}
	if _, err := p.line().position.ParseSAN(word[:length]); err != nil {
		return 0
	}
	return length
}

// leadingGlyph measures a symbol that is glued ahead of a move or its number.
// An unknown one ahead of a square could be a figurine, and is left.
func leadingGlyph(word string) int {
	first, size := utf8.DecodeRuneInString(word)
	if nag, length := cutSymbol(word); nag.PrecedesMove() && (first >= utf8.RuneSelf || !unicode.IsLetter(first)) && length < len(word) {
		return length
	}
	rest := word[size:]
	if !unicode.IsLetter(first) && !unicode.IsDigit(first) && !isPieceLetter(word[:size]) &&
		(gluedNumber.MatchString(rest) || strings.ContainsAny(head(rest, 1), englishLetters+"O") && looksLikeMove(rest)) {
		return size
	}
	return 0
}

// isGlyph reports whether a word is signs alone, or one letter that is not Latin.
func isGlyph(word string) bool {
	_, size := utf8.DecodeRuneInString(word)
	return size > 1 && size == len(word) || !hasLetter(word) && !strings.ContainsAny(word, "0123456789")
}

// readStrayWords keeps words that are no moves as a comment, and goes on. If one
// may stand for a move, the line ends there, or the next move would go to the wrong side.
func (p *Parser) readStrayWords() {
	l := &p.lexer
	if !p.isHarmless() {
		if !p.readUnopenedComment() {
			p.abandonLine(UnreadableText, nil)
		}
		return
	}
	start, ahead := l.start, *l
	for p.checked.found || p.checked.lastMove < l.start {
		if ahead.next() == numberToken && strings.Trim(ahead.token(), "0123456789") == "" {
			continue
		}
		if word := ahead.token(); ahead.kind != wordToken || looksLikeMove(word) || !hasLetter(word) || readSymbols(word) != nil {
			break
		}
		*l = ahead
	}
	p.report(start, StrayText, l.text[start:l.end], nil)
	p.addWords(l.text[start:l.end])
}

func (p *Parser) isHarmless() bool {
	l := &p.lexer
	word, check := l.token(), p.checkNumber()
	ahead := *l
	ahead.next()
	movesFollow := check.lastMove > l.start
	switch {
	case isPieceLetter(word) && ahead.kind == wordToken && strings.ContainsAny(ahead.token()[:1], "abcdefghx") && namesSquare(ahead.token()):
		return false
	case check.found:
		return check.missing == 0 || isGlyph(word) && check.missing != 1
	case isGlyph(word):
		return !p.afterNumber() || !movesFollow || check.next.turn() == board.White
	default:
		return !movesFollow && !looksLikeMove(word) && !isFragment(word)
	}
}
