package pgn

import (
	"strings"
	"unicode"

	"rookery/core/board"
	"rookery/core/record"
)

var (
	kingCaptureStart = board.Start(board.KingCapture)
	// usual960 is for a Chess960 game that gives no position.
	usual960, _ = board.Start960(518)
)

// rulesNamed reads a Variant tag as sites and programs spell it.
func rulesNamed(variant string) (board.Rules, bool) {
	switch strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, variant) {
	case "", "standard", "normal", "chess", "classical", "orthodox", "fromposition", "odds", "oddschess",
		"standardchess", "normalchess", "regular", "setup", "bullet", "lightning", "blitz", "rapid", "untimed":
		return board.Standard, true
	case "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "wildfr", "freestyle",
		"freestylechess", "fischerandomchess", "fischer", "fischer960", "schach960", "chess9lx":
		return board.Chess960, true
	case "kingcapture":
		return board.KingCapture, true
	default:
		return board.Standard, false
	}
}

// UnplayedVariant returns the Variant tag if it names rules that are not played here, or else "".
func UnplayedVariant(tags record.Tags) string {
	variant := tags.Get("Variant")
	if _, known := rulesNamed(variant); known {
		return ""
	}
	return variant
}

// fenOf returns the FEN tag, or "" if it gives no position.
func fenOf(tags record.Tags) string {
	fen := tags.Get("FEN")
	if strings.Trim(fen, " ?-") == "" {
		return ""
	}
	return plainSigns.Replace(withoutInvisible(fen))
}

// startOf returns the position that tags describe. If they describe none that
// can be played, it returns the usual one and a problem with its Kind set.
func startOf(tags record.Tags) (board.Position, Problem) {
	variant, fen := tags.Get("Variant"), fenOf(tags)
	rules, known := rulesNamed(variant)
	switch {
	case !known:
		return usualStart, Problem{Kind: UnknownVariant, Text: variant}
	case fen != "":
		start, err := board.ParseComposedFEN(rules, fen)
		if err != nil {
			return usualStart, Problem{Kind: BadFEN, Text: fen, Cause: err}
		}
		return start, Problem{}
	case rules == board.Chess960:
		return usual960, Problem{}
	case rules == board.KingCapture:
		return kingCaptureStart, Problem{}
	default:
		return usualStart, Problem{}
	}
}

// resolveStart finds the starting position from the tags and the moves, and makes the tags say it.
func (p *Parser) resolveStart() board.Position {
	tags, l := &p.tree.Tags, &p.lexer
	number, first, numbered := l.firstNumber()
	start, problem := startOf(*tags)
	hasMoves := number.kind == numberToken || number.kind == wordToken && !isResult(number.token())
	fen := fenOf(*tags)
	if fen != "" && problem.Kind != UnknownVariant {
		if numbered {
			start, problem = p.resolveTurn(&start, problem, &number, first.turn())
		}
		if problem.Kind == 0 && start.Rules() == board.Standard {
			start = p.undeclared960(&start, fen)
		}
	}
	p.numbered, p.unplayable = numbered, problem.Kind != 0
	if numbered {
		p.numberShift = first&^1 - plyOf(&start)&^1
	}
	switch {
	case problem.Kind == UnknownVariant && !hasMoves && fen == "":
	case p.unplayable:
		p.report(max(0, strings.Index(l.text, `"`+head(problem.Text, maxMoveBytes))), problem.Kind, problem.Text, problem.Cause)
	default:
		if fen == "" && hasMoves && (start.Rules() == board.Chess960 || tags.Get("FEN") != "" || tags.Get("SetUp") == "1") {
			p.report(0, UnknownStart, "", nil)
		}
		describeStart(tags, &start)
	}
	return start
}

// resolveTurn deals with a first move number that gives the move to the other side than
// the FEN does. The FEN is believed, unless the moves can be played only the other way.
func (p *Parser) resolveTurn(start *board.Position, problem Problem, number *lexer, turn board.Color) (board.Position, Problem) {
	fen := fenOf(p.tree.Tags)
	rules, _ := rulesNamed(p.tree.Tags.Get("Variant"))
	setup, err := board.ParseSetup(rules, fen)
	if err != nil || setup.Turn == turn {
		return *start, problem
	}
	setup.Turn = turn
	turned, err := setup.Composed()
	namesNoSide := len(strings.Fields(fen)) == 1
	switch {
	case err == nil && namesNoSide:
		return turned, Problem{}
	case err == nil && canBePlayed(turned, p.reading.letters, *number) && (problem.Kind != 0 || !canBePlayed(*start, p.reading.letters, *number)):
		p.report(number.start, TurnFromNumber, number.token(), nil)
		return turned, Problem{}
	case problem.Kind == 0:
		p.report(number.start, TurnAgainstNumber, number.token(), nil)
	}
	return *start, problem
}

// undeclared960 takes a FEN as Chess960 if only that explains its castling rights: they name
// files, the pieces stand in one of its arrangements, every right has its rook, or the moves use one.
func (p *Parser) undeclared960(standard *board.Position, fen string) board.Position {
	setup, _ := board.ParseSetup(board.Chess960, fen) // It has been read under Standard rules.
	setup.Turn = standard.Turn()
	shuffled, err := setup.Composed()
	if err != nil || shuffled.Setup().Castling == standard.Setup().Castling {
		return *standard
	}
	claimed := strings.Fields(fen)[2]
	_, arranged := shuffled.Arrangement()
	// Rights that were left behind in a game of ordinary chess seldom all fit, and some files say which chess it is.
	fits := shuffled.Setup().Castling.Count() == len(claimed) && !strings.EqualFold(p.tree.Tags.Get("Variant"), "Standard")
	if arranged || fits || strings.Trim(claimed, "KQkq") != "" ||
		!canBePlayed(*standard, p.reading.letters, p.lexer) && canBePlayed(shuffled, p.reading.letters, p.lexer) {
		return shuffled
	}
	return *standard
}

// describeStart makes Variant, SetUp and FEN say where a game starts. A name
// for ordinary chess, such as Lichess's "From Position", is left as it is.
func describeStart(tags *record.Tags, start *board.Position) {
	switch start.Rules() {
	case board.KingCapture:
		tags.Set("Variant", "King capture")
	case board.Chess960:
		tags.Set("Variant", "Chess960")
	default:
		if rules, _ := rulesNamed(tags.Get("Variant")); rules != board.Standard {
			removeTag(tags, "Variant")
		}
	}
	switch {
	case *start == usualStart, *start == kingCaptureStart:
		removeTag(tags, "SetUp")
		removeTag(tags, "FEN")
	case *start == usual960 && tags.Get("FEN") != "" && fenOf(*tags) == "":
		// The file says that the position is unknown, so the one that was assumed is not written in.
	default:
		tags.Set("SetUp", "1")
		tags.Set("FEN", start.FEN())
	}
}
