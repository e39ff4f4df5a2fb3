package train

import (
	"slices"
	"time"

	"rookery/core/library"
)

// Item is an exercise in the deck.
type Item struct {
	Exercise
	Schedule
	// Source is the latest game in which the mistake was made.
	Source library.Card
}

// Deck is the player's mistakes that have a clearly better move.
type Deck struct {
	// Due has those that have come back, the longest waiting first, and then the new ones from the latest game on.
	Due []Item
	// Later has the soonest first.
	Later   []Item
	Learned []Item
}

func deckOf(games []ownGame, digests digests, schedules map[Key]Schedule, now time.Time) Deck {
	var deck Deck
	var fresh []Item
	seen := map[Key]bool{}
	for _, game := range games {
		for _, exercise := range digests.exercisesIn(game) {
			if seen[exercise.Key] {
				continue
			}
			seen[exercise.Key] = true
			schedule, tried := schedules[exercise.Key]
			switch item := (Item{exercise, schedule, game.Card}); {
			case !tried:
				fresh = append(fresh, item)
			case schedule.Learned():
				deck.Learned = append(deck.Learned, item)
			case schedule.isDue(now):
				deck.Due = append(deck.Due, item)
			default:
				deck.Later = append(deck.Later, item)
			}
		}
	}
	soonestFirst := func(a, b Item) int { return a.Due.Compare(b.Due) }
	slices.SortStableFunc(deck.Due, soonestFirst)
	slices.SortStableFunc(deck.Later, soonestFirst)
	deck.Due = append(deck.Due, fresh...)
	return deck
}

// exercisesIn lists the player's in the order played.
func (all digests) exercisesIn(game ownGame) []Exercise {
	d := all[game.Subject()]
	if d == nil {
		return nil
	}
	var exercises []Exercise
	for _, side := range game.sides {
		exercises = append(exercises, d.sides[side].exercises...)
	}
	slices.SortFunc(exercises, func(a, b Exercise) int { return int(a.Verdict.Ply - b.Verdict.Ply) })
	return exercises
}
