package library

import (
	"rookery/core/review"
	"rookery/core/store"
)

// Subject names a game that can have a review: one in the library, or a room's.
// A room's goes by its identity, so the next game with its number is another subject.
type Subject struct{ key store.ReviewKey }

// ReviewStamp is what is known of a review without reading it.
type ReviewStamp = store.ReviewStamp

// SubjectOf names a room's game.
func SubjectOf(game store.Game) Subject { return roomSubject(game.ID) }

func roomSubject(game store.ID) Subject { return Subject{store.ReviewKey{Room: game}} }

func (id GameID) subject() Subject { return Subject{store.ReviewKey{Game: store.ShelvedID(id)}} }

// Subject names the card's game.
func (c Card) Subject() Subject {
	if c.Room != nil {
		return roomSubject(c.Room.ID)
	}
	return c.ID.subject()
}

// Review returns a game's review, or nil if it has none. The game may have
// changed since: Review.For carries it over.
func (l *Library) Review(of Subject) (*review.Review, error) {
	var data []byte
	if err := l.file.Read(func(from store.Shelves) (err error) {
		data, err = from.Review(of.key)
		return err
	}); err != nil {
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

// SaveReview stores a game's review, finished or not, in place of any other. It
// waits for an import, and returns ErrGone if the game has been removed meanwhile.
func (l *Library) SaveReview(of Subject, found *review.Review) error {
	data, err := found.MarshalBinary()
	if err != nil {
		return err
	}
	done, gone := found.Done(), false
	err = l.file.WritePatiently(func(to store.Shelves) error {
		// The rooms are in another file, so nothing is known of them here.
		if of.key.Room == "" {
			stored, err := keepOwnCopy(to, GameID(of.key.Game))
			gone = !stored
			if gone || err != nil {
				return err
			}
		}
		return to.SetReview(of.key, data, done)
	})
	if err == nil && gone {
		return ErrGone
	}
	return err
}

// Reviews lists the reviews without reading them. A deleted room's is among
// them, since a backup may bring the room back.
func (l *Library) Reviews() (map[Subject]ReviewStamp, error) {
	stamps := map[Subject]ReviewStamp{}
	return stamps, l.file.Read(func(from store.Shelves) error {
		stored, err := from.ReviewStamps()
		for key, stamp := range stored {
			stamps[Subject{key}] = stamp
		}
		return err
	})
}

// reviewedOn lists the games of a shelf that have a review.
func reviewedOn(from store.Shelves, id store.ShelfID) (map[GameID]bool, error) {
	games, err := from.Reviewed(gamesOn(id))
	reviewed := make(map[GameID]bool, len(games))
	for _, game := range games {
		reviewed[GameID(game)] = true
	}
	return reviewed, err
}
