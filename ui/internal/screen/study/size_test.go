package study

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/record"
	"rookery/ui/internal/screen"
)

// repeated fills about some bytes. A %d in the text counts the repeats.
func repeated(format string, size int) string {
	var all strings.Builder
	for i := 0; all.Len() < size; i++ {
		all.WriteString(strings.ReplaceAll(format, "%d", fmt.Sprint(i)))
	}
	return all.String()
}

var largeGames = []struct {
	name string
	pgn  func(size int) string
}{
	{"comment", func(size int) string { return "1. e4 {" + repeated("word%d ", size) + "} e5 *" }},
	{"unbroken", func(size int) string { return "1. e4 {" + repeated("%d", size) + "} e5 *" }},
	{"tag", func(size int) string { return `[White "` + repeated("name%d ", size) + "\"]\n\n1. e4 e5 *" }},
	{"moves", func(size int) string { return "1. " + repeated("Nf3 Nf6 Ng1 Ng8 ", size) + "*" }},
	{"variations", func(size int) string { return "1. " + repeated("Nf3 (Nc3 {a} Nc6) Nf6 (Nh6) Ng1 Ng8 ", size) + "*" }},
}

// BenchmarkLargeGame works on games at a tenth of the limit for one game, and near the limit.
func BenchmarkLargeGame(b *testing.B) {
	for _, game := range largeGames {
		for _, size := range []int{400_000, 4_000_000} {
			b.Run(fmt.Sprint(game.name, "/", size), func(b *testing.B) { benchmarkGame(b, game.pgn(size)) })
		}
	}
}

func benchmarkGame(b *testing.B, game string) {
	user := openGame(b, game)
	user.Work.Hold() // Saving is not the window's work.
	d := user.screen
	d.Window.Resize(fyne.NewSize(900, 640))
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			user.goTo(screen.StudyGame{Game: user.game})
		}
	})
	b.Run("step", func(b *testing.B) {
		for b.Loop() {
			d.goTo(d.cursor.last())
			d.goTo(d.cursor.tree().Next(record.Root))
		}
	})
	b.Run("key", func(b *testing.B) {
		for b.Loop() {
			d.panel.notes.comment.TypedRune('x')
		}
	})
	b.Run("mark", func(b *testing.B) {
		for b.Loop() {
			d.toggleMark(record.Good)
		}
	})
}
