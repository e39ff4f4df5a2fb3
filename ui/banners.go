package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// banners are the notices about the player's data, which stay up on every screen.
type banners struct {
	window    *window
	content   *fyne.Container
	overStage *fyne.Container // content, with the screens below it
	column    *fyne.Container

	saving, damage, news *controls.Notice
}

func newBanners(w *window) *banners {
	b := &banners{window: w, saving: controls.NewBanner(), damage: controls.NewBanner(), news: controls.NewBanner()}
	b.column = controls.Column(theme.Gap, nil, b.saving, b.damage, b.news)
	b.content = container.New(layout.NewCustomPaddedLayout(theme.Margin, 0, 0, theme.Margin), b.column)
	b.overStage = controls.Above(b.content, w.stage)
	return b
}

func (b *banners) draw() {
	b.saving.Say(b.savingMessage())
	b.damage.Say(b.damageMessage())
	controls.SetVisible(b.content, b.saving.Visible() || b.damage.Visible() || b.news.Visible())
	// Fyne does not make or free the room by itself. A new notice needs its width first.
	controls.Arrange(b.column, b.overStage)
}

// tell shows something until the player has read it.
func (b *banners) tell(words string) {
	b.news.Say(controls.Message{Words: words, Actions: []controls.Action{{Label: text.Get("action.ok"), Run: func() { b.tell("") }}}})
	b.draw()
}

func (b *banners) savingMessage() controls.Message {
	w := b.window
	if w.room.SaveError() == nil {
		return controls.Message{}
	}
	return controls.Message{
		Words: text.NotSaving(w.room.SaveError()), Problem: true,
		Actions: []controls.Action{{Label: text.Get("action.export"), Run: w.exportUnsavedGames}},
	}
}

func (b *banners) damageMessage() controls.Message {
	damage, unanswered := b.window.store.Damage()
	if !unanswered {
		return controls.Message{}
	}
	actions := []controls.Action{{Label: text.Get("action.ok"), Run: b.dismissDamage}}
	if damage.Restorable() {
		actions = []controls.Action{
			{Label: text.Get("action.restore"), Run: b.restore},
			{Label: text.Get("action.no-thanks"), Run: b.dismissDamage},
		}
	}
	return controls.Message{Words: text.Damage(damage), Problem: true, Actions: actions}
}

func (b *banners) dismissDamage() {
	if err := b.window.store.DismissDamage(); err != nil {
		b.tell(text.Explain(err))
	}
	b.draw()
}

func (b *banners) restore() {
	restored, err := b.window.store.Restore()
	if err != nil {
		b.tell(text.Explain(err))
		return
	}
	b.window.play.Attempt(b.window.room.Sync())
	b.tell(text.Restored(restored))
	b.window.showGames()
}
