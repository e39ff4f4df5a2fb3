package alert

import (
	"strings"

	"golang.org/x/sys/windows"
)

func show(message Message) {
	_, _ = windows.MessageBox(0, wide(message.Text), wide(message.Title),
		windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}

func wide(s string) *uint16 {
	converted, _ := windows.UTF16PtrFromString(strings.ReplaceAll(s, "\x00", "")) // Only a NUL can fail.
	return converted
}
