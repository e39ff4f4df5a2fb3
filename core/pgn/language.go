package pgn

import (
	"bytes"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// language is one set of piece letters.
type language struct{ letters []pieceLetter }

type pieceLetter struct{ written, english string }

const englishLetters = "KQRBN"

// languageOf takes the letters of the king, queen, rook, bishop and knight, each with its other spellings behind bars.
func languageOf(pieces string) *language {
	l := new(language)
	for i, spellings := range strings.Fields(pieces) {
		for written := range strings.SplitSeq(spellings, "|") {
			l.letters = append(l.letters, pieceLetter{written, englishLetters[i : i+1]})
		}
	}
	slices.SortStableFunc(l.letters, func(a, b pieceLetter) int { return len(b.written) - len(a.written) })
	return l
}

var (
	english   = languageOf("K Q R B N|Kt")
	dutch     = languageOf("K D T L P")
	languages = []*language{
		languageOf("K D T L S"), // German, Danish, Norwegian, Swedish, Croatian
		languageOf("R D T F C"), // French
		languageOf("R D T A C"), // Spanish, Italian, Catalan
		languageOf("R D T B C"), // Portuguese
		languageOf("R D T N C"), // Romanian
		dutch,
		languageOf("K D T L R"),                 // Finnish
		languageOf("K D H B R"),                 // Icelandic
		languageOf("K L V O R"),                 // Estonian
		languageOf("K D V S J"),                 // Czech, Slovak
		languageOf("K H W G S"),                 // Polish
		languageOf("K V B F H"),                 // Hungarian
		languageOf("Ş V K F A"),                 // Turkish
		languageOf("R M B G K"),                 // Indonesian
		languageOf("Кр|Кp|Kр|Kp Ф Л|Т С|C К|K"), // Russian, Ukrainian
		languageOf("Ц Д Т О К"),                 // Bulgarian
		languageOf("К Д Т Л С"),                 // Serbian
		languageOf("Ρ Β Π Α Ι"),                 // Greek
		languageOf("킹 퀸 룩 비숍 나이트"),              // Korean
		languageOf("K Q R B S"),                 // problems
	}
	// figurines include the characters behind those of ChessBase's font.
	figurines = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "",
		"¢", "K", "£", "Q", "¦", "R", "¥", "B", "¤", "N", "§", "",
	)
)

// translate gives a move English piece letters. It returns "" for one that begins with an English letter which the language lacks.
func (l *language) translate(word string) string {
	if strings.HasPrefix(word, "O-O") {
		return word
	}
	for _, letter := range l.letters {
		if rest, found := strings.CutPrefix(word, letter.written); found {
			return letter.english + rest
		}
	}
	if l != english && strings.ContainsAny(head(word, 1), englishLetters+"P") {
		return ""
	}
	bare := strings.TrimRight(word, "+#")
	for _, letter := range l.letters {
		if move, promotes := strings.CutSuffix(bare, letter.written); promotes && strings.ContainsAny(move, "18") {
			return move + letter.english + word[len(bare):]
		}
	}
	if isASCII(word) {
		return word
	}
	return figurines.Replace(word)
}

// isPieceLetter reports whether a word is a figurine, or a piece's letter in any language.
func isPieceLetter(word string) bool { return pieceLetters[word] }

var pieceLetters = func() map[string]bool {
	all := map[string]bool{}
	for figurine := range strings.SplitSeq("♔♕♖♗♘♙♚♛♜♝♞♟¢£¦¥¤§", "") {
		all[figurine] = true
	}
	for _, l := range languages {
		for _, letter := range l.letters {
			all[letter.written] = true
		}
	}
	return all
}()

// foreignLetters counts the non-English letters before and after the squares in a
// game's moves. The key "" counts the moves that begin with no letter.
func foreignLetters(text string) map[string]int {
	found := map[string]int{}
	l := lexer{text: text}
	for l.readHeader(func(headerItem) {}); l.kind != endToken; l.next() {
		if l.kind != wordToken || !looksLikeMove(l.token()) {
			continue
		}
		word := normaliseMove(head(l.token(), maxMoveBytes))
		first, last := strings.IndexAny(word, "abcdefghx12345678:-"), strings.LastIndexAny(word, "12345678")
		if first == 0 {
			found[""]++
		}
		for _, letter := range [...]string{word[:max(0, first)], strings.Trim(word[last+1:], "=+#")} {
			if !strings.Contains(englishLetters, letter) {
				found[letter]++
			}
		}
	}
	return found
}

// readInOtherLanguages reads a game that fails in English with the piece letters
// that take it furthest. If letters that do equally well give different games, it stays as it was.
func (p *Parser) readInOtherLanguages(game *gameText) {
	// This many foreign letters show that a game is not English with a
	// typo, even if it has an error in every language.
	const convincing = 3
	used, furthest := foreignLetters(p.lexer.text), p.tree.Size()
	// R is then the king, as in French, though no letter is foreign.
	rookless := p.tree.Position(record.Root).OfKind(board.Rook) == 0
	var best *language
	var bestGame []byte
	tied, tried := false, false
	for _, letters := range languages {
		count := 0
		for _, letter := range letters.letters {
			count += used[letter.written]
		}
		if count == 0 && (!rookless || letters.translate("R") != "K") {
			continue
		}
		tried = true
		p.read(game, reading{letters: letters})
		if size := p.tree.Size(); size >= furthest && (!p.abandoned || count >= convincing) {
			stored := p.tree.Encode()
			if size > furthest {
				best, bestGame, furthest, tied = letters, stored, size, false
			}
			tied = tied || best != nil && !bytes.Equal(stored, bestGame)
		}
	}
	switch {
	case best != nil && !tied:
		p.read(game, reading{letters: best})
	case tried:
		p.read(game, reading{letters: english, undecidedLetters: tied})
	}
}

// readAsDutch takes P for the knight in a game that moves its pawns with no letter, if all of it is legal that way.
func (p *Parser) readAsDutch(game *gameText) {
	if foreignLetters(p.lexer.text)[""] == 0 {
		return
	}
	p.read(game, reading{letters: dutch})
	if p.abandoned {
		p.read(game, reading{letters: english})
	}
}
