package mistakes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/mistakes"
)

var monday = time.Date(2024, time.March, 4, 20, 0, 0, 0, time.FixedZone("Seoul", 9*60*60))

type fixture struct {
	*mistakes.Trainer
	t       *testing.T
	library *library.Library
	rooms   []store.Game
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	games := library.New(t.TempDir())
	t.Cleanup(games.Close)
	return &fixture{Trainer: mistakes.New(games), t: t, library: games}
}

// play adds a room, or replaces the one with its identity, a day after the last.
func (c *fixture) play(game store.Game, moves string) store.Game {
	c.t.Helper()
	if game.ID == "" {
		game.ID = store.NewID()
	}
	game.Record = chesstest.Game(c.t, board.Standard, "", moves)
	game.Record, game.Played = game.Record.WithOutcome(game.Record.OutcomeByRules()), monday.AddDate(0, 0, len(c.rooms)-100)
	c.rooms = append([]store.Game{game}, slices.DeleteFunc(c.rooms, func(g store.Game) bool { return g.ID == game.ID })...)
	var listed []store.Summary
	for _, room := range c.rooms {
		listed = append(listed, room.Summary())
	}
	c.library.SetRooms(listed, func(store.ID) (store.Game, error) { return game, nil })
	return game
}

func (c *fixture) review(game store.Game) store.Game {
	c.t.Helper()
	must(c.t, c.library.SaveReview(library.RoomRef(game.ID), reviewOf(c.t, game.Record)))
	return game
}

func (c *fixture) log(now time.Time) *train.Log {
	attempts, err := c.library.Attempts()
	must(c.t, err)
	return train.NewLog(attempts, now)
}

func (c *fixture) overview(player mistakes.Player, now time.Time) mistakes.Overview {
	c.t.Helper()
	overview, err := c.Overview(c.t.Context(), player, c.log(now))
	must(c.t, err)
	return overview
}

func (c *fixture) has(player mistakes.Player, played string) bool {
	c.t.Helper()
	return slices.ContainsFunc(c.overview(player, monday).Deck.Due, func(item mistakes.Item) bool { return item.Played.SAN == played })
}

func against(level record.Level, side board.Color) store.Game {
	return store.Game{Players: record.Against(record.AtLevel(level), side)}
}

func TestARoomCountsBeforeItsMovesHaveBeenRead(t *testing.T) {
	c := newFixture(t)
	game := c.play(store.Game{}, "e4 e5")
	game.ID = store.NewID()
	c.library.SetRooms([]store.Summary{game.Summary()}, nil)
	if waiting := c.overview(mistakes.Player{}, monday).Unreviewed; len(waiting) != 1 {
		t.Errorf("%d games wait for a review, want 1", len(waiting))
	}
}

func TestOnlyThePlayersSideOfARoomCounts(t *testing.T) {
	friends := store.Game{Names: record.Names{"Ann", "Bo"}}
	for name, c := range map[string]struct {
		room  store.Game
		names string
		want  bool
	}{
		"the person's":   {against(1, board.White), "", true},
		"the computer's": {against(1, board.Black), "Rookery level 1", false},
		"either friend":  {friends, "Cy", true},
		"one's own":      {friends, "bo", true},
		"the friend's":   {friends, "ann", false},
	} {
		fixture := newFixture(t)
		fixture.review(fixture.play(c.room, scholarsMate))
		if got := fixture.has(mistakes.Player{Names: c.names}, "Nf6"); got != c.want {
			t.Errorf("%s mistake is in the deck: %v", name, got)
		}
	}
}

func TestImportedGamesAreFoundByWholeNames(t *testing.T) {
	c := newFixture(t)
	var games strings.Builder
	for _, name := range []string{"Réti, Rosa", "RETI,ROSA", "Reti, Rosamund", "김 하늘", "Bjørn", "?"} {
		fmt.Fprintf(&games, "[White %q]\n[Black \"Other\"]\n\n1. e4 e5 1-0\n\n", name)
	}
	_, err := c.library.Import(t.Context(), "games.pgn", strings.NewReader(games.String()), int64(games.Len()), pgn.Encoding{}, nil)
	must(t, err)
	for names, want := range map[string]int{"": 0, " \n,": 0, "reti": 0, " reti  rosa ": 2, "김하늘\r\nbjorn\n": 2, "other": 6} {
		if got := c.overview(mistakes.Player{Names: names}, monday); got.Imported != want || len(got.Unreviewed) != want {
			t.Errorf("%q has %d games, want %d", names, got.Imported, want)
		}
	}
}

func TestTheDeckFollowsTheReviews(t *testing.T) {
	c := newFixture(t)
	game := c.review(c.play(against(1, board.White), "e4 e5 Qh5 Nc6 Bc4 Nf6"))
	if c.has(mistakes.Player{Playing: game.ID}, "Nf6") || !c.has(mistakes.Player{}, "Nf6") {
		t.Error("a game should give exercises once it has stopped, and not before")
	}
	for _, moves := range []string{scholarsMate, "e4 e5 Qh5 Nc6 Bc4 g6"} {
		game = c.play(game, moves)
		if len(c.overview(mistakes.Player{}, monday).Unreviewed) != 1 {
			t.Errorf("%s passes for reviewed", moves)
		}
	}
	c.review(game)
	if c.has(mistakes.Player{}, "Nf6") || len(c.overview(mistakes.Player{}, monday).Unreviewed) != 0 {
		t.Error("the new review was not read")
	}

	c.review(c.play(against(1, board.White), scholarsMate))
	latest := c.review(c.play(against(2, board.White), "e4 Nc6 Bc4 e5 Qh5 Nf6 Qxf7"))
	due := slices.DeleteFunc(c.overview(mistakes.Player{}, monday).Deck.Due, func(item mistakes.Item) bool { return item.Played.SAN != "Nf6" })
	if len(due) != 1 || due[0].Origin.Room.ID != latest.ID || due[0].Start().Len() != 5 {
		t.Errorf("one mistake in two games gave %d exercises", len(due))
	}
}

func TestOnlyAClearlyBetterMoveIsKept(t *testing.T) {
	for name, scores := range map[string]struct {
		before, after search.Centipawns
		kept          bool
	}{
		"a mistake": {30, -100, true}, "an inaccuracy": {30, -50, false}, "lost anyway": {-300, -900, false}, "won anyway": {900, 450, false},
	} {
		c := newFixture(t)
		game := c.play(store.Game{}, "a3")
		line := func(score search.Centipawns, position *board.Position, san string) review.Evaluation {
			return review.Evaluation{Stage: review.Confirmed, Best: search.Line{Score: search.Score{Centipawns: score}, Moves: []board.Move{moveIn(t, position, san)}}}
		}
		must(t, c.library.SaveReview(library.RoomRef(game.ID), &review.Review{Game: game.Record, Evaluations: []review.Evaluation{
			line(scores.before, game.Record.Position(0), "e4"), line(scores.after, game.Record.Current(), "e5"),
		}}))
		if got := c.has(mistakes.Player{}, "a3"); got != scores.kept {
			t.Errorf("%s is kept: %v", name, got)
		}
	}
}

func TestAnExerciseComesBackUntilLearned(t *testing.T) {
	c := newFixture(t)
	c.review(c.play(against(1, board.White), scholarsMate))
	deck := c.overview(mistakes.Player{}, monday).Deck
	exercise := deck.Due[len(deck.Due)-1].Exercise
	isIn := func(items []mistakes.Item) bool {
		return slices.ContainsFunc(items, func(item mistakes.Item) bool { return item.Key == exercise.Key })
	}
	for _, step := range []struct {
		what   string
		after  time.Duration
		solved bool
		streak int
		due    string
	}{
		{"solved", 0, true, 1, "Mar 5 04:00"},
		{"early, past midnight", 5 * time.Hour, true, 1, "Mar 5 04:00"},
		{"the next morning", 12 * time.Hour, true, 2, "Mar 8 04:00"},
		{"failed", 24 * time.Hour, false, 0, "Mar 5 20:10"},
		{"straight after", 24*time.Hour + time.Minute, true, 0, "Mar 5 20:10"},
		{"late that night", 29 * time.Hour, true, 1, "Mar 6 04:00"},
		{"second", 2 * 24 * time.Hour, true, 2, "Mar 9 04:00"},
		{"third", 5 * 24 * time.Hour, true, 3, "Mar 16 04:00"},
		{"fourth", 12 * 24 * time.Hour, true, 4, "Apr 6 04:00"},
		{"fifth", 33 * 24 * time.Hour, true, train.SuccessesToLearn, ""},
		{"forgotten", 34 * 24 * time.Hour, false, 0, "Apr 7 20:10"},
	} {
		now := monday.Add(step.after)
		attempt := exercise.Attempt(exercise.Start())
		attempt.At, attempt.Solved = now, step.solved
		must(t, c.library.AddAttempt(attempt))
		schedule, _ := c.log(now).Schedule(exercise.Key)
		if schedule.Streak != step.streak || !schedule.Learned() && schedule.Due.Format("Jan 2 15:04") != step.due {
			t.Fatalf("%s: %+v", step.what, schedule)
		}
		deck, then := c.overview(mistakes.Player{}, now).Deck, c.overview(mistakes.Player{}, now.AddDate(1, 0, 0)).Deck
		if learned := step.due == ""; isIn(deck.Due) || isIn(deck.Later) == learned || isIn(deck.Learned) != learned || isIn(then.Due) == learned {
			t.Fatalf("%s: it is in the wrong part of the deck", step.what)
		}
	}
}

func (c *fixture) importGame(white, moves string) library.GameSummary {
	c.t.Helper()
	game := fmt.Sprintf("[White %q]\n[Black \"Bo\"]\n\n%s *\n", white, moves)
	_, err := c.library.Import(c.t.Context(), "games.pgn", strings.NewReader(game), int64(len(game)), pgn.Encoding{}, nil)
	must(c.t, err)
	listing, err := c.library.List(c.t.Context(), library.Query{Player: library.Named(white)})
	must(c.t, err)
	return listing.Game(0)
}

func TestAJoinedSpellingIsThePlayersToo(t *testing.T) {
	c := newFixture(t)
	c.importGame("Reti, R", "1. e4 e5")
	must(t, c.library.JoinSpellings("Réti, Rosa", "Reti, R"))
	if got := c.overview(mistakes.Player{Names: "Reti Rosa"}, monday); got.Imported != 1 {
		t.Errorf("%d games were found", got.Imported)
	}
}

func TestAReviewCountsOnlyAsFarAsItStillFitsItsGame(t *testing.T) {
	bo := mistakes.Player{Names: "Bo"}
	for moves, want := range map[string]struct{ reviewed, practised bool }{
		"1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#": {true, true},
		"1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3":    {false, true},
		"1. e4 e5 2. Qh5 Nc6 3. Bc4 g6 4. Qf3":    {false, false},
		"1. e4 e5 2. Qh5 d6 3. Bc4 Nf6 4. Qxf7#":  {false, false},
		"1. e4 e5":                                {false, false},
	} {
		c := newFixture(t)
		must(t, c.library.SaveReview(c.importGame("Ann", moves).Ref, reviewOf(t, chesstest.Game(t, board.Standard, "", scholarsMate))))
		if reviewed, practised := len(c.overview(bo, monday).Unreviewed) == 0, c.has(bo, "Nf6"); reviewed != want.reviewed || practised != want.practised {
			t.Errorf("%s: reviewed %v, practised %v", moves, reviewed, practised)
		}
	}
}

func TestChoosingPutsWhatIsDueFirstAndRepeatsNothing(t *testing.T) {
	c := newFixture(t)
	made := func(moves string, ply record.Ply) mistakes.Made {
		return mistakes.Made{Game: &library.GameSummary{Ref: library.RoomRef(c.review(c.play(store.Game{}, moves)).ID)}, Ply: ply}
	}
	moves := []mistakes.Made{made(scholarsMate, 6), made(scholarsMate, 6), made(foolsMate, 3), made(foolsMate, 4), made(foolsMate, 9)}
	for _, want := range []string{"Nf6 g4", "g4 Nf6"} {
		items, err := mistakes.Choose(t.Context(), c.library, moves, monday)
		must(t, err)
		if len(items) != 2 || items[0].Played.SAN+" "+items[1].Played.SAN != want {
			t.Fatalf("got %d exercises, want %s", len(items), want)
		}
		must(t, c.library.AddAttempt(store.Attempt{Exercise: string(items[0].Key), At: monday, Solved: true}))
	}
}
