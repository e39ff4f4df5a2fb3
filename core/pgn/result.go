package pgn

import (
	"cmp"
	"regexp"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// writtenResult is a result as a file spells it, which may say more than PGN's four results can.
type writtenResult struct {
	result  record.Result
	forfeit bool
	// irregular is set if its text should be kept, as for 0-0, ½-0 or "1-0 on time".
	irregular bool
	text      string
}

// halfPoints is one side's score, doubled.
type halfPoints uint8

var (
	scores = [...]struct {
		text   string
		points halfPoints
	}{{"1/2", 1}, {"½", 1}, {"0.5", 1}, {"0,5", 1}, {"1", 2}, {"0", 0}}
	signs       = map[byte]halfPoints{'+': 2, '=': 1, '-': 0}
	dashes      = [...]string{"--", "-", "–", "—", "‑", "‐", "−", ":"}
	forfeitWord = regexp.MustCompile(`^(?i: ?(?:\((?:` + forfeitWords + `)\.?\)|(?:` + forfeitWords + `)\b\.?))`)
	signPair    = regexp.MustCompile(`^([-+=]) ?[-/:]? ?([-+=])$`)
)

const forfeitWords = `(?:by |double )?forfeit(?:ed)?|forfait|(?:by )?default|def|walkover|w/o|w\.o|wo|kampflos|kl|ff|f`

func resultOfScores(white, black halfPoints, forfeit bool) writtenResult {
	o := writtenResult{forfeit: forfeit || white+black == 0, irregular: white+black != 2}
	if !o.irregular {
		o.result = [...]record.Result{record.BlackWon, record.Drawn, record.WhiteWon}[white]
	}
	return o
}

// cutScore takes one side's score off a text, and the F that marks a forfeit.
func cutScore(text string) (points halfPoints, forfeit bool, rest string, found bool) {
	for _, score := range scores {
		if rest, found := strings.CutPrefix(text, score.text); found {
			forfeit = strings.HasPrefix(rest, "F") && !hasLetter(head(rest[1:], 1))
			if forfeit {
				rest = rest[1:]
			}
			return score.points, forfeit, rest, true
		}
	}
	return 0, false, text, false
}

func cutDash(text string) (rest string, found bool) {
	text = trimInvisible(text)
	bare, spaced := strings.CutPrefix(text, " ")
	for _, dash := range dashes {
		if rest, found := strings.CutPrefix(bare, dash); found {
			if spaced {
				rest = strings.TrimPrefix(rest, " ")
			}
			return trimInvisible(rest), true
		}
	}
	return text, false
}

// readScores reads the two scores that text begins with, or the half that stands for a draw.
func readScores(text string) (o writtenResult, length int) {
	white, whiteForfeit, rest, found := cutScore(text)
	if !found {
		return writtenResult{}, 0
	}
	second, dashed := cutDash(rest)
	black, blackForfeit, after, found := cutScore(second)
	switch {
	case dashed && found:
		// "1 - 0-0" and "1-05" are something else, but in "1-01. e4" a game follows.
		if after != "" && (after[0] == '-' || isDigit(after[0]) && !strings.HasPrefix(after, "1.")) {
			return writtenResult{}, 0
		}
		word := 0
		if next := strings.TrimPrefix(head(after, 2), " "); next != "" && (next[0] == '(' || next[0]|0x20-'a' < 26) {
			word = len(forfeitWord.FindString(head(after, maxMoveBytes)))
		}
		return resultOfScores(white, black, whiteForfeit || blackForfeit || word > 0), len(text) - len(after) + word
	case white == 1 && text[0] != '0' && (rest == "" || rest[0] <= ' ' || strings.ContainsRune("{}()[;<", rune(rest[0]))):
		return resultOfScores(1, 1, false), len(text) - len(rest)
	default:
		return writtenResult{}, 0
	}
}

// resultLength measures the result that movetext begins with. It leaves out
// 0-0 and the signs, which the parser tells from castling and symbols.
func resultLength(text string) int {
	// Nearly every call is about castling, or a usual result at the end of its line.
	switch {
	case text[0] > '1' && text[0] != "½"[0]:
		return 0
	case strings.HasPrefix(text, "1-0\n"), strings.HasPrefix(text, "0-1\n"):
		return len("1-0")
	}
	o, length := readScores(text)
	if o.forfeit && o.irregular && strings.HasSuffix(text[:length], "0") && !strings.ContainsAny(text[:length], ":F") {
		return 0
	}
	return length
}

// readResult reads a text that is a result in any spelling, and nothing else.
func readResult(text string) (o writtenResult, ok bool) {
	if result := record.ParseResult(text); result.String() == text {
		return writtenResult{result: result, text: text}, true
	}
	if len(text) > maxMoveBytes {
		return writtenResult{}, false
	}
	o, length := readScores(text)
	if length < len(text) {
		pair := signPair.FindStringSubmatch(forfeitSigns(text))
		if pair == nil {
			return writtenResult{}, false
		}
		o, length = resultOfScores(signs[pair[1][0]], signs[pair[2][0]], pair[1] != "="), len(text)
	}
	o.text = text
	// += and =+ are only ever symbols.
	return o, length > 0 && (!o.irregular || !strings.Contains(text, "="))
}

// forfeitSigns returns a text in plain signs, without a word for the forfeit behind them.
func forfeitSigns(text string) string {
	text = plainSigns.Replace(text)
	if end := strings.LastIndexAny(text, "+-") + 1; end+len(forfeitWord.FindString(text[end:])) == len(text) {
		return text[:end]
	}
	return text
}

func isResult(text string) bool {
	_, ok := readResult(text)
	return ok
}

// readResultTag also takes a result with words behind it. A value that is no result is irregular.
func readResultTag(value string) writtenResult {
	value = strings.TrimFunc(value, isBlank)
	if o, ok := readResult(value); ok || value == "" || value == "?" {
		return o
	}
	o, _ := readScores(value)
	o.irregular, o.text = true, value
	return o
}

// readForfeit takes the words that the lexer stands on for the game's result,
// if they spell one and are more likely that than castling or a symbol.
func (p *Parser) readForfeit() bool {
	l := &p.lexer
	if len(p.lines) > 1 || strings.IndexAny(l.token(), "0+-=–—‑‐−") != 0 {
		return false
	}
	const maxWords = 4
	var found writtenResult
	last, ahead := *l, *l
	for range maxWords {
		if o, ok := readResult(l.text[l.start:ahead.end]); ok {
			found, last = o, ahead
		}
		if ahead.next() != wordToken {
			break
		}
	}
	if found.text == "" || !p.isMarker(found) || last.beforeMoves() {
		return false
	}
	p.marker, *l = found, last
	return true
}

// isMarker decides what a result that could also be castling or a symbol is, given that no move follows.
func (p *Parser) isMarker(o writtenResult) bool {
	l := p.line()
	tagAgrees := p.tagged.text != "" && p.tagged.text != "*" && p.tagged.result == o.result && p.tagged.forfeit == o.forfeit
	switch castling := o.text[0] == '0'; {
	case p.number >= 0:
		return false
	case !castling:
		return tagAgrees && (o.forfeit || o.text == p.tagged.text) || !l.hasMoves && p.tree.StartFEN() == "" && o.text != "--"
	case tagAgrees, !l.hasMoves && p.tree.StartFEN() == "":
		return true
	case p.tagged.result != record.Unfinished:
		return false
	default:
		// White's castling would have a number, and a game spells castling in one way.
		ahead := p.lexer.pastComments()
		return ahead.kind == endToken && (p.numbered && l.position.Turn() == board.White || strings.Contains(p.lexer.text, " O-O"))
	}
}

// beforeMoves reports whether a move comes soon after the current token.
func (l *lexer) beforeMoves() bool {
	const soon = 16
	ahead := *l
	for range soon {
		switch ahead.next() {
		case endToken:
			return false
		case wordToken:
			if looksLikeMove(ahead.token()) {
				return true
			}
		default:
		}
	}
	return true
}

// resolveResult reconciles the Result tag, the marker after the moves and the last position. The
// position wins, then the tag; a value that is overruled is kept in a tag such as Result_2.
func (p *Parser) resolveResult() {
	tags, end, played := &p.tree.Tags, len(p.lexer.text), p.lines[0].hasMoves
	chosen, marker := p.tagged, p.marker
	onBoard := record.Unfinished
	if !p.unplayable {
		onBoard = resultOnBoard(&p.lines[0].position)
	}
	if chosen.result == record.Unfinished && !chosen.forfeit {
		if chosen.irregular {
			p.setResultAside(chosen)
			if played && !isResult(chosen.text) {
				p.report(end, UnknownResult, chosen.text, nil)
			}
		}
		chosen = marker
	}
	switch disagrees := marker.text != "" && marker.result != chosen.result; {
	case onBoard != record.Unfinished && (chosen.result != record.Unfinished || chosen.forfeit) && chosen.result != onBoard:
		p.report(end, ResultAgainstBoard, chosen.text, nil)
		p.setResultAside(chosen)
		chosen = writtenResult{result: onBoard}
	case disagrees && (marker.text != "*" || played && !chosen.forfeit):
		p.report(end, ConflictingResult, marker.text, nil)
		p.setResultAside(marker)
	case marker.text == "" && played && chosen.result != record.Unfinished && !chosen.forfeit && onBoard == record.Unfinished:
		p.report(end, MissingResult, "", nil)
	case !disagrees && marker.forfeit && !chosen.forfeit:
		chosen = marker
	}
	termination := tags.Get("Termination")
	if chosen.irregular || chosen.forfeit && termination != "" {
		p.setResultAside(chosen)
	}
	if chosen.forfeit {
		tags.Set("Termination", cmp.Or(termination, chosen.termination()))
	}
	tags.Set("Result", chosen.result.String())
}

func (o writtenResult) termination() string {
	if o.result == record.Unfinished {
		return record.DoubleForfeit
	}
	return record.Forfeit
}

func (p *Parser) setResultAside(o writtenResult) {
	if !o.irregular && !o.forfeit {
		o.text = o.result.String()
	}
	if o.text != "*" && p.tree.Tags.Get("Result_2") != o.text {
		setAside(&p.tree.Tags, record.Tag{Name: "Result", Value: oneLine(o.text)})
	}
}

// resultOnBoard is that of a position with no move left. A repetition or fifty moves may be played on from.
func resultOnBoard(position *board.Position) record.Result {
	turn := position.Turn()
	switch {
	case position.HasMoves():
		return record.Unfinished
	case position.King(turn) == board.NoSquare, position.Rules() != board.KingCapture && position.KingAttacked(turn):
		return [...]record.Result{board.White: record.BlackWon, board.Black: record.WhiteWon}[turn]
	default:
		return record.Drawn
	}
}
