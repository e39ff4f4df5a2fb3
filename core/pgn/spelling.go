package pgn

import (
	"strconv"
	"strings"

	"rookery/core/record"
)

var (
	scores = [...]struct {
		white, black string
		result       record.Result
	}{
		{"1", "0", record.WhiteWon}, {"0", "1", record.BlackWon},
		{"1/2", "1/2", record.Drawn}, {"½", "½", record.Drawn}, {"0.5", "0.5", record.Drawn},
	}
	dashes = [...]string{"-", "–", "—", "‑", "−", ":", " - ", " – "}
)

// readResult returns the result that text begins with and its length, which is 0 if there is none.
func readResult(text string) (record.Result, int) {
	if strings.HasPrefix(text, "*") {
		return record.Unfinished, 1
	}
	for _, score := range scores {
		rest, ok := strings.CutPrefix(text, score.white)
		if !ok {
			continue
		}
		for _, dash := range dashes {
			if strings.HasPrefix(rest, dash) && strings.HasPrefix(rest[len(dash):], score.black) {
				rest = rest[len(dash)+len(score.black):]
				// "1 - 0-0" and "1-05" are something else.
				if rest != "" && (rest[0] == '-' || rest[0] == '0') {
					return record.Unfinished, 0
				}
				return score.result, len(text) - len(rest)
			}
		}
		if score.result == record.Drawn && score.white != "0.5" && wordEnd(rest, 0) == 0 {
			return record.Drawn, len(score.white)
		}
	}
	return record.Unfinished, 0
}

// symbols are the marks that books print. One that ends another comes after it.
var symbols = [...]struct {
	text string
	nag  record.NAG
}{
	{"!!", record.Brilliant}, {"??", record.Blunder}, {"!?", record.Interesting}, {"?!", record.Dubious},
	{"!", record.Good}, {"?", record.Mistake},
	{"‼", record.Brilliant}, {"⁇", record.Blunder}, {"⁉", record.Interesting}, {"⁈", record.Dubious},
	{"□", 7}, {"∞", 13}, {"+/=", 14}, {"+=", 14}, {"⩲", 14}, {"=/+", 15}, {"=+", 15}, {"⩱", 15},
	{"+/-", 16}, {"±", 16}, {"-/+", 17}, {"∓", 17}, {"+--", 18}, {"+-", 18}, {"--+", 19}, {"-+", 19},
	{"=", 10}, {"N", 146},
}

// readMark reads a NAG such as $14, or a symbol for one.
func readMark(text string) (record.NAG, bool) {
	if digits, numbered := strings.CutPrefix(text, "$"); numbered {
		n, err := strconv.ParseUint(digits, 10, 8)
		return record.NAG(n), err == nil
	}
	for _, symbol := range symbols {
		if text == symbol.text {
			return symbol.nag, true
		}
	}
	// Three marks or more say no more than two.
	if len(text) > 2 && strings.Trim(text, "!?") == "" {
		return readMark(text[:2])
	}
	return 0, false
}

// cutMark takes a symbol off the end of a move, as in Nf3±.
func cutMark(word string) (move string, mark record.NAG) {
	for _, symbol := range symbols {
		if move, found := strings.CutSuffix(word, symbol.text); found {
			return move, symbol.nag
		}
	}
	return word, 0
}

var plainLetters = strings.NewReplacer(
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
	"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "", "\uFE0E", "", "\uFE0F", "",
	"–", "-", "—", "-", "‑", "-", "−", "-", "×", "x", "†", "+", "‡", "#",
	"e.p.", "", "e.p", "", "ep", "", "o", "O", "/Q", "Q", "/R", "R", "/B", "B", "/N", "N",
)

// respell turns a word from print into the letters that the board reads.
func respell(word string) string { return strings.TrimRight(plainLetters.Replace(word), ".…") }

func isNullMove(word string) bool {
	return word == "--" || word == "Z0" || word == "0000" || word == "@@@@"
}
