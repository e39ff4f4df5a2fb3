package ui

import (
	"context"
	"io"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/core/library"
	"rookery/core/remote"
	"rookery/ui/internal/app"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// banners are the notices about the player's data, which stay up on every screen.
type banners struct {
	*screen.Env
	backups  *backups
	recovery *recoveryOffer

	content *fyne.Container
	whole   *fyne.Container // content, with the screens below it
	column  *fyne.Container

	saving, damage, news, offer, friend *controls.Notice
	// passing says that the news is no problem and offers nothing, so another screen or import puts it away.
	passing bool
	// These are made when first needed.
	importing, reviewing, adding *controls.WorkBanner
}

func newBanners(env *screen.Env, backups *backups) *banners {
	b, always := &banners{Env: env, backups: backups}, context.Background()
	b.recovery = &recoveryOffer{Env: env, offer: env.Recovery.Offer(), changed: b.draw}
	env.Banner.Subscribe(always, b.say)
	env.RoomChanged.Subscribe(always, b.draw)
	env.RemoteChanged.Subscribe(always, b.draw)
	env.StorageChanged.Subscribe(always, b.draw)
	env.ImportAsked.Subscribe(always, b.dismissPassing)
	env.ImportChanged.Subscribe(always, b.drawImport)
	env.ReviewsChanged.Subscribe(always, b.drawReviews)
	env.BatchEnded.Subscribe(always, b.reviewsEnded)
	env.AttemptsChanged.Subscribe(always, b.draw)
	env.JobChanged.Subscribe(always, b.drawJob)
	env.JobEnded.Subscribe(always, b.jobEnded)
	return b
}

// build returns the banners above the screens.
func (b *banners) build() fyne.CanvasObject {
	b.saving, b.damage, b.news, b.offer = controls.NewBanner(), controls.NewBanner(), controls.NewBanner(), controls.NewBanner()
	b.friend, b.importing, b.reviewing, b.adding = controls.NewBanner(), nil, nil, nil
	b.column = controls.Column(theme.Gap, nil, b.saving, b.damage, b.news, b.offer, b.friend)
	b.content = container.New(layout.NewCustomPaddedLayout(theme.Margin, 0, 0, theme.Margin), b.column)
	b.whole = controls.Above(b.content, b.Router.Content)
	b.drawImport()
	b.drawJob()
	b.draw()
	return b.whole
}

func (b *banners) draw() {
	b.saving.SetMessage(b.savingMessage())
	b.damage.SetMessage(b.backups.damageMessage())
	b.offer.SetMessage(b.recovery.message())
	b.friend.SetMessage(b.friendMessage())
	b.drawReviews()
	b.arrange()
}

// arrange makes or frees the room, which Fyne does not do by itself. A new notice needs its width first.
func (b *banners) arrange() {
	controls.SetVisible(b.content, slices.ContainsFunc(b.column.Objects, fyne.CanvasObject.Visible))
	controls.Arrange(b.column, b.whole)
}

func (b *banners) say(message controls.Message) {
	b.passing = message.Text != "" && !message.Problem && len(message.Actions) == 0
	message.Actions = append(message.Actions, controls.Action{Label: text.Get("action.ok"), Run: func() { b.Tell("") }})
	b.news.SetMessage(message)
	b.draw()
}

func (b *banners) dismissPassing() {
	if b.passing {
		b.Tell("")
	}
}

func (b *banners) moved() {
	b.dismissPassing()
	b.draw()
}

// work shows or hides a banner with a progress bar.
func (b *banners) work(banner **controls.WorkBanner, busy bool, cancel func(), draw func(*controls.Progress)) {
	shown := *banner != nil && (*banner).Visible()
	if busy {
		if *banner == nil {
			*banner = controls.NewWorkBanner(text.Get("action.cancel"), cancel)
			b.column.Add(*banner)
		}
		draw((*banner).Progress)
	}
	if busy != shown {
		controls.SetVisible(*banner, busy)
		b.arrange()
	}
}

func (b *banners) drawImport() {
	status := b.Imports.Status()
	b.work(&b.importing, status.Busy, b.Imports.Cancel, func(progress *controls.Progress) {
		words, done, total := text.Importing(status.Name, status.Games), status.Read, status.Size
		waiting := text.Count("import.waiting", status.Waiting)
		if status.Fetch != nil {
			waiting = text.Format("fetch.queued", text.Args{"Count": text.Number(status.Waiting)})
			words, done, total = text.Fetching(*status.Fetch, status.Fetched), int64(status.Fetched.Done), int64(status.Fetched.Total)
		}
		if status.Waiting > 0 {
			words = text.Join(words, waiting)
		}
		progress.Set(words, min(done, total), total)
	})
}

func (b *banners) drawJob() {
	status, busy := b.Jobs.Status()
	b.work(&b.adding, busy, b.Jobs.Cancel, func(progress *controls.Progress) { progress.Set(status.Words, status.Done, status.Total) })
}

func (b *banners) jobEnded(result app.JobResult) {
	message := controls.Message{Text: result.Words, Problem: result.Failed, Alternatives: true}
	if result.Undo != nil {
		message = message.WithAction(text.Get("study.undo"), func() {
			b.Tell("")
			result.Undo()
		})
	}
	b.say(message)
	b.passing = !result.Failed // Undo is for a slip that is noticed at once.
}

// drawReviews leaves the room to a game that is being played.
func (b *banners) drawReviews() {
	batch := b.Reviews.Batch()
	b.work(&b.reviewing, batch.Total > 0 && !b.ReviewsHeld(), b.CancelReviewAll, func(progress *controls.Progress) {
		words := text.Format("train.batch", text.Args{"Game": text.Number(batch.Done + 1), "Total": text.Number(batch.Total)})
		progress.Set(words, int64(batch.Done), int64(batch.Total))
	})
}

func (b *banners) reviewsEnded(err error) {
	if err != nil {
		b.Warn(text.Get("train.batch-failed") + " " + text.Explain(err))
	} else if !b.Router.At(screen.Train) && !b.Router.At(screen.Insights) {
		b.say(controls.Message{Text: text.Get("train.batch-done"), Actions: []controls.Action{{
			Label: text.Get("train.title"), Run: func() {
				b.Tell("")
				b.Router.Go(screen.ShowMistakes{})
			},
		}}})
	}
}

func (b *banners) savingMessage() controls.Message {
	if err := b.Attempts.Err(); err != nil && b.Room.SaveError() == nil {
		return controls.Message{Text: text.Get("train.uncounted") + " " + text.Explain(err), Problem: true}
	} else if b.Room.SaveError() == nil {
		return controls.Message{}
	}
	return controls.Message{
		Text: text.NotSaving(b.Room.SaveError()), Problem: true,
		Actions: []controls.Action{{Label: text.Get("action.export"), Run: b.exportUnsaved}},
	}
}

// friendMessage calls a player back to a shared game, whose clock does not stop when it is out of sight.
func (b *banners) friendMessage() controls.Message {
	var message controls.Message
	if b.Router.At(screen.Play) || b.Remote.Status().Phase != remote.Connected {
		return message
	}
	game := b.Room.Game()
	name := text.Player(game.Names, game.Players, b.Room.PersonSide().Other())
	if offer, asked := b.Remote.Asked(); asked {
		message.Text = text.Offer(offer, false, name)
	} else if b.Room.Running() && !b.Room.OpponentToMove() {
		message.Text = text.Format("remote.your-move", text.Args{"Name": name})
	}
	return message.WithAction(text.Get("remote.to-game"), func() { b.Router.Go(screen.Play) })
}

func (b *banners) exportUnsaved() {
	b.Flush()
	unsaved := b.Room.Unsaved()
	b.Export.AskFor(text.Get("export.title"), export.NameFor(0), export.Small(func(to io.Writer) error { return library.Export(to, unsaved...) }))
}
