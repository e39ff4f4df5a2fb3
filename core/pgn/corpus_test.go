package pgn_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
)

// differences are the files that pgn-extract 19.04 reads otherwise, with how
// many games Rookery finds in each and how many of those are damaged.
var differences = map[string]struct{ games, damaged int }{
	// It drops a game with no result after its moves.
	"chess-library/castling.pgn":             {1, 0},
	"chess-library/empty_body.pgn":           {2, 0},
	"chess-library/newline.pgn":              {1, 0},
	"chess-library/no_moves.pgn":             {1, 0},
	"chess-library/threefold_repetition.pgn": {1, 0},
	"corentings-chess/variations.pgn":        {1, 0},
	"dartchess/leading-whitespace.pgn":       {4, 0},
	"notnil-chess/0008.pgn":                  {1, 0},
	"notnil-chess/0009.pgn":                  {1, 0},
	"notnil-chess/0010.pgn":                  {1, 0},
	// It drops a game with SetUp but no FEN.
	"chess-library/no_moves_but_comment_followed_by_termination_marker.pgn": {2, 0},
	// It drops a game with a bad move.
	"chess-library/black2move.pgn": {1, 1},
	"chess-library/corrupted.pgn":  {1, 1},
	"chesslib/err.pgn":             {1, 1},
	// It loses the moves of a game with text that it does not know: <br />, \$14, a comment in a comment.
	"chess.js/0.pgn":                    {1, 0},
	"dartchess/wcc_2023.pgn":            {3, 0},
	"dartchess/wcc_2023_eolcomment.pgn": {3, 0},
	"pgn-extract/nested-comment.pgn":    {1, 0},
	// It plays other variants as chess until a move fails.
	"dartchess/headers-and-moves-on-the-same-line.pgn":    {3, 3},
	"python-chess/antichess-programfox.pgn":               {2, 2},
	"python-chess/knightvuillaume-jannlee-zh-lichess.pgn": {1, 1},
	"python-chess/saturs-jannlee-zh-lichess.pgn":          {1, 1},
}

// moves is a game's main line, and how many moves it has with its variations.
type moves struct {
	mainLine string
	all      int
}

func ourMoves(tree *record.Tree) moves {
	var line []string
	position := tree.Position(record.Root)
	for node := range tree.Line(record.Root) {
		if move := tree.Move(node); move == board.NoMove {
			line = append(line, "--")
		} else {
			line = append(line, strings.TrimRight(position.SAN(move), "+#"))
		}
		record.Advance(position, tree.Move(node))
	}
	return moves{strings.Join(line, " "), tree.Size() - 1}
}

func extractedMoves(t *testing.T, program, file string) (games []moves) {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program,
		"-s", "--quiet", "--allownullmoves", "-C", "-N", "--notags", "--nomovenumbers", "--nochecks", file).Output()
	must(t, err)
	var line []string
	depth, all := 0, 0
	for word := range strings.FieldsSeq(strings.NewReplacer("(", " ( ", ")", " ) ").Replace(string(out))) {
		switch isResult := record.ParseResult(word).String() == word; {
		case word == "(":
			depth++
		case word == ")":
			depth--
		case isResult && depth == 0:
			games, line, all = append(games, moves{strings.Join(line, " "), all}), nil, 0
		case !isResult:
			all++
			if depth == 0 {
				line = append(line, word)
			}
		}
	}
	return games
}

func TestCorpusAgainstPGNExtract(t *testing.T) {
	folder := os.Getenv("ROOKERY_CORPUS")
	if folder == "" {
		t.Skip("ROOKERY_CORPUS is not set")
	}
	program, err := exec.LookPath("pgn-extract")
	if err != nil {
		program, err = exec.LookPath("/usr/games/pgn-extract")
		if err != nil {
			t.Skip("pgn-extract is not installed")
		}
	}
	files, err := filepath.Glob(filepath.Join(folder, "pgn", "*", "*.pgn"))
	if len(files) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	for _, file := range files {
		name := filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(file)
			must(t, err)
			games := read(t, string(text))
			assertRoundTrip(t, games)
			compareGames(t, name, games, extractedMoves(t, program, file))
		})
	}
}

func compareGames(t *testing.T, name string, games []pgn.Parsed, theirs []moves) {
	t.Helper()
	var ours []moves
	damaged := 0
	for _, game := range games {
		ours = append(ours, ourMoves(game.Tree))
		if game.Damaged() {
			damaged++
		}
	}
	if want, differs := differences[name]; differs {
		if len(games) != want.games || damaged != want.damaged {
			t.Errorf("%d games, %d damaged, want %+v", len(games), damaged, want)
		}
	} else if !slices.Equal(ours, theirs) || damaged > 0 {
		t.Errorf("%d damaged; ours, then theirs:\n%v\n%v", damaged, ours[:min(3, len(ours))], theirs[:min(3, len(theirs))])
	}
}
