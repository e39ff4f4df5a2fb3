package ui

import (
	"cmp"

	"rookery/core/recovery"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// recoveryOffer offers the work that an earlier run could not save.
type recoveryOffer struct {
	*screen.Env
	offer recovery.Offer
	// failure, unless empty, is said in place of the offer.
	failure string
	changed func()
}

func (r *recoveryOffer) message() controls.Message {
	message := controls.Message{Text: cmp.Or(r.failure, text.RecoveryOffer(r.offer)), Problem: true}
	if message.Text == "" {
		return controls.Message{}
	}
	if r.offer.Restorable() {
		message.Actions = []controls.Action{{Label: text.Get("recovery.restore"), Run: r.restore}}
	}
	message.Actions = append(message.Actions,
		controls.Action{Label: text.Get("recovery.later"), Run: func() { r.show(recovery.Offer{}, "") }},
		controls.Action{Label: text.Get("recovery.discard"), Run: r.askToDiscard})
	return message
}

func (r *recoveryOffer) show(offer recovery.Offer, failure string) {
	r.offer, r.failure = offer, failure
	r.changed()
}

func (r *recoveryOffer) restore() {
	if err := r.RestoreUnsaved(r.offer); err != nil {
		r.show(r.Recovery.Offer(), text.Get("recovery.failed")+" "+text.Explain(err))
		return
	}
	r.show(r.Recovery.Offer(), "")
	r.Sync()
	r.Router.Go(screen.Games)
	r.Tell(text.Get("recovery.restored"))
}

func (r *recoveryOffer) askToDiscard() {
	controls.Confirm(r.Window, text.Get("recovery.discard-question"), text.Get("recovery.discard-warning"),
		text.Get("recovery.discard"), text.Get("action.cancel"), r.discard)
}

func (r *recoveryOffer) discard() {
	if err := r.offer.Discard(); err != nil {
		r.show(r.offer, text.Explain(err))
		return
	}
	r.show(recovery.Offer{}, "")
}
