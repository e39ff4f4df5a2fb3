package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/ui/internal/dialog/importer"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// banners are the notices about the player's data, which stay up on every screen.
type banners struct {
	*backend
	actions bannerActions

	content   *fyne.Container
	overStage *fyne.Container // content, with the screens below it
	column    *fyne.Container

	saving, damage, news *controls.Notice
	travelling           bool
	passing              bool                 // the news is no problem, and offers nothing
	importing            *importer.Banner     // made for the first import
	backlog              *controls.WorkBanner // made for the first games to be reviewed
}

// bannerActions is what a banner's buttons need of the window.
type bannerActions struct{ exportUnsaved, cancelBacklog, acceptOffer, declineOffer func() }

func newBanners(behind *backend, stage fyne.CanvasObject, actions bannerActions) *banners {
	b := &banners{backend: behind, actions: actions, saving: controls.NewBanner(), damage: controls.NewBanner(), news: controls.NewBanner()}
	b.column = controls.Column(theme.Gap, nil, b.saving, b.damage, b.news)
	b.content = container.New(layout.NewCustomPaddedLayout(theme.Margin, 0, 0, theme.Margin), b.column)
	b.overStage = controls.Above(b.content, stage)
	return b
}

func (b *banners) draw() {
	b.saving.Say(b.savingMessage())
	b.damage.Say(b.damageMessage())
	controls.SetVisible(b.content, slices.ContainsFunc(b.column.Objects, fyne.CanvasObject.Visible))
	// Fyne does not make or free the room by itself. A new notice needs its width first.
	controls.Arrange(b.column, b.overStage)
}

// tell shows good news until the player dismisses it or goes to another screen.
func (b *banners) tell(words string) { b.say(controls.Message{Words: words}) }

func (b *banners) complain(err error) {
	b.say(controls.Message{Words: text.Explain(err), Problem: true})
}

func (b *banners) say(message controls.Message) {
	b.passing = message.Words != "" && !message.Problem && len(message.Actions) == 0
	message.Actions = append(message.Actions, controls.Action{Label: text.Get("action.ok"), Run: func() { b.tell("") }})
	b.news.Say(message)
	b.draw()
}

// moveOn takes a change of screen for having read good news.
func (b *banners) moveOn() {
	if b.passing && !b.travelling {
		b.tell("")
	}
}

// sayOnTheWay shows news that outlasts the change of screen that it brings.
func (b *banners) sayOnTheWay(message controls.Message, travel func()) {
	b.say(message)
	b.travelling = true
	travel()
	b.travelling = false
}

func (b *banners) drawImport() {
	busy := b.imports.Status().Busy
	appearing := busy && (b.importing == nil || !b.importing.Visible())
	if busy && b.importing == nil {
		b.importing = importer.NewBanner(b.imports)
		b.column.Add(b.importing)
	}
	if b.importing != nil {
		b.importing.Draw()
	}
	if appearing || !busy {
		b.draw()
	}
}

// drawBacklog leaves the room to a game that is being played.
func (b *banners) drawBacklog(playing bool) {
	backlog := b.coach.Backlog()
	busy, shown := backlog.Total > 0 && !playing, b.backlog != nil && b.backlog.Visible()
	if busy {
		if b.backlog == nil {
			b.backlog = controls.NewWorkBanner(text.Get("action.cancel"), b.actions.cancelBacklog)
			b.column.Add(b.backlog)
		}
		words := text.Format("train.backlog", text.Args{"Game": text.Number(backlog.Done + 1), "Total": text.Number(backlog.Total)})
		b.backlog.Progress.Set(words, int64(backlog.Done), int64(backlog.Total))
	}
	if busy != shown {
		controls.SetVisible(b.backlog, busy)
		b.draw()
	}
}

func (b *banners) savingMessage() controls.Message {
	if b.room.SaveError() == nil {
		return controls.Message{}
	}
	return controls.Message{
		Words: text.NotSaving(b.room.SaveError()), Problem: true,
		Actions: []controls.Action{{Label: text.Get("action.export"), Run: b.actions.exportUnsaved}},
	}
}
