package backup_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/core/train/lessons"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
)

// restoredElsewhere returns an empty folder after a full backup has been restored into it.
func (f folder) restoredElsewhere() folder {
	f.t.Helper()
	other := newFolder(f.t)
	must(f.t, settings.Open(other.path).Merge(other.restore(f.save()).Settings))
	return other
}

func TestAFullBackupHasTheRatingAndTheSharedRooms(t *testing.T) {
	f, at := newFolder(t), time.UnixMilli(1e12)
	link := store.Link{Role: store.Host, Share: "share", Round: 1, Address: "127.0.0.1:7000", Key: "guest", Code: "code", WatchKey: "watcher", Seated: true}
	computer, friend := record.Against(record.AtRating(1450), board.White), record.Against(record.Player{Kind: record.Remote}, board.Black)
	mate, begun := chesstest.Game(t, board.Standard, "", "f3 e5 g4 Qh4"), chesstest.Game(t, board.Standard, "", "e4 e5")
	games := []store.Game{
		{Players: computer, Rated: true, Record: mate.WithOutcome(mate.OutcomeByRules())},
		{Players: computer, Rated: true, Record: begun},
		{Players: computer.WithCoach(true), Record: begun},
		{Players: friend, Link: link, Record: begun},
	}
	f.run(func(rooms *store.Store, _ *library.Library) {
		for i := range games {
			game := &games[i]
			game.ID, game.Room, game.Created, game.Played = store.NewID(), store.Number(i+1), at, at
			_, err := rooms.Save(*game, false)
			must(t, err)
		}
		must(t, rooms.Delete(games[0].ID)) // Its result outlives it.
	})
	f.restoredElsewhere().run(func(rooms *store.Store, _ *library.Library) {
		if results, err := rooms.RatedGames(); err != nil || !slices.Equal(results, []store.RatedGame{{ID: games[0].ID, Opponent: 1450, Points: 2, At: at}}) {
			t.Errorf("the results are %+v (%v)", results, err)
		}
		for _, want := range games[1:] {
			if got, _, err := rooms.Find(want.ID); err != nil || got.Players != want.Players || got.Rated != want.Rated || got.Link != want.Link {
				t.Errorf("got %+v (%v), want %+v", got, err, want)
			}
		}
	})
}

func TestAFullBackupHasBothRepertoiresAndEveryKindOfProgress(t *testing.T) {
	f, at := newFolder(t), time.UnixMilli(1e12)
	ending, lesson := endings.All()[0], lessons.All()[0]
	f.prepares("e4 e5 Nf3")
	f.run(func(_ *store.Store, games *library.Library) {
		study, err := repertoire.Open(t.Context(), games, board.Black, "Mine")
		must(t, err)
		_, err = repertoire.Add(study, record.TreeOf(chesstest.Game(t, board.Standard, "", "d4 f5")))
		must(t, err)
		picked, err := puzzles.Pick(games, puzzles.Query{Rating: 1000}, 1, rand.New(rand.NewPCG(1, 2)))
		must(t, err)
		for _, attempt := range []store.Attempt{
			(&puzzles.Exercise{Puzzle: picked[0]}).Attempt(record.Record{}), puzzles.StreakAttempt(7),
			{Exercise: string(ending.Key())}, {Exercise: string(lesson.Key())},
		} {
			attempt.At, attempt.Solved = at, true
			must(t, games.AddAttempt(attempt))
		}
	})
	f.restoredElsewhere().run(func(_ *store.Store, games *library.Library) {
		books, err := repertoire.Read(t.Context(), games)
		if err != nil || books[board.White].Size() != 2 || books[board.Black].Size() != 1 {
			t.Errorf("the repertoires have %d and %d positions (%v)", books[board.White].Size(), books[board.Black].Size(), err)
		}
		attempts, err := games.Attempts()
		must(t, err)
		log := train.NewLog(attempts, at)
		if progress := puzzles.ProgressIn(log); progress.Solved != 1 || progress.BestStreak != 7 || log.IsDue(ending.Key()) || !lesson.IsDone(log) {
			t.Errorf("the attempts are %+v", attempts)
		}
	})
}

func TestAFullBackupHasHowTheGamesWereOrganisedAndCorrected(t *testing.T) {
	f := newFolder(t)
	f.play(1, "e2e4")
	f.imports("club.pgn", `[White "Annie"] 1. d4 *`)
	f.run(func(_ *store.Store, games *library.Library) {
		sheet, err := games.AddGame(library.Details{library.WhiteName: "Ann"})
		must(t, err)
		study, err := games.Open(sheet, nil)
		must(t, err)
		must(t, study.Edit(func(e record.Editor) error {
			_, err := e.Enter(record.Root, pgn.ReadMoves("1. e4 e5 2. Nf4 Nc6", e.Tree.Position(record.Root)).Run)
			return err
		}))
	})
	f.study("board", func(_ *library.Library, study *library.Study) { study.Rename("Ideas") })
	for _, which := range []string{"Annie", "room 1"} {
		f.study(which, func(games *library.Library, study *library.Study) {
			_, err := games.Collect("best", []library.GameRef{study.Ref()})
			must(t, err)
			must(t, study.Amend(func(e record.Editor) error {
				library.Details{library.Event: "Spring Open"}.Apply(&e.Tree.Tags)
				return nil
			}))
		})
	}
	f.run(func(_ *store.Store, games *library.Library) { must(t, games.JoinSpellings("Ann", "Annie")) })

	other := f.restoredElsewhere()
	other.wantContents(f.contents())
	other.wantText(map[string]int{"Spring Open": 2, "Ideas": 1, "Nf4": 1})
	for _, which := range []string{"Annie Spring", "room 1"} {
		other.study(which, func(games *library.Library, study *library.Study) {
			if holding, err := games.CollectionsHolding([]library.GameRef{study.Ref()}); err != nil || !holding["best"] {
				t.Errorf("%s is in %v (%v)", which, holding, err)
			}
		})
	}
	other.study("Ideas", func(_ *library.Library, study *library.Study) {
		if !study.Kept() || !study.Summary().MadeHere {
			t.Errorf("the study is %+v", study.Summary())
		}
	})
	other.run(func(_ *store.Store, games *library.Library) {
		found, err := games.List(t.Context(), library.Query{Player: library.Named("Ann")})
		if err != nil || found.Len() != 2 || found.Game(0).Stopped == found.Game(1).Stopped {
			t.Errorf("want both of Ann's games, one with moves that wait; got %d (%v)", found.Len(), err)
		}
	})
}

func TestAFullBackupHasEverySetting(t *testing.T) {
	f := firstRelease(t) // It has changed those that are as old as it is.
	chosen := settings.Open(f.path)
	must(t, chosen.Update(func(s *settings.Settings) {
		s.Opponent.Remote, s.Opponent.Match, s.Opponent.Coach, s.Opponent.Strength = true, true, true, record.Rating(1450).Stored()
		s.ExportContent, s.OpenFolder, s.AnalysisLines, s.PeopleRating, s.Name = settings.MovesOnly, "/games", 5, 1800, "Ada"
	}))
	defaults := reflect.ValueOf(settings.Defaults())
	for field, value := range reflect.ValueOf(chosen.Current()).Fields() {
		if value.Equal(defaults.FieldByIndex(field.Index)) {
			t.Errorf("%s has its default, so its loss would not show", field.Name)
		}
	}
	if got := settings.Open(f.restoredElsewhere().path).Current(); got != chosen.Current() {
		t.Errorf("got %+v, want %+v", got, chosen.Current())
	}
}
