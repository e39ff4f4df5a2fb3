package corpus

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"rookery/core/pgn"
)

const sample = "\uFEFF" + `[Event "annotated"]
[Result "1-0"]

1.e4 {a comment (with
[%clk 0:01:00] 0-1} 1... e5$1 (1... c5 (1... e6 {)}) 2. Nf3) 2. Nf3!? ; Nf6
% Nf6
Nc6 1-0

[Event "an illegal move"]
1. e4 e4 2. d4 0-1

[Event "an open comment"]
1. e4 { and then 0-1

[Event "no closing result"]
[Result "0-1"]
[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]
1. 0-0

[Event "only a position, as in some books"]
[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]
*

[Event "a pass"]
1. e4 -- 2. d4 *

[Variant "Atomic"]
1. e4 *

[Variant "King capture"]
1. f3 e5 2. g4 Qh4 3. a3 Qxe1 0-1
1. d4`

var sampleGames = []string{
	"standard e2e4 e7e5 g1f3 b8c6 1-0",
	"standard e1h1 0-1",
	"standard *",
	"king-capture f2f3 e7e5 g2g4 d8h4 a2a3 h4e1 0-1",
	"standard d2d4 *",
}

func write(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMainLinesOfSoundGamesAreRead(t *testing.T) {
	packer, err := zstd.NewWriter(nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string][]byte{
		"games.pgn":     []byte(sample),
		"windows.pgn":   []byte(strings.ReplaceAll(sample, "\n", "\r\n")),
		"games.pgn.zst": packer.EncodeAll([]byte(sample), nil),
	} {
		var got []string
		err := Read(write(t, name, content), func(game Game) error {
			text := game.Start.Rules().String()
			for _, move := range game.Moves {
				text += fmt.Sprintf(" %s%s", move.From(), move.To())
			}
			got = append(got, text+" "+game.Result.String())
			return nil
		})
		if err != nil || !slices.Equal(got, sampleGames) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestFailuresAreReturned(t *testing.T) {
	enough, calls := errors.New("enough"), 0
	stop := func(Game) error { calls++; return enough }
	if err := Read(write(t, "games.pgn", []byte(sample)), stop); !errors.Is(err, enough) || calls != 1 {
		t.Errorf("%d calls, then %v", calls, err)
	}
	if err := Read(write(t, "picture.pgn", []byte("GIF89a\x00\x00\x01")), stop); !errors.As(err, new(*pgn.NotPGNError)) {
		t.Errorf("a file that is no PGN: %v", err)
	}
	if err := Read(filepath.Join(t.TempDir(), "missing"), stop); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}
