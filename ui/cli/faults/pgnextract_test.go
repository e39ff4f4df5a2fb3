package faults

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func findPGNExtract(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"pgn-extract", "/usr/games/pgn-extract"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if _, err := os.Stat("/etc/debian_version"); err == nil && os.Getenv("CI") == "true" {
		t.Fatal("pgn-extract is not installed")
	}
	t.Skip("pgn-extract is not installed")
	return ""
}

func TestPGNExtractReadsStandardRooms(t *testing.T) {
	reader, folder := findPGNExtract(t), t.TempDir()
	games := []struct {
		flags []string
		input string
	}{
		{nil, ""},
		{nil, "move f2 f3\nmove e7 e5\nmove g2 g4\nmove d8 h4"},
		{nil, "move e2 e4\nmove a7 a6\nmove e4 e5\nmove d7 d5\nmove e5 d6\ndraw"},
		{[]string{"--clock", "50+3"}, "move e2 e4\nmove e7 e5\nmove g1 f3\nmove b8 c6\nmove f1 c4\nmove g8 f6\nmove e1 g1\nresign"},
		{[]string{"--clock", "50+3/30"}, "move d2 d4\nmove d7 d5\nmove c2 c4\nend"},
		{[]string{"--clock", "90", "--fen", "r3k3/7P/8/8/8/8/8/4K3 b q - 3 40"}, "move e8 c8\nmove h7 h8 n"},
	}
	for _, game := range games {
		wantNone(t, run(t, folder, "start\n"+game.input, append(game.flags, "console", "--rules", "standard")...), "[ERROR]")
	}
	exported := run(t, folder, "", "export")
	wantInOrder(t, exported, "Qh4#", "exd6", "O-O", "[FEN ", "O-O-O", "h8=N")

	var warnings strings.Builder
	cmd := exec.CommandContext(t.Context(), reader, "-s")
	cmd.Stdin, cmd.Stderr = strings.NewReader(exported), &warnings
	out, err := cmd.Output()
	if read := strings.Count(string(out), "[Event "); err != nil || warnings.Len() > 0 || read != len(games) {
		t.Errorf("read %d of %d games: %v\n%s\n%s", read, len(games), err, &warnings, exported)
	}
}
