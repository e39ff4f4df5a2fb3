package uci_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/search"
	"rookery/core/uci"
	"rookery/core/uci/ucitest"
)

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func TestFailuresToStart(t *testing.T) {
	document := filepath.Join(t.TempDir(), "game.pgn")
	if err := os.WriteFile(document, []byte("1. e4 *"), 0o700); err != nil {
		t.Fatal(err)
	}
	with := func(name, value string) uci.Program {
		program := ucitest.Program(t, ucitest.Healthy)
		program.Options = map[string]string{name: value}
		return program
	}
	for name, c := range map[string]struct {
		program uci.Program
		is      func(error) bool
	}{
		"no path":        {uci.Program{}, is[*uci.StartError]},
		"missing":        {uci.Program{Path: document + ".gone"}, is[*uci.StartError]},
		"folder":         {uci.Program{Path: t.TempDir()}, is[*uci.StartError]},
		"document":       {uci.Program{Path: document}, is[*uci.StartError]},
		"stranger":       {ucitest.Program(t, ucitest.NotAnEngine), is[*uci.NotEngineError]},
		"mute":           {ucitest.Program(t, ucitest.Mute), is[*uci.NotEngineError]},
		"line break":     {with("Book File", "a\nquit"), is[*uci.OptionError]},
		"return":         {with("Book File", "a\rquit"), is[*uci.OptionError]},
		"out of range":   {with("Hash", "0"), is[*uci.OptionError]},
		"no such choice": {with("Style", "Wild"), is[*uci.OptionError]},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if client, err := uci.Start(t.Context(), c.program); client != nil || !c.is(err) {
				t.Errorf("got %T: %v", err, err)
			}
		})
	}
}

func TestStartingCanBeCancelled(t *testing.T) {
	program := ucitest.Program(t, ucitest.Mute)
	program.Timeout = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := uci.Start(ctx, program); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestFailuresToSearch(t *testing.T) {
	for script, wanted := range map[ucitest.Script]func(error) bool{
		ucitest.Hangs:       is[*uci.HangError],
		ucitest.Floods:      is[*uci.FloodError],
		ucitest.EndlessLine: is[*uci.FloodError],
		ucitest.Cheats:      is[*uci.IllegalMoveError],
		ucitest.Dies: func(err error) bool {
			died, ok := errors.AsType[*uci.DiedError](err)
			return ok && died.Status == "exit status 3" && died.Stderr == "out of ideas"
		},
	} {
		t.Run(string(script), func(t *testing.T) {
			if script != ucitest.Hangs { // Its short timeout bounds the handshake too, which a flood beside it could delay.
				t.Parallel()
			}
			client := start(t, ucitest.Program(t, script))
			for range 2 {
				if _, err := client.Search(t.Context(), opening(t), shallow, nil); !wanted(err) {
					t.Errorf("got %T: %v", err, err)
				}
			}
		})
	}
}

func TestOnlyDeclaredRulesAndLiveGamesAreSearched(t *testing.T) {
	client := start(t, ucitest.Program(t, ucitest.Plain))
	for _, rules := range board.AllRules() {
		_, err := client.Search(t.Context(), game(t, rules, "", ""), shallow, nil)
		if known := rules == board.Standard; client.Plays(rules) != known || is[*uci.RulesError](err) == known || known && err != nil {
			t.Errorf("%s: got %v", rules, err)
		}
	}
	mated := game(t, board.Standard, "", "f2f3 e7e5 g2g4 d8h4")
	if _, err := client.Search(t.Context(), mated, shallow, nil); !errors.Is(err, search.ErrNoMoves) {
		t.Errorf("got %v", err)
	}
}
