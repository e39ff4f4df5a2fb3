package library

import (
	"rookery/core/review"
	"rookery/core/store"
)

// ReviewStamp is what is known of a review without reading it.
type ReviewStamp = store.ReviewStamp

// Review returns a game's review, or nil if it has none. The game may have
// changed since: Review.For carries it over.
func (l *Library) Review(ref GameRef) (*review.Review, error) {
	data, err := read(l, func(tx store.LibraryTx) ([]byte, error) { return tx.Review(ref.key) })
	if err != nil {
		return nil, err
	}
	return readReview(data)
}

func readReview(data []byte) (*review.Review, error) {
	if data == nil {
		return nil, nil
	}
	found := new(review.Review)
	if err := found.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	return found, nil
}

// SaveReview replaces a game's review, finished or not. It waits for any import,
// and returns ErrRemoved if the game has been removed meanwhile.
func (l *Library) SaveReview(ref GameRef, found *review.Review) error {
	data, err := found.MarshalBinary()
	if err != nil {
		return err
	}
	done, removed := found.Done(), false
	summary := store.ReviewSummary{ReviewKey: ref.key}
	if done {
		summary.Data = found.Summary().Encode()
	}
	err = l.file.WriteWithRetry(func(tx store.LibraryTx) error {
		// Rooms are in another file, so only a library game can be checked here.
		if ref.key.Room == "" {
			stored, err := ensureAnnotated(tx, ref.id())
			removed = !stored
			if removed || err != nil {
				return err
			}
		}
		err := tx.SetReview(ref.key, data, done)
		if err != nil || !done {
			return err
		}
		if summary.Revision, err = tx.WriteCount(); err != nil {
			return err
		}
		return tx.SetReviewSummary(summary)
	})
	if err == nil && removed {
		return ErrRemoved
	}
	return err
}

// Reviews lists the reviews without reading them. It includes those
// of deleted rooms, since a backup may restore them.
func (l *Library) Reviews() (map[GameRef]ReviewStamp, error) {
	stored, err := read(l, store.LibraryTx.ReviewStamps)
	stamps := make(map[GameRef]ReviewStamp, len(stored))
	for key, stamp := range stored {
		stamps[GameRef{key}] = stamp
	}
	return stamps, err
}
