package ui

import (
	"rookery/core/recovery"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// recoveryBanner offers the work that an earlier run could not save.
type recoveryBanner struct {
	window *window
	notice *controls.Notice
	offer  recovery.Offer
}

// showRecoveryOffer adds a banner to newly built ones, if there is an offer that has not been answered.
func (w *window) showRecoveryOffer() {
	if w.recoveryPutOff {
		return
	}
	if offer := w.recovery.Offer(); text.RecoveryOffer(offer) != "" {
		b := &recoveryBanner{window: w, notice: controls.NewBanner(), offer: offer}
		w.banners.column.Add(b.notice)
		b.draw("")
	}
}

func (b *recoveryBanner) draw(failure string) {
	message := controls.Message{Words: text.RecoveryOffer(b.offer), Problem: true}
	if failure != "" {
		message.Words = failure
	}
	if b.offer.Restorable() {
		message.Actions = []controls.Action{{Label: text.Get("recovery.restore"), Run: b.restore}}
	}
	message.Actions = append(message.Actions,
		controls.Action{Label: text.Get("recovery.later"), Run: b.putOff},
		controls.Action{Label: text.Get("recovery.discard"), Run: b.askToDiscard})
	b.notice.Say(message)
	b.window.banners.draw()
}

func (b *recoveryBanner) restore() {
	w := b.window
	w.saveStudy()
	err := b.offer.Restore(w.room, w.library)
	b.offer = w.recovery.Offer()
	if err != nil {
		b.draw(text.Get("recovery.failed") + " " + text.Explain(err))
		return
	}
	b.draw("")
	w.banners.sayOnTheWay(controls.Message{Words: text.Get("recovery.restored")}, w.recovered)
}

func (b *recoveryBanner) putOff() {
	b.window.recoveryPutOff, b.offer = true, recovery.Offer{}
	b.draw("")
}

func (b *recoveryBanner) askToDiscard() {
	controls.Confirm(b.window.frame, text.Get("recovery.discard-question"), text.Get("recovery.discard-warning"),
		text.Get("recovery.discard"), text.Get("action.cancel"), b.discard)
}

func (b *recoveryBanner) discard() {
	if err := b.offer.Discard(); err != nil {
		b.draw(text.Explain(err))
		return
	}
	b.offer = recovery.Offer{}
	b.draw("")
}

// lossWarning is true only if no copy of the unsaved work could be written. Otherwise the player is told where that is.
func (w *window) lossWarning(warning string) string {
	if folder, kept := w.recovery.Folder(); kept {
		return text.RecoveryKept(folder)
	}
	return warning
}
