package ui

import (
	"log"
	"os"
	"runtime/debug"
	"strings"

	"rookery/ui/internal/platform/alert"
	"rookery/ui/internal/text"
)

// OpenError says in one line why the window could not open, or stay open, and what to try.
type OpenError struct{ line string }

func (e *OpenError) Error() string { return e.line }

// ShowAlert shows why the program is ending, if there is something that a
// person with no terminal would miss. It waits for them, so call it last.
func ShowAlert() { alert.ShowPosted() }

// explainUnopened words GLFW's or OpenGL's cause, both for the terminal and for ShowAlert.
func explainUnopened(title, cause string) *OpenError {
	line := strings.Join(whyUnopened(text.Current(), cause), " ")
	postAlert(title, func(words *text.Catalogue) string {
		box := strings.Join(whyUnopened(words, cause), "\n\n")
		// After a double click, the command is seldom on the search path.
		if program, err := os.Executable(); err == nil {
			box += "\n" + words.Format("alert.program", text.Args{"Path": program})
		}
		return box
	})
	return &OpenError{line}
}

func whyUnopened(words *text.Catalogue, cause string) []string {
	problem, advice := words.Get("alert.no-opengl"), words.Get("alert.no-opengl.advice")
	if strings.Contains(cause, "Failed to open display") || strings.Contains(cause, "DISPLAY environment variable") {
		problem, advice = words.Get("alert.no-display"), words.Get("alert.no-display.advice")
	}
	return []string{problem, advice, words.Get("alert.console"), words.Format("alert.cause", text.Args{"Cause": text.OneLine(cause)})}
}

// mentionPanics runs the window. It recovers nothing, so that a panic still
// reaches the crash log, but first says where to look.
func mentionPanics(config Config, run func()) {
	returned := false
	defer func() {
		if !returned {
			log.Printf("panicking:\n%s", debug.Stack()) // in case the program is killed while the box is up
			postAlert(config.Name, func(words *text.Catalogue) string {
				return words.Format("alert.crashed", text.Args{"Folder": config.DataFolder})
			})
			alert.ShowPosted()
		}
	}()
	run()
	returned = true
}

func postAlert(title string, compose func(*text.Catalogue) string) {
	alert.Post(alert.Message{Title: title, Text: compose(text.Current()), English: compose(text.English())})
}
