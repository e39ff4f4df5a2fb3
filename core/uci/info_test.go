package uci

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
)

func readAll(text string) infoParser {
	found := infoParser{root: board.Start(board.Standard), multiPV: 2}
	for line := range strings.Lines(text) {
		found.read(splitReply(line))
	}
	return found
}

func TestInfoBecomesLines(t *testing.T) {
	const two = "multipv 1 score cp 9 pv e2e4\nmultipv 2 score cp 5 pv d2d4\n"
	for text, want := range map[string]string{
		"depth 7 score cp -31 wdl 1 2 3 pv e2e4 e7e5\r\n":       "7 -31 0 e2e4 e7e5;",
		"pv e2e4 e7e5 score mate -2 depth 3":                    "3 0 -2 e2e4 e7e5;",
		"score cp 1 pv e2e4 e2e4 e7e5":                          "0 1 0 e2e4;",
		"score cp 1 pv e2e5":                                    "",
		"score cp x pv e2e4":                                    "",
		"string score cp 1 pv e2e4":                             "",
		"score cp 1 pv e2e4\nscore cp 90 lowerbound pv d2d4":    "0 1 0 e2e4;",
		"score cp 1 pv e2e4\nscore cp 2 pv d2d4":                "0 2 0 d2d4;0 1 0 e2e4;",
		two + "multipv 1 score cp 20 pv d2d4":                   "0 20 0 d2d4;0 9 0 e2e4;",
		two + "multipv 2 score cp 7 pv c2c4":                    "0 9 0 e2e4;0 7 0 c2c4;",
		two + "multipv 2000000000 score cp 7 pv c2c4\nnodes -1": "0 9 0 e2e4;0 5 0 d2d4;",
	} {
		var got strings.Builder
		for _, line := range readAll(text).report.Lines {
			fmt.Fprint(&got, line.Depth, line.Score.Centipawns, line.Score.MateIn)
			for _, move := range line.Moves {
				fmt.Fprintf(&got, " %s", move.Request())
			}
			got.WriteString(";")
		}
		if got.String() != want {
			t.Errorf("%q: got %q", text, &got)
		}
	}
}

func FuzzReplies(f *testing.F) {
	f.Add("depth 3 seldepth 5 multipv 2 score cp 10 nodes 252 hashfull 4 pv b1c3 b8c6\nscore mate 3 upperbound pv e2e4", "x")
	f.Add("name Style type combo default Fail High var Always var Fail High", "always")
	f.Add("name Hash type spin default 16 min 4 max 1024\nname Log type string default ", "8\nquit")
	f.Fuzz(func(t *testing.T, text, value string) {
		found := readAll(text)
		lines := found.report.Lines
		if len(lines) > found.multiPV || len(lines) == 2 && lines[0].Moves[0] == lines[1].Moves[0] {
			t.Errorf("got the lines %v", lines)
		}
		for _, line := range lines {
			position := found.root
			for _, move := range line.Moves {
				if !slices.Contains(position.AppendMoves(nil), move) {
					t.Fatalf("%s is illegal in %s", move.Request(), position.FEN())
				}
				position.PlayUnchecked(move)
			}
		}
		for line := range strings.Lines(text) {
			option, declared := parseOption(splitReply(line))
			if canonical, ok := option.canonical(value); declared && ok && strings.ContainsAny(option.command(canonical), "\r\n\x00") {
				t.Errorf("%q is more than one command", option.command(canonical))
			}
		}
	})
}
