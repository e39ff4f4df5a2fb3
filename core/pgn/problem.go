package pgn

import "fmt"

// ProblemKind says what was wrong with a game, for a front end to put into words.
type ProblemKind uint8

// The kinds before ConflictingResult cost a game something; the rest are remarks.
const (
	IllegalMove ProblemKind = iota + 1
	AmbiguousMove
	UnreadableText
	BadFEN
	UnknownVariant
	UnclosedComment
	UnclosedVariation
	TooLarge
	TooDeep
	ConflictingResult
	MissingResult
	RepeatedTag
	MalformedTag
	SkippedText
)

var problemNames = [...]string{
	IllegalMove:       "illegal move",
	AmbiguousMove:     "ambiguous move",
	UnreadableText:    "unreadable text",
	BadFEN:            "bad FEN",
	UnknownVariant:    "unknown variant",
	UnclosedComment:   "unclosed comment",
	UnclosedVariation: "unclosed variation",
	TooLarge:          "game too large",
	TooDeep:           "too many variations in one place",
	ConflictingResult: "conflicting result",
	MissingResult:     "no result after the moves",
	RepeatedTag:       "repeated tag",
	MalformedTag:      "malformed tag",
	SkippedText:       "text outside any game",
}

func (k ProblemKind) String() string {
	if k == 0 || int(k) >= len(problemNames) {
		return fmt.Sprintf("problem(%d)", uint8(k))
	}
	return problemNames[k]
}

// damages reports whether the problem costs a game something, as opposed to being a remark.
func (k ProblemKind) damages() bool { return k < ConflictingResult }

// Problem is something wrong at one place in a text.
type Problem struct {
	Line int
	Kind ProblemKind
	// Text is the beginning of what is at fault, or "".
	Text string
	// Cause is the board's refusal of a move or a FEN, a *LimitError, or nil.
	Cause error
}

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
