package pgn

import (
	"strconv"
	"strings"

	"rookery/core/record"
)

// spellingsOfNAGs are the symbols that Informant prints, the signs that Scid and
// ChessBase write for them, and the characters behind ChessBase's font. A symbol
// names no side, so like those programs it takes the NAG that is worded for White.
var spellingsOfNAGs = map[record.NAG]string{
	record.Good: "! ！", record.Mistake: "? ？", record.Brilliant: "!! ‼", record.Blunder: "?? ⁇",
	record.Interesting: "!? ⁉", record.Dubious: "?! ⁈",
	7: "□ ◻ ■ ™", 8: "[]", 10: "=", 13: "∞ ~ ÷", 14: "+= +/= ⩲ ²", 15: "=+ =/+ ⩱ ³", 16: "+/- ±", 17: "-/+ ∓ µ",
	18: "+-", 19: "-+", 20: "+--", 21: "--+", 22: "⨀ ⊙ ☉ ʘ ZZ (.)", 23: "zz", 26: "○ ◯", 32: "⟳ ↻ ↑↑ ‰", 36: "↑ ƒ |^",
	40: "→ +> ‚", 41: "->", 44: "=∞ =/∞ ∞= ∞/= =/& =/~ ~= ~/= ⯹ ©", 48: "[+]", 50: "[++]",
	54: ">", 56: ">>", 58: ">>>", 60: "<", 62: "<<", 64: "<<<",
	130: "<+>", 131: "<->", 132: "⇆ ⇄ <++> „", 133: "<-->", 134: "<+++>", 135: "<--->", 138: "⊕ ⨁",
	140: `∆ Δ △ /\`, 141: `∇ ▽ \/`, 142: "⌓ ≥ >= (_) ¹", 143: "≤ <=", 144: "R", 145: "RR", 146: "N TN",
	147: "x", 148: "_|_", 149: "<=>", 150: "/", 151: "BB ^^", 153: "Bb", 190: "||", 192: "o-o", 193: "oo",
	201: "D", 212: "o^", 214: "|_", 215: "_|",
	239: "⇔ ⟺", 240: "⇗ ↗", 241: "⊞", 242: "⟫ ≫ »", 243: "⟪ ≪ «", 244: "✕ × ><", 245: "⊥",
}

const maxSymbolBytes = len("↑↑")

var symbols = func() map[string]record.NAG {
	all := map[string]record.NAG{}
	for nag, spellings := range spellingsOfNAGs {
		for symbol := range strings.FieldsSeq(spellings) {
			all[symbol] = nag
		}
	}
	return all
}()

// readNAG reads a NAG such as $14, or a run of ! and ?.
func readNAG(text string) (record.NAG, bool) {
	if digits, numbered := strings.CutPrefix(text, "$"); numbered {
		n, err := strconv.ParseUint(digits, 10, 8)
		return record.NAG(n), err == nil
	}
	// Three marks or more say no more than two.
	nag, ok := symbols[head(text, 2)]
	return nag, ok
}

// cutSymbol takes the longest symbol off the start of a text. Its length is 0 if there is none.
func cutSymbol(text string) (nag record.NAG, length int) {
	for length = min(len(text), maxSymbolBytes); length > 0; length-- {
		if nag, ok := symbols[text[:length]]; ok {
			return nag, length
		}
	}
	return 0, 0
}

// readSymbols reads a word of symbols alone, such as ±↑. It returns nil for any other.
func readSymbols(word string) []record.NAG {
	var nags []record.NAG
	if !isASCII(word) {
		word = plainSigns.Replace(withoutInvisible(word))
	}
	for rest := word; rest != ""; {
		nag, length := cutSymbol(rest)
		// A row of dashes or equals signs is a rule across the page.
		if length == 0 || len(nags) > 0 && nags[len(nags)-1] == nag {
			return nil
		}
		nags, rest = append(nags, nag), rest[length:]
	}
	return nags
}
