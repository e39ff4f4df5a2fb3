package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"rookery/ui/internal/text"
)

func allItems(menus ...*fyne.Menu) (items []*fyne.MenuItem) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			items = append(items, item)
			if item.ChildMenu != nil {
				items = append(items, allItems(item.ChildMenu)...)
			}
		}
	}
	return items
}

func menuItem(t *testing.T, w driver, label text.Key) *fyne.MenuItem {
	t.Helper()
	for _, item := range allItems(w.window.Window.MainMenu().Items...) {
		if item.Label == text.Get(label) {
			return item
		}
	}
	t.Fatalf("no menu has %q", text.Get(label))
	return nil
}

func TestMenusAndTitleFollowTheGame(t *testing.T) {
	w := openWindow(t, t.TempDir())
	for _, step := range []struct {
		choose   text.Key
		headline string
		enabled  map[text.Key]bool
	}{
		// Fyne fires the shortcut of a disabled item, which must then do nothing.
		{"action.end", text.Get("headline.ready"), map[text.Key]bool{"action.end": false, "action.status": false, "action.resign": false}},
		{"action.start", "White to move", map[text.Key]bool{"action.end": true, "action.status": true, "action.continue": false, "menu.undo": false}},
		{"action.end", text.Get("headline.stopped"), map[text.Key]bool{"action.end": false, "action.status": true, "action.continue": true}},
		{"action.continue", "White to move", map[text.Key]bool{"action.resign": true, "menu.draw": true}},
		{"action.resign", "White to move", nil},
		{"action.resign", "Black wins", map[text.Key]bool{"action.start": true, "action.continue": false, "menu.draw": false}},
	} {
		menuItem(t, w, step.choose).Action()
		if got, want := w.window.Window.Title(), step.headline+" – Rookery"; got != want {
			t.Fatalf("after %s the title is %q, want %q", step.choose, got, want)
		}
		for label, want := range step.enabled {
			if got := !menuItem(t, w, label).Disabled; got != want {
				t.Errorf("after %s: %s enabled = %v, want %v", step.choose, label, got, want)
			}
		}
	}
}

func TestViewChoicesAreTickedAndRemembered(t *testing.T) {
	folder := t.TempDir()
	first := openWindow(t, folder)
	menuItem(t, first, "palette.slate").Action()
	menuItem(t, first, "menu.coordinates").Action()
	for launch, w := range []driver{first, openWindow(t, folder)} {
		for label, want := range map[text.Key]bool{"palette.slate": true, "palette.walnut": false, "menu.coordinates": false} {
			if got := menuItem(t, w, label).Checked; got != want {
				t.Errorf("launch %d: %s ticked = %v, want %v", launch+1, label, got, want)
			}
		}
	}
}

func TestNoShortcutIsUsedTwice(t *testing.T) {
	owners := map[string]string{}
	for _, item := range allItems(openWindow(t, t.TempDir()).window.Window.MainMenu().Items...) {
		if item.Shortcut == nil {
			continue
		}
		name := item.Shortcut.ShortcutName()
		if owner, taken := owners[name]; taken {
			t.Errorf("%q and %q share %s", owner, item.Label, name)
		}
		owners[name] = item.Label
	}
}

func TestOnlyAMacGetsFynesOwnLabelForSettings(t *testing.T) {
	for goos, want := range map[string]string{"darwin": "Settings…", "windows": "설정…", "linux": "설정…"} {
		if got := forApplicationMenu(goos, "Settings…", fyne.NewMenuItem("설정…", nil)).Label; got != want {
			t.Errorf("%s: got %q, want %q", goos, got, want)
		}
	}
}
