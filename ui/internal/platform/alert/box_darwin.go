package alert

import "os/exec"

// The words are arguments, so nothing in them can be read as AppleScript.
const script = `on run argv
	activate
	display alert (item 1 of argv) message (item 2 of argv) as critical
end run`

func show(message Message) {
	_ = exec.Command("/usr/bin/osascript", "-e", script, "--", message.Title, message.Text).Run()
}
