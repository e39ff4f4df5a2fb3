// Package uitest drives screens in tests as a player does, through what is visible on them.
package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/widget/controls"
)

// VisibleIn lists what can be seen of one type in an object, in drawing order.
func VisibleIn[T any](object fyne.CanvasObject) (found []T) {
	if !object.Visible() {
		return nil
	}
	if match, ok := object.(T); ok {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, VisibleIn[T](child)...)
	}
	return found
}

// WordsIn lists the texts that can be seen in an object.
func WordsIn(object fyne.CanvasObject) (words []string) {
	for _, label := range VisibleIn[*controls.Text](object) {
		words = append(words, label.String())
	}
	return words
}
