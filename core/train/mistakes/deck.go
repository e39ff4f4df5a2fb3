package mistakes

import (
	"slices"

	"rookery/core/explain"
	"rookery/core/library"
	"rookery/core/train"
)

// Item is an exercise in the deck.
type Item struct {
	Exercise
	train.Schedule
	// Origin is the latest game in which the mistake was made.
	Origin library.GameSummary
}

// Deck is the player's mistakes that have a clearly better move.
type Deck struct {
	// Due has the exercises that have come back, the longest waiting first, and then the new
	// ones, from the latest game first.
	Due []Item
	// Later has the soonest first.
	Later   []Item
	Learned []Item
}

func deckOf(games []ownGame, reviews reviewCache, log *train.Log) Deck {
	var deck Deck
	var fresh []Item
	seen := map[train.Key]bool{}
	for _, game := range games {
		for _, exercise := range reviews.exercisesIn(game) {
			if seen[exercise.Key] {
				continue
			}
			seen[exercise.Key] = true
			schedule, tried := log.Schedule(exercise.Key)
			switch item := (Item{exercise, schedule, game.GameSummary}); {
			case !tried:
				fresh = append(fresh, item)
			case schedule.Learned():
				deck.Learned = append(deck.Learned, item)
			case schedule.IsDue(log.Now):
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

// exercisesIn lists the player's exercises from one game, in the order played.
func (c reviewCache) exercisesIn(game ownGame) []Exercise {
	s := c[game.Ref]
	if s == nil {
		return nil
	}
	var exercises []Exercise
	for _, exercise := range s.exercises {
		if slices.Contains(game.sides, exercise.Played.Mover) && s.stillPlayed(&game, exercise.Played.Ply) {
			exercises = append(exercises, exercise)
		}
	}
	return exercises
}

// KindProgress is the part of a deck with one kind of mistake.
type KindProgress struct {
	Kind explain.Kind
	Deck
}

// Size counts the exercises.
func (d Deck) Size() int { return len(d.Due) + len(d.Later) + len(d.Learned) }

// ByKind splits the deck, the largest part first. Mistakes with no reason come last.
func (d Deck) ByKind() (kinds []KindProgress) {
	for _, kind := range explain.Kinds() {
		only := func(items []Item) (found []Item) {
			for i := range items {
				if items[i].Played.Reason.Kind == kind {
					found = append(found, items[i])
				}
			}
			return found
		}
		if part := (Deck{only(d.Due), only(d.Later), only(d.Learned)}); part.Size() > 0 {
			kinds = append(kinds, KindProgress{kind, part})
		}
	}
	rank := func(k KindProgress) int {
		if k.Kind == explain.Unexplained {
			return 0
		}
		return k.Size()
	}
	slices.SortStableFunc(kinds, func(a, b KindProgress) int { return rank(b) - rank(a) })
	return kinds
}
