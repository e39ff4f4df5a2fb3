package pgn

import (
	"errors"
	"io"
	"strings"
)

const (
	chunkBytes = 256 << 10
	// chunkGames bounds a chunk of very short games.
	chunkGames = 4096
	// maxTitle is how much text may stand before a file's first game.
	maxTitle = 256 << 10
)

// Chunk is a run of whole games. Chunks can be parsed concurrently.
type Chunk struct{ games []gameText }

type gameText struct {
	text string
	line int
	// original is text as the file has it, if that is not Unicode.
	original string
	// trailer and html are those of its extent.
	trailer int
	html    bool
	// problems are those that only the splitter sees.
	problems []Problem
}

// Splitter cuts a text in any supported encoding into Chunks, in constant memory.
type Splitter struct {
	text    io.Reader
	window  window
	started bool
	title   []Problem
	err     error
	// commentsLead is set if the first game has a comment above its tags, and html once the text has shown to be a web page.
	commentsLead, html bool
}

// NewSplitter returns a Splitter that reads text as it is needed.
func NewSplitter(text io.Reader, as Encoding) *Splitter {
	return &Splitter{text: text, window: newWindow(text, as)}
}

// Next returns the next chunk, or io.EOF after the last; a blank text has none.
// It returns a *NotPGNError if no game begins near the start. An error from the
// text's reader comes after the games that were read before it.
func (s *Splitter) Next() (Chunk, error) {
	if !s.started {
		s.started, s.err = true, s.skipTitle()
	}
	if s.err != nil {
		return Chunk{}, s.err
	}
	var chunk Chunk
	for size := 0; size < chunkBytes && len(chunk.games) < chunkGames && s.window.text != ""; {
		game := s.cutGame()
		chunk.games, size = append(chunk.games, game), size+len(game.text)
	}
	if len(chunk.games) == 0 {
		return Chunk{}, s.window.err
	}
	s.err = takeGames(s.text, len(chunk.games))
	return chunk, nil
}

func (s *Splitter) skipTitle() error {
	w := &s.window
	w.need(maxTitle + 2*lookahead)
	start := w.text
	skipped := 0
	s.title = s.skipToGame(false, func(n int) bool { skipped += n; return skipped <= maxTitle })
	switch {
	// An archive or a database of another kind may hold PGN, but not in a form to read through.
	case skipped > maxTitle, strings.Contains(strings.TrimLeft(head(start, skipped), "\x00"), "\x00"):
		return &NotPGNError{}
	case w.text == "" && s.title != nil && errors.Is(w.err, io.EOF):
		return &NotPGNError{}
	}
	s.commentsLead = strings.HasPrefix(w.text, "{")
	return nil
}

func (s *Splitter) cutGame() gameText {
	w := &s.window
	found := measureGame(w.text, s.commentsLead)
	for found.length+lookahead > len(w.text) && w.err == nil && len(w.text) < maxGameBytes+lookahead {
		w.need(min(2*len(w.text), maxGameBytes+lookahead))
		found = measureGame(w.text, s.commentsLead)
	}
	s.html = s.html || found.html
	game, length := gameText{line: w.line, problems: s.title, trailer: found.trailer, html: s.html}, found.length
	s.title = nil
	tooLarge := length > maxGameBytes
	if tooLarge {
		// Half a move could be another move.
		length, game.trailer = max(1, strings.LastIndexAny(w.text[:maxGameBytes], " \n")), 0
	}
	game.text, game.original = w.text[:length], w.original(length)
	w.advance(length)
	if tooLarge {
		game.problems = append(game.problems, Problem{Line: w.line, Kind: TooLarge, Cause: &LimitError{GameBytes, maxGameBytes}})
	}
	stray := s.skipToGame(tooLarge && startsTag(game.text), func(int) bool { return true })
	if !tooLarge {
		game.problems = append(game.problems, stray...)
	}
	return game
}

// skipToGame advances to where a game begins, for as long as proceed allows each
// step. It returns a warning about the first text that it skipped.
func (s *Splitter) skipToGame(needsTags bool, proceed func(skipped int) bool) (remark []Problem) {
	w := &s.window
	for first := true; ; first = false {
		w.need(2 * lookahead)
		l := lexer{text: w.text}
		l.next()
		s.html = s.html || l.sawHTML
		ahead := l
		if l.onComment() {
			ahead = l.pastComments()
		}
		opensLine := first || l.breaks > 0 || ahead.breaks > 0
		switch {
		case l.kind == endToken && w.err != nil:
			w.advance(l.end)
			return remark
		case l.start > lookahead:
			// What follows so much space may be cut off by the window's edge.
			l.end = l.start
		case l.kind == tagToken && l.onLastEmptyTag():
			l.end = len(l.text)
		case ahead.kind == tagToken && l.kind != unclosedToken, !needsTags && opensLine && ahead.onUntaggedGame():
			w.advance(l.start)
			proceed(l.start)
			return remark
		default:
			if remark == nil && l.kind != endToken && l.text[l.start] != ';' {
				line := w.line + strings.Count(l.text[:l.start], "\n")
				remark = []Problem{{Line: line, Kind: SkippedText, Text: excerpt(l.text[l.start:])}}
			}
			for rest := l; rest.onComment(); rest.next() {
				l.end = rest.end
			}
		}
		w.advance(l.end)
		if !proceed(l.end) {
			return remark
		}
	}
}

// onLastEmptyTag reports whether the text ends with a tag that has no value, which makes no game.
func (l *lexer) onLastEmptyTag() bool {
	tag, length, _ := readTag(l.text[l.start:])
	ahead := lexer{text: l.text, end: l.start + length}
	return tag.Value == "" && len(l.text) < lookahead && ahead.next() == endToken
}
