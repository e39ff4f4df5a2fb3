package pgn_test

import (
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/pgn"
	"rookery/core/record"
)

func movetextOf(tree *record.Tree) string {
	_, text, _ := strings.Cut(export(tree), "\n\n")
	return strings.TrimSuffix(strings.Join(strings.Fields(text), " "), " *")
}

func enter(tree *record.Tree, at record.NodeID, typed string) error {
	moves := pgn.ReadMoves(typed, tree.Position(at))
	_, err := record.Editor{Tree: tree}.Enter(moves.Start(tree, at))
	return err
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	const spanish = "1. e4 e5 2. Nf3 Nc6 3. Bb5"
	const stops = "The moves as written go on, but are not legal from here: "
	for typed, want := range map[string]string{
		"e4 e5 nf3 nc6 bb5":                                    spanish,
		"1.e4,e5 2.Nf3,Nc6 3.Bb5 1-0":                          spanish,
		"1) E4 E5\r\n2) NF3 NC6\r\n3) BB5":                     spanish,
		"1\ne4\ne5\n2\nNf3\nNc6\n3\nBb5":                       spanish,
		"1. e4 1. e5 2. Nf3 2... Nc6 3. Bb5":                   spanish,
		"1.e4 e52.Nf3 Nc63.Bb5":                                spanish,
		"e2-e4 e7e5 ♘ f3 ♞c6 Bf1-b5":                           spanish,
		"1. e4 e5 2. Sf3 Sc6 3. Lb5":                           spanish,
		"[White \"A\"]\n\n" + spanish + " *":                   spanish,
		"e2 e4":                                                "1. e4",
		"e4 d5 ed Qxd5 Nf3 e5 Be2 e4 0-0":                      "1. e4 d5 2. exd5 Qxd5 3. Nf3 e5 4. Be2 e4 5. O-O",
		"e4!? e5= Nf3+- (f4 ∞) Nc6 Black resigns":              "1. e4 $5 e5 $10 2. Nf3 $18 (2. f4 $13) 2... Nc6 {Black resigns}",
		"e4 (a good start) e5 ; solid\nNf3":                    "1. e4 {a good start} 1... e5 {solid} 2. Nf3",
		"a4 b5 ab a6 ba Bb7 ab Nc6 bxa8(N) e5":                 "1. a4 b5 2. axb5 a6 3. bxa6 Bb7 4. axb7 Nc6 5. bxa8=N e5",
		"1. e4 e5 2. Nf9 Nc6 3. Bb5":                           "1. e4 e5 {" + stops + "2. Nf9 Nc6 3. Bb5}",
		"1. e4 e5 2. Sf3 Sc5 3. Lb5":                           "1. e4 e5 2. Nf3 {" + stops + "2... Nc5 3. Bb5}",
		"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 5. O-O":          "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 {" + stops + "5. O-O}",
		"1. e4 e5 2. ??? Nc6 3. Bb5":                           "1. e4 e5 {" + stops + "2. ??? Nc6 3. Bb5}",
		"e4 e5 Nf3 Nc6 Bb5 Ba4!! {[%clk 0:01:00] wow} Nf6 $16": spanish + " {" + stops + "4. Ba4!! ([clk 0:01:00] wow) Nf6 ±}",
	} {
		tree := record.NewTree(board.Start(board.Standard))
		if err := enter(tree, record.Root, typed); err != nil || movetextOf(tree) != want {
			t.Errorf("%q gives %q (%v), want %q", typed, movetextOf(tree), err, want)
		}
	}
}

func TestNumberedMovesGoWhereTheirNumberIs(t *testing.T) {
	for typed, want := range map[string]string{
		"1. e4 e5 2. Nf3 Nc6": "1. e4 e5 2. Nf3 Nc6",
		"1... c5 2. c3":       "1. e4 e5 (1... c5 2. c3) 2. Nf3",
		"2. Nc6 3. Bb5":       "1. e4 e5 2. Nf3 Nc6 3. Bb5",
		"40. d6 d4":           "1. e4 e5 2. Nf3 d6 3. d4",
	} {
		tree := readOne(t, "1. e4 e5 2. Nf3 *").Tree
		if err := enter(tree, tree.End(record.Root), typed); err != nil || movetextOf(tree) != want {
			t.Errorf("%q gives %q (%v), want %q", typed, movetextOf(tree), err, want)
		}
	}
}

func TestARunSaysWhatElseTheTextHas(t *testing.T) {
	start := board.Start(board.Standard)
	if moves := pgn.ReadMoves("1. e4 e5 ½-½", &start); moves.Result != record.Drawn || moves.Tagged || moves.Several {
		t.Errorf("%+v", moves)
	}
	for _, text := range []string{"1. e4 1-0\n\n1. d4 0-1", "[White \"A\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. d4 *"} {
		if !pgn.ReadMoves(text, &start).Several {
			t.Errorf("%q is taken for one game", text)
		}
	}
}

func TestACommentBeforeAMoveIsReadBackInItsPlace(t *testing.T) {
	tree := readOne(t, "1. e4 {After} e5 (1... c5 2. c3) {Closing} 2. Nf3 *").Tree
	for id := range record.NodeID(tree.Size()) {
		if tree.Parent(id) != record.Root {
			tree.SetNotes(id, tree.Notes(id).With(record.BeforeMove, "Before").Toggled(record.BlackSlightlyBetter))
		}
	}
	if again := readOne(t, export(tree)); shape(again.Tree) != shape(tree) || len(again.Problems) > 0 {
		t.Errorf("%s\nis read as\n%s", export(tree), export(again.Tree))
	}
	if got := movetextOf(readOne(t, "1. e4 1...{Kept} *").Tree); got != "1. e4 {Kept}" {
		t.Errorf("with no move to follow: %s", got)
	}
	if strings.Contains(export(tree), "{}") {
		t.Error(export(tree))
	}
	for _, other := range []string{"1. e4 1... {Kept} e5 *", "1.e4 1...{Kept}e5 *"} {
		if got := movetextOf(readOne(t, other).Tree); got != "1. e4 {Kept} 1... e5" {
			t.Errorf("%s is read as %s", other, got)
		}
	}
}

func FuzzTypedMovesCanBeStoredAndExported(f *testing.F) {
	for _, seed := range []string{"1. e4 e5 2. Nf4 {a} (2. f4 $1) Nc6 1-0", "((( e4 ;x\n )) ] } ♘ f3 ∆e5 e8 (Q) -- 1.", "[A \"b\"] {c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		tree := record.NewTree(board.Start(board.Standard))
		if err := enter(tree, record.Root, typed); err != nil {
			return
		}
		stored, err := record.DecodeTree(tree.Encode())
		if err != nil || export(stored) != export(tree) {
			t.Errorf("%q is not stored as it is (%v)", export(tree), err)
		}
	})
}
