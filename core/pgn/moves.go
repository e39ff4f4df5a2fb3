package pgn

import (
	"errors"
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// MaxMovesBytes is the most text that is worth giving to ReadMoves: several times a long annotated game.
const MaxMovesBytes = 64 << 10

// Moves is a run of moves as a person types or pastes it.
type Moves struct {
	// Run is empty if the text has no move.
	Run record.Run
	// First is the first move's number, or zero if it has none.
	First  record.Turn
	Result record.Result
	// Tagged is set if tags come first, and Several if another game follows, which is not read.
	Tagged, Several bool
}

// ReadMoves reads moves with their numbers, notes and variations. It does not judge
// them, so it reads on past any that is not legal. The position only settles doubts.
func ReadMoves(text string, position *board.Position) Moves {
	reader := runReader{lexer: lexer{text: unifyLineEnds.Replace(text)}}
	moves := reader.read()
	// "e2 e4" and "N f3" are one move each, and "e4 e5" is two.
	if len(moves.Run) <= 2 && moves.Run.Legal(*position) == 0 {
		if _, err := position.ParseTyped(text); !isUnreadable(err) && !errors.As(err, new(*board.SquareError)) {
			return Moves{Run: record.Run{{Text: string(appendWords(nil, text))}}}
		}
	}
	moves.Run = inEnglish(moves.Run, languageOfRun(moves.Run, position))
	return moves
}

// Start returns the node after which the moves go, for a player who is at another: where
// their number belongs on that line, unless they can be played only where the player is.
func (m Moves) Start(tree *record.Tree, at record.NodeID) (record.NodeID, record.Run) {
	numbered, found := tree.NodeAt(at, m.First)
	if found && m.Run.Legal(*tree.Position(numbered)) > 0 {
		return numbered, m.Run
	}
	// Some write one dot before Black's move too.
	if position := tree.Position(at); len(m.Run) > 0 && m.First.Side != position.Turn() && (!found || m.First.Number == position.FullMove()) {
		run := slices.Clone(m.Run)
		run[0].HasSide = false
		if len(run) > 1 && run[1].Side == board.Black {
			run[1].HasSide = false
		}
		if run.Legal(*position) > 0 {
			return at, run
		}
	}
	if found && m.Run.Legal(*tree.Position(at)) == 0 {
		return numbered, m.Run
	}
	return at, m.Run
}

// languageOfRun returns the piece letters that take a run furthest. Others than
// English count only if they can read every move.
func languageOfRun(run record.Run, position *board.Position) *language {
	best, furthest := english, inEnglish(run, english).Legal(*position)
	if !slices.ContainsFunc(run, func(w record.Written) bool { return hasForeignLetter(w.Text) }) {
		return best
	}
	for _, letters := range languages {
		unread := func(w record.Written) bool {
			return letters.translate(w.Text) == "" || letters.translate(w.Text) == w.Text && hasForeignLetter(w.Text)
		}
		if slices.ContainsFunc(run, unread) {
			continue
		}
		if legal := inEnglish(run, letters).Legal(*position); legal > furthest || legal == furthest && best == english && legal < len(run) && len(run) > 2 {
			best, furthest = letters, legal
		}
	}
	return best
}

// hasForeignLetter reports whether a move begins with a piece's letter that English lacks.
func hasForeignLetter(move string) bool {
	if english.translate(move) != move || len(move) < len("Sf3") {
		return false
	}
	for at := range head(move, len("나이트")+1) {
		if letter := move[:at]; isPieceLetter(letter) && !slices.ContainsFunc(english.letters, func(l pieceLetter) bool { return l.written == letter }) {
			return true
		}
	}
	return false
}

func inEnglish(run record.Run, letters *language) record.Run {
	run = slices.Clone(run)
	for i := range run {
		if plain := letters.translate(run[i].Text); plain != "" {
			run[i].Text = plain
		}
		run[i].Alternatives = slices.Clone(run[i].Alternatives)
		for j, alternative := range run[i].Alternatives {
			run[i].Alternatives[j] = inEnglish(alternative, letters)
		}
	}
	return run
}

// IsBare reports whether there is no more than one move's text, with no notes.
func (m Moves) IsBare() bool {
	return len(m.Run) == 0 || len(m.Run) == 1 && m.Run[0].Notes.Empty() && len(m.Run[0].Alternatives) == 0
}
