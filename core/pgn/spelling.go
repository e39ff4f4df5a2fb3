package pgn

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"rookery/core/board"
)

// maxMoveBytes is room for any spelling of a move or a result, in bytes.
const maxMoveBytes = 32

var (
	plainSigns = strings.NewReplacer("–", "-", "—", "-", "‑", "-", "‐", "-", "−", "-")
	// plainLetters include the Cyrillic letters that look like those of files.
	plainLetters = strings.NewReplacer("×", "x", "†", "+", "‡", "#", "а", "a", "с", "c", "е", "e", "х", "x")
	castling     = regexp.MustCompile(`^[Oo0ОоΟ]-?[Oo0ОоΟ](-?[Oo0ОоΟ])?([+#]*)$`)
	// moveTail is what may follow a move's target: a promotion in brackets or behind a slash, and signs that say nothing new.
	moveTail = regexp.MustCompile(`([1-8])(?:=?[(\[](\pL{1,3}|[♕-♘♛-♞])[)\]]|[/:](\pL{1,3}|[♕-♘♛-♞])|:)?([+#]*)(?:e\.?p\.?)?([+#]*)[.…]*$`)
	// pawnCapture names two files and no rank, as in "ed".
	pawnCapture = regexp.MustCompile(`^([a-h])[x:]?([a-h])[+#]*$`)
	// pieceCapture names two pieces and no square, as in "BxN".
	pieceCapture = regexp.MustCompile(`^([KQRBNP])[x:]([QRBNP])[+#]*$`)
)

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

func withoutInvisible(text string) string {
	return strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, text)
}

// normaliseMove turns a word from print into the form that the board reads, but for its piece letters.
func normaliseMove(word string) string {
	if !isASCII(word) {
		word = plainLetters.Replace(plainSigns.Replace(width.Fold.String(withoutInvisible(word))))
	}
	// The patterns are slow, and most words have nothing for them.
	if strings.IndexAny(word, "Oo0ОоΟ") == 0 {
		switch found := castling.FindStringSubmatch(strings.TrimRight(word, ".…")); {
		case found == nil:
		case found[1] != "":
			return "O-O-O" + found[2]
		default:
			return "O-O" + found[2]
		}
	}
	if !strings.ContainsAny(word, ":([/p.…") {
		return word
	}
	return moveTail.ReplaceAllString(word, "$1$2$3$4$5")
}

func isNullMove(word string) bool {
	return word == "--" || word == "Z0" || word == "0000" || word == "@@@@" || word == "<>"
}

// mayBeNullMove is true of words that stand for a null move only where a move is missing.
func mayBeNullMove(word string) bool {
	word = strings.ToLower(plainSigns.Replace(word))
	return word == "null" || word == "pass" || len(word) <= len("----") && strings.Trim(word, "-") == ""
}

// isRedundant is true of words that only say what the board shows.
func isRedundant(word string) bool {
	switch strings.TrimRight(strings.ToLower(plainLetters.Replace(withoutInvisible(word))), "+#.") {
	case "", "e.p", "ep", "ch", "check", "mate", "checkmate":
		return true
	default:
		return false
	}
}

// looksLikeMove reports whether a word is meant as a move, in any language and whether or not it can be read.
func looksLikeMove(word string) bool {
	if namesSquare(word) || isNullMove(word) {
		return true
	}
	if len(word) > maxMoveBytes || !strings.ContainsAny(word, "012345678OoОоΟ") {
		return false
	}
	word = normaliseMove(word)
	return strings.HasPrefix(word, "O-O") || namesSquare(strings.ToLower(word))
}

func hasProblem(err error, problem board.NotationProblem) bool {
	notation, ok := errors.AsType[*board.NotationError](err)
	return ok && notation.Problem == problem
}

func isUnreadable(err error) bool { return hasProblem(err, board.Unreadable) }

// readMove reads a word as a move in any spelling. NoMove with no error is a null move.
func readMove(position *board.Position, letters *language, word string) (board.Move, error) {
	if isNullMove(word) {
		return board.NoMove, position.CheckPass()
	}
	unreadable := &board.NotationError{Text: word, Problem: board.Unreadable}
	if len(word) > maxMoveBytes || !hasLetter(word) && !strings.HasPrefix(word, "0") {
		return board.NoMove, unreadable
	}
	plain := letters.translate(normaliseMove(word))
	// In "xd5" the x marks a weak square, and the board would take it for a pawn's step.
	if plain == "" || strings.ContainsRune("x-:", rune(plain[0])) {
		return board.NoMove, unreadable
	}
	move, err := position.ParseSAN(plain)
	if err == nil {
		return move, nil
	}
	switch moves := otherReadings(position, letters, plain); {
	case len(moves) == 1:
		return moves[0], nil
	case len(moves) > 1:
		return board.NoMove, &board.NotationError{Text: word, Problem: board.Ambiguous}
	default:
		return board.NoMove, err
	}
}

// otherReadings returns the legal moves that a word could mean in another letter case, as a capture with no square, or in words.
func otherReadings(position *board.Position, letters *language, word string) []board.Move {
	if pieces := pieceCapture.FindStringSubmatch(word); pieces != nil && letters == english {
		return capturesOf(position, pieces[1], pieces[2])
	}
	var spellings []string
	lower := strings.ToLower(word)
	if lower == "castles" {
		spellings = []string{"O-O", "O-O-O"}
	} else if files := pawnCapture.FindStringSubmatch(word); files != nil {
		for rank := '2'; rank < '8'; rank++ {
			spellings = append(spellings, files[1]+"x"+files[2]+string(rank))
		}
	} else if word == strings.ToUpper(word) && letters == english {
		spellings = []string{lower, word[:1] + lower[1:]}
	} else if letters == english {
		spellings = []string{strings.ToUpper(word[:1]) + word[1:]}
	}
	var moves []board.Move
	for _, spelling := range spellings {
		if move, err := position.ParseSAN(spelling); err == nil && !strings.ContainsRune("xX", rune(spelling[0])) {
			moves = append(moves, move)
		}
	}
	return moves
}

// capturesOf returns the legal captures of one kind of piece by another, each given by its letter.
func capturesOf(position *board.Position, taker, taken string) []board.Move {
	letterAt := func(square board.Square) string { return cmp.Or(position.PieceAt(square).Kind().Letter(), "P") }
	return slices.DeleteFunc(position.AppendMoves(nil), func(move board.Move) bool {
		victim := move.To()
		if move.IsEnPassant() {
			victim = board.At(move.To().File(), move.From().Rank())
		}
		return move.IsCastling() || position.PieceAt(victim) == board.NoPiece || letterAt(move.From()) != taker || letterAt(victim) != taken
	})
}
