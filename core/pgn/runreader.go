package pgn

import (
	"regexp"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// maxRunDepth is how deep the variations of a run may go. Deeper brackets are ignored.
const maxRunDepth = 50

var (
	unifyLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// promotionAfter is a promotion's piece that the lexer takes for a variation or a word of its own.
	promotionAfter = regexp.MustCompile(`^(?: ?\(([QRBNqrbn])\)| =? ?([QRBN])\b)([+#]*)`)
	toLastRank     = regexp.MustCompile(`^(?:[a-h][27]?[-x:]?)?[a-h][18]=?$`)
	// gluedMoves is a move with the next number behind it, as in "e52.Nf3".
	gluedMoves = regexp.MustCompile(`^(\D*[a-h][1-8][+#]?|[Oo0](?:-[Oo0]){1,2}[+#]?)[1-9]\d*\.`)
)

// runReader reads movetext with no board. The Parser cannot, since it gives up a line at a move that is not legal.
type runReader struct {
	lexer lexer
	moves Moves
}

// runLine is the run or one of its variations while it is being read.
type runLine struct {
	run record.Run
	// ahead is what is written before the next move.
	ahead record.Notes
	// turn is that of the last move, and number that of the next. Each is zero unless numbers tell.
	turn, number record.Turn
	// inProse is true after a word that is neither a move nor in braces.
	inProse bool
}

func (r *runReader) read() Moves {
	var line runLine
	r.lexer.readHeader(func(item headerItem) {
		switch {
		case item.Name != "":
			r.moves.Tagged, line = true, runLine{}
		case r.lexer.onComment():
			r.readComment(&line)
		default:
			line.addProse(r.lexer.token())
		}
	})
	r.moves.Run = r.readLine(line, 0).run
	return r.moves
}

// readLine reads from the current token to the end of the text, or to a variation's closing bracket.
func (r *runReader) readLine(line runLine, depth int) runLine {
	for l := &r.lexer; l.kind != endToken && !r.moves.Several && (l.kind != closeToken || depth == 0); l.next() {
		switch l.kind {
		case numberToken:
			r.readNumber(&line)
		case wordToken:
			r.readWord(&line, depth)
		case nagToken:
			if line.number != (record.Turn{}) && l.text[l.start] == '?' { // a move that could not be made out
				r.addMove(&line, l.token(), depth)
			} else if nag, ok := readNAG(l.token()); ok {
				line.addNAG(nag, false)
			}
		case commentToken, unclosedToken:
			r.readComment(&line)
		case openToken:
			r.readVariation(&line, depth)
		case resultToken:
			r.readResult(&line, depth)
		case tagToken:
			r.moves.Several = true
		default:
		}
	}
	return line
}

func (r *runReader) readNumber(line *runLine) {
	l := &r.lexer
	numbered, ok := l.numberedPly()
	if !ok {
		if isDigit(l.text[l.start]) && l.end < len(l.text) && isDigit(l.text[l.end]) && l.onDecimal() {
			l.end = wordEnd(l.text, l.end)
			line.addProse(l.token())
		}
		return
	}
	line.number, line.inProse = record.Turn{Number: int(numbered)/2 + 1, Side: numbered.turn()}, false
	if line.number == line.turn { // Some write one dot before Black's move too.
		line.number.Side = board.Black
	}
}

func (r *runReader) readComment(line *runLine) {
	l := &r.lexer
	line.addProse(string(appendProse(nil, wordGap, l.text[:l.commentEnd()], l.start+1, isAuthorsBreak)))
	line.inProse = false
}

func (r *runReader) readVariation(line *runLine, depth int) {
	if depth == maxRunDepth || len(line.run) == 0 {
		return
	}
	r.lexer.next()
	if variation, last := r.readLine(runLine{}, depth+1), &line.run[len(line.run)-1]; len(variation.run) > 0 {
		last.Alternatives = append(last.Alternatives, variation.run)
	} else { // a remark in round brackets
		line.addProse(string(variation.ahead.Before))
	}
	line.inProse = false
}

func (r *runReader) readResult(line *runLine, depth int) {
	l := &r.lexer
	if depth > 0 {
		line.addProse(l.token())
		return
	}
	marker, _ := readResult(l.token())
	r.moves.Result = marker.result
	ahead := l.pastComments()
	number, numbered := ahead.numberedPly()
	r.moves.Several = len(line.run) > 0 && numbered && number == 0
}

func (r *runReader) readWord(line *runLine, depth int) {
	l := &r.lexer
	r.cutWord()
	word, ahead := l.token(), *l
	ahead.next()
	switch nags := readSymbols(word); {
	case isPieceLetter(word) && ahead.kind == wordToken && ahead.breaks == 0 && !line.inProse &&
		strings.ContainsAny(ahead.token()[:1], "abcdefghx") && namesSquare(ahead.token()):
		*l = ahead
		r.addMove(line, word+l.token(), depth)
	case isNullMove(word):
		r.addMove(line, "--", depth)
	case looksLikeMove(word):
		r.addMove(line, word, depth)
	case nags != nil:
		for _, nag := range nags {
			line.addNAG(nag, nag.PrecedesMove())
		}
	case isRedundant(word), !hasLetter(word):
	case line.number != record.Turn{}, !line.inProse && len(word) > 1 && len(word) <= len("Nbxd2+") && isFragment(word):
		r.addMove(line, word, depth) // It stands for a move, so the next is still the other side's.
	default:
		line.addProse(word)
	}
}

// cutWord ends the current word at a symbol or a number that is glued to a move.
func (r *runReader) cutWord() {
	l := &r.lexer
	word := l.token()
	if glued := gluedMoves.FindStringSubmatch(word); glued != nil {
		l.end = l.start + len(glued[1])
		return
	}
	if length := leadingGlyph(word); length > 0 {
		l.end = l.start + length
		return
	}
	for n := range head(word, maxMoveBytes) {
		move, rest := word[:n], word[n:]
		if n >= 2 && looksLikeMove(move) && !hasLetter(rest) && !strings.ContainsAny(rest, "0123456789") && readSymbols(rest) != nil && !toLastRank.MatchString(word) {
			l.end = l.start + n
			return
		}
	}
}

func (r *runReader) addMove(line *runLine, word string, depth int) {
	l := &r.lexer
	if toLastRank.MatchString(word) {
		if piece := promotionAfter.FindStringSubmatch(l.text[l.end:]); piece != nil {
			word = strings.TrimSuffix(word, "=") + "=" + strings.ToUpper(piece[1]+piece[2]) + piece[3]
			l.end += len(piece[0])
		}
	}
	turn := line.number
	if turn == (record.Turn{}) && line.turn.Number > 0 && line.turn.Side == board.White {
		turn = line.turn.Next()
	}
	if len(line.run) == 0 && depth == 0 {
		r.moves.First = turn
	}
	move := record.Written{Text: normaliseMove(word), Side: turn.Side, HasSide: turn.Number > 0, Notes: line.ahead}
	*line = runLine{run: append(line.run, move), turn: turn}
}

// addProse puts words where they stand: before the first move, after the last, or after its variations.
func (l *runLine) addProse(words string) {
	comment := &l.ahead.Before
	if last := len(l.run) - 1; last >= 0 && len(l.run[last].Alternatives) > 0 {
		comment = &l.run[last].Notes.AfterVariation
	} else if last >= 0 {
		comment = &l.run[last].Notes.After
	}
	*comment, l.inProse = record.Comment(strings.TrimSpace(string(*comment)+" "+words)), true
}

func (l *runLine) addNAG(nag record.NAG, ahead bool) {
	notes := &l.ahead
	if len(l.run) > 0 && !ahead {
		notes = &l.run[len(l.run)-1].Notes
	}
	if !slices.Contains(notes.NAGs, nag) {
		notes.NAGs = append(notes.NAGs, nag)
	}
}
