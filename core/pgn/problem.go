package pgn

import "fmt"

// ProblemKind says what was wrong with a game, for a front end to put into words.
type ProblemKind uint8

// The kinds before ConflictingResult lose part of a line; the rest are warnings.
const (
	IllegalMove ProblemKind = iota + 1
	MisplacedMove
	AmbiguousMove
	AmbiguousLetters
	MissingPromotion
	UnreadableText
	EarlyResult
	BadFEN
	UnknownVariant
	UnclosedComment
	UnclosedVariation
	TooLarge
	TooDeep
	ConflictingResult
	ResultAgainstBoard
	UnknownResult
	MissingResult
	RepeatedTag
	MalformedTag
	UnknownStart
	TurnAgainstNumber
	TurnFromNumber
	InferredMove
	EarlyVariation
	StrayBracket
	StrayText
	SkippedText
	InvalidText
)

var problemNames = [...]string{
	IllegalMove:        "illegal move",
	MisplacedMove:      "misplaced move",
	AmbiguousMove:      "ambiguous move",
	AmbiguousLetters:   "ambiguous piece letters",
	MissingPromotion:   "no promotion piece",
	UnreadableText:     "unreadable text",
	EarlyResult:        "result among the moves",
	BadFEN:             "bad FEN",
	UnknownVariant:     "unknown variant",
	UnclosedComment:    "unclosed comment",
	UnclosedVariation:  "unclosed variation",
	TooLarge:           "game too large",
	TooDeep:            "too many variations in one place",
	ConflictingResult:  "conflicting result",
	ResultAgainstBoard: "result against the board",
	UnknownResult:      "unknown result",
	MissingResult:      "no result after the moves",
	RepeatedTag:        "repeated tag",
	MalformedTag:       "malformed tag",
	UnknownStart:       "unknown starting position",
	TurnAgainstNumber:  "move number against the FEN",
	TurnFromNumber:     "side to move from the move number",
	InferredMove:       "inferred move",
	EarlyVariation:     "variation before any move",
	StrayBracket:       "stray bracket",
	StrayText:          "stray text",
	SkippedText:        "text outside any game",
	InvalidText:        "text not valid in its encoding",
}

func (k ProblemKind) String() string {
	if k == 0 || int(k) >= len(problemNames) {
		return fmt.Sprintf("problem(%d)", uint8(k))
	}
	return problemNames[k]
}

// Problem is something wrong at one place in a text.
type Problem struct {
	Line int
	Kind ProblemKind
	// Text is the beginning of what is at fault, or "".
	Text string
	// Cause is the board's refusal of a move or a FEN, a *LimitError, or nil.
	Cause error
	// InVariation is set if the problem cut a variation, and left the game's own moves whole.
	InVariation bool
}

// Damages reports whether the problem loses part of the game, as opposed to being a warning.
func (p Problem) Damages() bool { return p.Kind < ConflictingResult && !p.InVariation }

func (p Problem) Error() string {
	message := fmt.Sprintf("line %d: %v", p.Line, p.Kind)
	if p.Text != "" {
		message += fmt.Sprintf(" %q", p.Text)
	}
	if p.Cause != nil {
		message += ": " + p.Cause.Error()
	}
	return message
}

func (p Problem) Unwrap() error { return p.Cause }

// excerpt shortens text for a report. A FEN fits whole.
func excerpt(text string) string {
	const longest = 100
	for at, r := range text {
		if r == '\n' {
			return string(appendWords(nil, text[:at]))
		}
		if at >= longest {
			return string(appendWords(nil, text[:at])) + "…"
		}
	}
	return string(appendWords(nil, text))
}
