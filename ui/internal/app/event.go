package app

import (
	"context"
	"slices"
)

// Topic passes a value to its subscribers, in the order that they subscribed. It belongs to the Session's goroutine.
type Topic[T any] struct{ subscribers []subscriber[T] }

type subscriber[T any] struct {
	ctx    context.Context
	notify func(T)
}

// Subscribe has notify called until ctx ends.
func (t *Topic[T]) Subscribe(ctx context.Context, notify func(T)) {
	// A copy, because Publish may be going through the list.
	t.subscribers = slices.DeleteFunc(slices.Clone(t.subscribers), func(s subscriber[T]) bool { return s.ctx.Err() != nil })
	t.subscribers = append(t.subscribers, subscriber[T]{ctx, notify})
}

// Publish calls the subscribers.
func (t *Topic[T]) Publish(value T) {
	for _, s := range t.subscribers {
		if s.ctx.Err() == nil {
			s.notify(value)
		}
	}
}

// Event is a Topic with no value: its subscribers read what they need from the Session.
type Event struct{ topic Topic[struct{}] }

// Subscribe has notify called until ctx ends.
func (e *Event) Subscribe(ctx context.Context, notify func()) {
	e.topic.Subscribe(ctx, func(struct{}) { notify() })
}

// Publish calls the subscribers.
func (e *Event) Publish() { e.topic.Publish(struct{}{}) }
