package main

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/search"
)

// remark is what a review says of one move.
type remark struct {
	game      search.Game // up to the move
	before    board.Position
	played    board.Move
	mark      string
	sentences []string
}

var (
	commands    = regexp.MustCompile(`\[%[^]]*]`)
	sentenceEnd = regexp.MustCompile(`\. +([A-Z]|\d+\.)`)
	// What people would play is a model's estimate, which no engine can check.
	aboutPeople = regexp.MustCompile(`rated \d+`)
	marks       = map[record.NAG]string{record.Dubious: "inaccuracies", record.Mistake: "mistakes and blunders", record.Blunder: "mistakes and blunders"}
)

// readRemarks leaves out King capture, which Stockfish does not play.
func readRemarks(path string) (remarks []remark, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	err = pgn.Read(file, pgn.Encoding{}, func(parsed *pgn.Parsed) error {
		tree := parsed.Tree
		game := search.Game{Start: *tree.Position(record.Root)}
		for node := range tree.Line(record.Root) {
			if notes := tree.Notes(node); notes.After.Command("rookery") != "" && game.Start.Rules() != board.KingCapture {
				remarks = append(remarks, remark{game, *game.Current(), tree.Move(node), marks[notes.Judgement()], sentencesOf(notes.After)})
			}
			game.Moves = append(slices.Clip(game.Moves), tree.Move(node))
		}
		return nil
	})
	return remarks, err
}

func sentencesOf(comment record.Comment) []string {
	words := strings.Join(strings.Fields(commands.ReplaceAllString(string(comment), "")), " ")
	return slices.DeleteFunc(strings.Split(sentenceEnd.ReplaceAllString(words, ".\n$1"), "\n"), aboutPeople.MatchString)
}

// isBare reports whether the remark says only that another move was better.
func (r remark) isBare() bool { return strings.HasPrefix(r.sentences[0], "Better was") }

func (r remark) after() board.Position { return r.before.AfterUnchecked(r.played) }

// quote is a move as a sentence gives it, as in "12...Nxe4".
type quote struct {
	number int
	side   board.Color
	san    string
}

var quoted = regexp.MustCompile(`(\d+)\.(\.\.)?(O-O(?:-O)?[+#]?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?[+#]?)`)

func quotesIn(sentence string) (quotes []quote) {
	for _, match := range quoted.FindAllStringSubmatch(sentence, -1) {
		number, _ := strconv.Atoi(match[1]) // It is all digits.
		q := quote{number, board.White, match[3]}
		if match[2] != "" {
			q.side = board.Black
		}
		quotes = append(quotes, q)
	}
	return quotes
}

// in returns the move, if it is legal in a position and written just so.
func (q quote) in(p *board.Position) (board.Move, bool) {
	move, err := p.ParseSAN(q.san)
	return move, err == nil && p.Turn() == q.side && p.FullMove() == q.number && p.SAN(move) == q.san
}

// start returns the position in which a sentence's first move is to be played: the better move's, or the reply's.
func (r remark) start(first quote) board.Position {
	if first.side == r.before.Turn() {
		return r.before
	}
	return r.after()
}
