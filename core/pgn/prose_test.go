package pgn_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"rookery/core/record"
)

var places = []reading{
	{"1. e4 (1. d4) {or} (1. c4) {Now} e5 *", "1. e4 (1. d4) {or} (1. c4) {Now} 1... e5 *"},
	{"1. e4 (1. d4 d5 (1... f5) {a} 2. c4) {b} * {c}", "1. e4 (1. d4 d5 (1... f5) {a} 2. c4) {b c} *"},
	{"1. e4 (1. d4 (1. c4) {a} d5) {b} (1. f4) *", "1. e4 (1. d4 {a} 1... d5) (1. c4) {b} (1. f4) *"},
	{"1. e4 (1. d4) {[%clk 0:01:00]} e5 *", "1. e4 {[%clk 0:01:00]} (1. d4) 1... e5 *"},
	{"[A \"b\"] 1. e4 *\n\n{after}\n\n{above}\n[A \"c\"] 1. d4 *\n\n{last}", "1. e4 {after} * | {above} 1. d4 {last} *"},
	{"[A \"b\"] 1. e4 *\n\n{after}\n\n[A \"c\"] 1. d4 *", "1. e4 {after} * | 1. d4 *"},
	{"{one}\n\n[A \"b\"] 1. e4 *\n\n{two}\n\n[A \"c\"] {more} 1. d4 *", "{one} 1. e4 * | {two more} 1. d4 *"},
	{"[A \"b\"] 1. e4\n\n{above}\n[A \"c\"] 1. d4 *", "1. e4 * | {above} 1. d4 *"},
	{"[A \"b\"] 1. e4 1-0 Black resigned.\nA short game.\n\n[A \"c\"] *", "1. e4 {Black resigned. A short game.} 1-0 | *"},
	{"[A \"b\"] 1. e4 1-0 (time)\nGame two\n[A \"c\"] *", "1. e4 {(time)} 1-0 <2 text outside any game> | *"},
}

func TestProseKeepsItsPlace(t *testing.T) { assertReadings(t, places) }

func firstComment(tree *record.Tree) string { return string(tree.Notes(tree.Next(record.Root)).After) }

const sentences = "White takes the centre at once. Black may answer 1... e5 - as Tarrasch did - or 1... c5, and after 2. Nf3 the " +
	"struggle for d4 begins. Both sides have chances, and the better prepared player usually wins."

func TestAnAuthorsLineBreaksAreKept(t *testing.T) {
	for text, want := range map[string]string{
		"{one\ntwo}":                           "one\ntwo",
		"{ a \n \n\n b }":                      "a\n\nb",
		"{a}\n\n{b}":                           "a\n\nb",
		"; Plan:\n; - develop\n;\n; Then win.": "Plan:\n- develop\n\nThen win.",
		"{" + sentences + "\nNext point.}":     sentences + "\nNext point.",
		"{There are two plans in this position, and White should know both of them:\n1. Push the queen's pawn as soon as it is safe to do so, and then take\nthe centre with both hands before Black has finished developing at all\n2. Wait}": "There are two plans in this position, and White should know both of them:\n1. Push the queen's pawn as soon as it is safe to do so, and then take the centre with both hands before Black has finished developing at all\n2. Wait",
	} {
		games := read(t, "1. e4 "+text+"\n*")
		if got := firstComment(games[0].Tree); got != want {
			t.Errorf("%q became %q", text, got)
		}
		assertRoundTrip(t, games)
	}
}

func TestWrappingIsNoLineBreak(t *testing.T) {
	for width := 60; width <= 100; width++ {
		var text strings.Builder
		column := 0
		for word := range strings.FieldsSeq("1. e4 {" + sentences + "} *") {
			gap := " "
			column += 1 + len(word)
			if column > width {
				gap, column = "\n", len(word)
			}
			text.WriteString(gap + word)
		}
		if got := firstComment(readOne(t, text.String()).Tree); got != sentences {
			t.Errorf("at width %d: %q", width, got)
		}
	}
}

func TestAnyProseSurvivesExport(t *testing.T) {
	words := []string{"a", "The", "end.", "Plan:", "-", "1.", "2)", "Nf3", "%", "{", "}", "[%clk 0:01:00]", "한국어입니다.", strings.Repeat("long", 30), ";"}
	gaps := []string{" ", " ", " ", " ", " ", " ", " ", " ", " ", " ", "\n", "\n\n"}
	random := rand.New(rand.NewPCG(1, 2))
	tree := readOne(t, "1. e4 e5 *").Tree
	for range 2000 {
		var comment strings.Builder
		for range 1 + random.IntN(80) {
			comment.WriteString(gaps[random.IntN(len(gaps))] + words[random.IntN(len(words))])
		}
		want := strings.TrimSpace(comment.String())
		tree.SetNotes(tree.Next(record.Root), record.Notes{After: record.Comment(want)})
		if again := readOne(t, export(tree)); firstComment(again.Tree) != want || len(again.Problems) > 0 {
			t.Fatalf("%q became\n%q %v in\n%s", want, firstComment(again.Tree), again.Problems, export(tree))
		}
	}
}

func TestACommentOutlivesTheVariationThatItFollowed(t *testing.T) {
	tree := readOne(t, "1. e4 {a} (1. d4) {b} e5 *").Tree
	must(t, record.Editor{Tree: tree}.Delete(tree.Next(record.Root)+1))
	if got := export(tree); !strings.Contains(got, "1. e4 {a b} 1... e5") {
		t.Error(got)
	}
}
