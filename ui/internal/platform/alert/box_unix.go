//go:build unix && !darwin

package alert

import (
	"html"
	"os/exec"
	"strings"
	"time"
)

// These tools exit with 1 both when they fail and when their window is
// closed, so only the time they took tells the two apart.
const minDisplayTime = time.Second

func show(message Message) {
	for _, tool := range [][]string{
		{"zenity", "--error", "--no-markup", "--width=480", "--title=" + message.Title, "--text=" + message.Text},
		{"kdialog", "--title", message.Title, "--error", richText(message.Text)},
		{"xmessage", "-title", message.Title, "-center", strings.ReplaceAll(message.English, ". ", ".\n")},
	} {
		began := time.Now()
		if exec.Command(tool[0], tool[1:]...).Run() == nil || time.Since(began) > minDisplayTime {
			return
		}
	}
}

// richText spares Qt from guessing whether the text is markup.
func richText(plain string) string {
	return "<qt>" + strings.ReplaceAll(html.EscapeString(plain), "\n", "<br>") + "</qt>"
}
