//go:build unix && !darwin

package alert

import (
	"html"
	"os/exec"
	"strings"
	"time"
)

const (
	columns = 72
	// These tools exit with 1 both when they fail and when their window is
	// closed, so only the time they took tells the two apart.
	quickestReader = time.Second
)

func show(message Message) {
	for _, tool := range [][]string{
		{"zenity", "--error", "--no-markup", "--width=480", "--title=" + message.Title, "--text=" + message.Text},
		{"kdialog", "--title", message.Title, "--error", richText(message.Text)},
	} {
		began := time.Now()
		if exec.Command(tool[0], tool[1:]...).Run() == nil || time.Since(began) > quickestReader {
			return
		}
	}
	showWithXlib(message.Title, wrap(printableASCII(message.English), columns))
}

// richText spares Qt from guessing whether the text is markup.
func richText(plain string) string {
	return "<qt>" + strings.ReplaceAll(html.EscapeString(plain), "\n", "<br>") + "</qt>"
}

func printableASCII(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && (r < ' ' || r > '~') {
			return '?'
		}
		return r
	}, s)
}

// wrap breaks ASCII text at spaces, and within a word only if it fills a line.
func wrap(text string, width int) (lines []string) {
	for rest := range strings.SplitSeq(text, "\n") {
		for len(rest) > width {
			end := strings.LastIndexByte(rest[:width+1], ' ')
			if end <= 0 {
				end = width
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}
