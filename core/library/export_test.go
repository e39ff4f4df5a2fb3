package library_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
)

func TestARoomsTags(t *testing.T) {
	blitz := clock.Allowance{Base: 3 * time.Minute, Increment: 2 * time.Second}
	for control, want := range map[clock.Control]string{
		{}:                           "[Room \"7\"]\n[Termination \"time forfeit\"]\n[TimeControl \"-\"]",
		clock.Even(blitz):            "[Room \"7\"]\n[Termination \"time forfeit\"]\n[TimeControl \"180+2\"]",
		{blitz, {Base: time.Minute}}: "[BlackTimeControl \"60+0\"]\n[Room \"7\"]\n[Termination \"time forfeit\"]\n[WhiteTimeControl \"180+2\"]",
	} {
		var out strings.Builder
		must(t, library.Export(&out, store.Game{
			Room: 7, Names: record.Names{"Ada", "Ben"}, Control: control, Created: time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC),
			Record: record.New(board.Start(board.Standard)).WithOutcome(record.Outcome{Reason: record.Timeout, Winner: record.BlackWins}),
		}))
		const roster = "[Event \"Casual game\"]\n[Site \"Rookery\"]\n[Date \"2026.03.04\"]\n[Round \"-\"]\n[White \"Ada\"]\n[Black \"Ben\"]\n[Result \"0-1\"]\n"
		if out.String() != roster+want+"\n\n0-1\n\n" {
			t.Errorf("got\n%s", out.String())
		}
	}
}

func TestEveryReadableGameIsExportedInTheOrderStored(t *testing.T) {
	folder := t.TempDir()
	games := store.New(folder)
	defer func() { must(t, games.Close()) }()
	for _, room := range []store.Number{9, 2, 5} {
		_, err := games.Save(store.Game{ID: store.NewID(), Room: room, Record: record.New(board.Start(board.Standard))}, false)
		must(t, err)
	}
	export := func() (string, error) {
		var out strings.Builder
		err := library.New(t.TempDir()).ExportAll(t.Context(), &out, games)
		return fmt.Sprint(regexp.MustCompile(`Room "\d+"|FEN`).FindAllString(out.String(), -1)), err
	}
	if got, err := export(); err != nil || got != `[Room "9" Room "2" Room "5"]` {
		t.Errorf("exported %s, %v", got, err)
	}

	db, err := sql.Open("sqlite3", filepath.Join(folder, "rooms.db"))
	must(t, err)
	_, err = db.Exec("UPDATE games SET start_fen = 'x' WHERE room = 2")
	must(t, errors.Join(err, db.Close()))
	got, err := export()
	if _, named := errors.AsType[*store.UnreadableError](err); !named || got != `[Room "9" Room "5"]` {
		t.Errorf("with room 2 unreadable, exported %s, %v", got, err)
	}
}

func TestTheComputerIsNamed(t *testing.T) {
	for opponent, want := range map[record.Players][]string{
		record.Against(record.AtLevel(4), board.Black):                    {`[White "Ada"]`, `[Black "Rookery level 4"]`, `[BlackType "program"]`, `[WhiteType "human"]`},
		record.Against(record.AtRating(1530), board.Black):                {`[Black "Rookery rated 1530"]`},
		record.Against(record.AtRating(record.FullStrength), board.Black): {`[Black "Rookery full strength"]`},
		record.Against(record.Added("Fish"), board.White):                 {`[White "Fish"]`, `[WhiteType "program"]`},
	} {
		var out strings.Builder
		must(t, library.Export(&out, store.Game{Names: record.Names{"Ada"}, Players: opponent, Record: record.New(board.Start(board.Standard))}))
		for _, tag := range want {
			if !strings.Contains(out.String(), tag) {
				t.Errorf("%s is not in\n%s", tag, out.String())
			}
		}
	}
}
