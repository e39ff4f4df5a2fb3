package console

import (
	"context"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
)

// scripted plays the first of its moves that is legal.
type scripted []string

func (s scripted) Search(_ context.Context, game search.Game, _ search.Limits, _ func(search.Report)) (search.Report, error) {
	for _, typed := range s {
		if move, err := game.Current().ParseUCI(typed); err == nil {
			// It offers a draw after 1.c4, and resigns after 1.b4.
			first := strings.Join(game.UCIMoves(), " ")
			return search.Report{Move: move, Conduct: search.Conduct{OffersDraw: first == "c2c4", Resigns: first == "b2b4"}}, nil
		}
	}
	return search.Report{}, search.ErrNoMoves
}

func (scripted) NewGame(context.Context) error { return nil }
func (scripted) Close() error                  { return nil }

// wantSaid runs a console whose computer takes a draw only after both sides have moved.
func wantSaid(t *testing.T, config Config, input string, inOrder ...string) {
	t.Helper()
	config.Rules, config.Now = board.Standard, clock.System()
	config.Engines = opponent.Engines{
		Launch: func(context.Context, engine.Spec) (engine.Instance, error) {
			return scripted{"e2e4", "e7e5", "d8h4"}, nil
		},
		AcceptsDraw: func(_ context.Context, game search.Game, _ board.Color) bool { return len(game.Moves) > 1 },
	}
	var out strings.Builder
	if err := Run(t.Context(), strings.NewReader(input), &out, config); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for _, want := range inOrder {
		var said bool
		_, rest, said = strings.Cut(rest, want)
		if !said {
			t.Fatalf("%q is missing, or out of order, in\n%s", want, out.String())
		}
	}
}

func TestAScriptWaitsForEachReply(t *testing.T) {
	wantSaid(t, Config{DataFolder: t.TempDir(), Rating: 650}, "start\nmove e2 e4\nundo\nmove f2 f3\nmove g2 g4\n",
		"You against Computer, level 2", "\nRoom 1\n", "\nBlack to move\nThe computer plays e5 (e7 e5).\nRNBQKBNR  8\nPPPP.PPP  7\n", "\nWhite to move\n",
		"pppppppp  2\nrnbqkbnr  1\n\nabcdefgh\nWhite to move\n", "The computer plays Qh4#", "\nResult: 0-1 (checkmate)\n")
}

func TestThePlayerMayTakeBlackAndResignsOnlyForIt(t *testing.T) {
	wantSaid(t, Config{DataFolder: t.TempDir(), Rating: 650, Colour: settings.AsBlack}, "start\nresign white\nresign\n",
		"The computer plays e4", "\n[ERROR] You can only resign", "\nResult: 1-0 (Black resigned)\n")
}

func TestTheComputerAnswersADraw(t *testing.T) {
	wantSaid(t, Config{DataFolder: t.TempDir(), Rating: 650}, "start\ndraw\nmove e2 e4\ndraw\n",
		"declines the draw", "The computer plays e5", "\nResult: 1/2-1/2 (draw agreed)\n")
}

func TestTheComputerOffersADrawAndResigns(t *testing.T) {
	wantSaid(t, Config{DataFolder: t.TempDir(), Rating: 1530}, "start\nmove c2 c4\ndraw\nnew\nstart\nmove b2 b4\n",
		"You against Computer, rated 1530", "It offers a draw", "\nResult: 1/2-1/2 (draw agreed)\n", "The computer resigns.", "\nResult: 1-0 (Black resigned)\n")
}

func folderWithGameAgainst(t *testing.T, against record.Players) string {
	t.Helper()
	folder := t.TempDir()
	games := store.New(folder)
	if _, err := games.Save(store.Game{ID: store.NewID(), Record: record.New(board.Start(board.Standard)), Players: against}, true); err != nil {
		t.Fatal(err)
	}
	if err := games.Close(); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestARoomResumesOnTheComputersTurn(t *testing.T) {
	wantSaid(t, Config{DataFolder: folderWithGameAgainst(t, record.Against(record.AtLevel(5), board.White))}, "resume 1\nrooms\n",
		"The computer plays e4", "\nBlack to move\n", "Computer, level 5 against You")
}

func TestAFailedEngineCanBeRetriedOrReplaced(t *testing.T) {
	const failure = "\n[ERROR] Fish is no longer among the engines in Settings. Type retry"
	wantSaid(t, Config{DataFolder: folderWithGameAgainst(t, record.Against(record.Added("Fish"), board.White))}, "retry\nresume 1\nmove e2 e4\nretry\nbuiltin\n",
		"[ERROR] No engine is in trouble", failure, failure, failure, "The computer plays e4")
}
