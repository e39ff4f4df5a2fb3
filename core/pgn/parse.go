// Package pgn reads Portable Game Notation as people save it, and writes its export form.
//
// Unpack finds the texts in a file, a Splitter cuts a text into Chunks, and a
// Parser turns a Chunk into trees. Only the last step is costly, and it can run
// on several goroutines. Read does the last two steps on one.
package pgn

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/core/board"
	"rookery/core/record"
)

// maxProblems bounds the report on one game.
const maxProblems = 100

// Parsed is one game as it was read. Its tree is canonical: written and read
// again it has the same tags in the same order, and the same moves and notes.
type Parsed struct {
	Tree *record.Tree
	// Line is where the game begins, from 1.
	Line     int
	Problems []Problem

	original string // see gameText
}

// Damaged reports whether part of the game was lost, as opposed to there being only warnings.
func (p *Parsed) Damaged() bool {
	return slices.ContainsFunc(p.Problems, Problem.Damages)
}

// Parser reads games and checks every move. The zero value is ready; each goroutine needs its own.
type Parser struct {
	attempt
	tree   record.Tree
	parsed Parsed

	// Memory that is used again from game to game.
	lines    []line // the main line and the variations that are open
	comments strings.Builder
	path     []board.Move
}

// reading is one interpretation of a game's text. The first tried is English with nothing else set.
type reading struct {
	letters *language
	// undecidedLetters is set if the piece letters fit several languages, which give different games.
	undecidedLetters bool
	// strayOpenBracket is the offset of a bracket that opens no variation, or 0.
	strayOpenBracket int
	// unopenedComment is the offset of a move that begins a comment with no opening brace, or 0.
	unopenedComment int
}

// attempt is the state of one reading of one game.
type attempt struct {
	reading reading
	lexer   lexer
	html    bool
	// tagged is what the Result tag says, and marker the result after the moves.
	tagged, marker writtenResult
	// unplayable is set when the tags give no position to play the moves from.
	unplayable bool
	// abandoned is set once a line has been given up. unclosed is the offset of a variation that never ends, or 0.
	abandoned bool
	unclosed  int
	trials    int
	// lastMove is the offset of the move played last. surplusMove is that of one which may be prose, or 0.
	lastMove, surplusMove int
	// usedP is set once a pawn has been moved by its letter.
	usedP bool

	// number is where the move number before the current token begins, or -1.
	number int
	// numbered is set if the first move has a number, and numberShift is how far that is from the position's own.
	numbered    bool
	numberShift ply
	checked     numberAhead
}

// Parse calls each for every game in a chunk. The Parsed and its Tree are valid only during the call.
func (p *Parser) Parse(chunk Chunk, each func(*Parsed)) {
	for _, game := range chunk.games {
		// Tags are parts of this copy, so one that is kept does not hold on to the whole chunk.
		game.text = strings.Clone(game.text)
		p.read(&game, reading{letters: english})
		if p.surplusMove > 0 {
			p.read(&game, reading{letters: english, unopenedComment: p.surplusMove})
		}
		if p.abandoned {
			p.readInOtherLanguages(&game)
		} else if p.usedP {
			p.readAsDutch(&game)
		}
		if p.unclosed > 0 {
			p.readWithoutBracket(&game)
		}
		slices.SortStableFunc(p.parsed.Problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
		each(&p.parsed)
	}
}

func (p *Parser) read(game *gameText, how reading) {
	p.parsed = Parsed{Tree: &p.tree, Line: game.line, Problems: append(p.parsed.Problems[:0], game.problems...), original: game.original}
	text, trailer := game.text[:len(game.text)-game.trailer], game.text[len(game.text)-game.trailer:]
	if game.html {
		text, trailer = decodeEntities(text), withoutMarkup(decodeEntities(trailer))
	}
	p.attempt = attempt{reading: how, lexer: lexer{text: text}, html: game.html}
	p.checkDecoding()
	p.readTags()
	p.readMovetext()
	main := p.line()
	*main.prose() = appendProse(*main.prose(), wordGap, trailer, 0, isAuthorsBreak)
	main.applyNextNAGs()
	p.keepNotes(main)
	p.resolveResult()
	completeTags(&p.tree.Tags)
}

// checkDecoding warns of bytes that the encoding has no character for.
func (p *Parser) checkDecoding() {
	if !p.parsed.NotUnicode() {
		return
	}
	if at := strings.IndexRune(p.lexer.text, utf8.RuneError); at >= 0 {
		p.report(at, InvalidText, "", nil)
	}
}

// readWithoutBracket tries a game without its unclosed bracket, and keeps that reading if it parses cleanly.
func (p *Parser) readWithoutBracket(game *gameText) {
	with, without := p.reading, p.reading
	without.strayOpenBracket = p.unclosed
	p.read(game, without)
	if p.abandoned || p.unclosed > 0 {
		p.read(game, with)
	}
}

// report notes a problem at an offset in the game's text.
func (p *Parser) report(at int, kind ProblemKind, text string, cause error) {
	p.add(at, Problem{Kind: kind, Text: text, Cause: cause})
}

func (p *Parser) add(at int, problem Problem) {
	// Past the limit there is room for one more, to show that the game is damaged.
	if len(p.parsed.Problems) >= maxProblems && (!problem.Damages() || p.parsed.Damaged()) {
		return
	}
	before := p.lexer.text[:at]
	if at == len(p.lexer.text) {
		before = strings.TrimRightFunc(before, isSpace)
	}
	problem.Line, problem.Text = p.parsed.Line+strings.Count(before, "\n"), excerpt(problem.Text)
	p.parsed.Problems = append(p.parsed.Problems, problem)
}

func (p *Parser) readTags() {
	l, tags := &p.lexer, &p.tree.Tags
	*tags, p.lines = (*tags)[:0], p.lines[:0]
	main := p.pushLine()
	l.readHeader(func(item headerItem) {
		switch {
		case item.Name != "":
			if !item.wellFormed {
				p.report(l.start, MalformedTag, l.token(), nil)
			}
			*tags = append(*tags, record.Tag{Name: canonicalName(item.Name), Value: oneLine(unescape(item.Value))})
		case item.wellFormed:
			p.addComment()
		default:
			p.keepStray()
		}
	})
	for _, tag := range makeUnique(tags) {
		p.report(0, RepeatedTag, tag.Name, nil)
	}
	p.tagged = readResultTag(tags.Get("Result"))
	main.position = p.resolveStart()
	p.tree.Reset(&main.position)
}
