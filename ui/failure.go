package ui

import (
	"log"
	"runtime/debug"

	"rookery/ui/internal/platform/alert"
	"rookery/ui/internal/text"
)

// Error says in one line why the window could not open or stay open, or what was left unsaved.
type Error struct{ line string }

func (e *Error) Error() string { return e.line }

// ShowAlert shows why the program is ending, if there is something that a
// person with no terminal would miss. It waits for them, so call it last.
func ShowAlert() { alert.ShowPosted() }

// explainUnopened has one message for the terminal and for ShowAlert. The log has the cause.
func explainUnopened(config Config, cause error) *Error {
	log.Printf("opening the window: %v", cause)
	args := text.Args{"Folder": config.DataFolder}
	postAlert(config.Name, "alert.no-window", args)
	return &Error{text.Format("alert.no-window", args)}
}

// mentionPanic says where to look, and lets the panic go on to the crash log.
func mentionPanic(config Config) {
	if cause := recover(); cause != nil {
		log.Printf("panicking: %v\n%s", cause, debug.Stack()) // in case the program is killed while the box is up
		postAlert(config.Name, "alert.crashed", text.Args{"Folder": config.DataFolder})
		alert.ShowPosted()
		panic(cause)
	}
}

func postAlert(title string, message text.Key, args text.Args) {
	alert.Post(alert.Message{Title: title, Text: text.Format(message, args), English: text.English().Format(message, args)})
}
