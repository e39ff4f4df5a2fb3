package store

import (
	"database/sql"
	"errors"
)

// ReviewKey identifies the game that a review belongs to, or that is in a collection. Exactly one field is set.
type ReviewKey struct {
	Game LibraryGameID
	Room ID
}

// ReviewStamp is what is known of a review without reading it.
type ReviewStamp struct {
	// Revision is higher after each save.
	Revision Revision
	// Done says that nothing was left to search.
	Done bool
}

// Review returns a review's stored form, or nil.
func (t LibraryTx) Review(key ReviewKey) ([]byte, error) {
	if t.format < reviewsFormat {
		return nil, nil
	}
	return blobOf(t.tx.QueryRow("SELECT data FROM reviews WHERE game = ? AND room = ?", key.Game, key.Room))
}

// ReviewedIn returns the games in a block that have a review.
func (t LibraryTx) ReviewedIn(id BlockID) (map[LibraryGameID]bool, error) {
	if t.format < reviewsFormat {
		return nil, nil
	}
	first, last := id.GameRange()
	games, err := queryColumn[LibraryGameID](t.tx, "SELECT game FROM reviews WHERE game BETWEEN ? AND ?", first, last)
	reviewed := make(map[LibraryGameID]bool, len(games))
	for _, game := range games {
		reviewed[game] = true
	}
	return reviewed, err
}

// ReviewStamp reports false if a game has no review.
func (t LibraryTx) ReviewStamp(key ReviewKey) (stamp ReviewStamp, found bool, err error) {
	err = t.tx.QueryRow("SELECT revision, done FROM reviews WHERE game = ? AND room = ?", key.Game, key.Room).Scan(&stamp.Revision, &stamp.Done)
	if errors.Is(err, sql.ErrNoRows) {
		return ReviewStamp{}, false, nil
	}
	return stamp, err == nil, err
}

// ReviewStamps lists every review.
func (t LibraryTx) ReviewStamps() (map[ReviewKey]ReviewStamp, error) {
	if t.format < reviewsFormat {
		return nil, nil
	}
	stamps := map[ReviewKey]ReviewStamp{}
	rows, err := t.tx.Query("SELECT game, room, revision, done FROM reviews")
	_, err = collect(rows, err, func(key *ReviewKey) error {
		var stamp ReviewStamp
		err := rows.Scan(&key.Game, &key.Room, &stamp.Revision, &stamp.Done)
		stamps[*key] = stamp
		return err
	})
	return stamps, err
}

// SetReview stores a game's only review. Its revision is the library's
// write count, so no revision is reused, even after a removal.
func (t LibraryTx) SetReview(key ReviewKey, data []byte, done bool) error {
	_, err := t.tx.Exec("REPLACE INTO reviews SELECT ?1, ?2, count, ?3, ?4, crc(?1, ?2, ?3, ?4) FROM changes", key.Game, key.Room, done, data)
	return err
}

// ReviewSummary is the cached summary of a finished review. The store does not interpret its data.
type ReviewSummary struct {
	ReviewKey
	// Revision is the review's.
	Revision Revision
	// Data is nil if that revision has no summary yet.
	Data []byte
}

// ReviewSummaries has an element for each finished review of a game with an ID from first to last. Rooms have ID 0.
func (t LibraryTx) ReviewSummaries(first, last LibraryGameID) ([]ReviewSummary, error) {
	if t.format < reviewsFormat {
		return nil, nil
	}
	data := "(SELECT data FROM review_summaries AS s WHERE (s.game, s.room, s.revision) = (r.game, r.room, r.revision))"
	if t.format < collectionsFormat {
		data = "NULL"
	}
	rows, err := t.tx.Query("SELECT game, room, revision, "+data+" FROM reviews AS r WHERE done AND game BETWEEN ? AND ?", first, last)
	return collect(rows, err, func(s *ReviewSummary) error { return rows.Scan(&s.Game, &s.Room, &s.Revision, &s.Data) })
}

// SetReviewSummary stores a summary, unless its review has changed or gone.
func (t LibraryTx) SetReviewSummary(s ReviewSummary) error {
	_, err := t.tx.Exec("REPLACE INTO review_summaries SELECT game, room, revision, ? FROM reviews WHERE game = ? AND room = ? AND revision = ?",
		s.Data, s.Game, s.Room, s.Revision)
	return err
}
