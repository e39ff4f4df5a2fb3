package controls

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// Tabs is the row of titles at the top of a screen that has several pages.
type Tabs struct {
	Content *fyne.Container
	tabs    []*Pressable
}

// NewTabs returns titles that report a press by index. None is chosen yet.
func NewTabs(titles []text.Key, picked func(index int)) *Tabs {
	t := &Tabs{Content: Row(2, nil)}
	for i, title := range titles {
		t.tabs = append(t.tabs, NewPressable(Inset(theme.Margin, 6, NewText(text.Get(title), Strong)), func() { picked(i) }))
		t.Content.Add(t.tabs[i])
	}
	return t
}

// Choose marks a title without reporting it.
func (t *Tabs) Choose(index int) {
	for i, tab := range t.tabs {
		tab.SetCurrent(i == index)
	}
}
