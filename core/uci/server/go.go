package server

import (
	"context"
	"errors"

	"rookery/core/search"
)

func (s *server) goCommand(arguments []string) error {
	if len(arguments) > 0 && arguments[0] == "perft" {
		return s.perft(arguments[1:])
	}
	params, errs := parseGo(s.game.Current(), arguments)
	for _, err := range errs {
		s.out.sendError(err)
	}
	j := &job{infinite: params.infinite}
	if params.ponder {
		j.pondering = make(chan struct{})
	}
	params.limits.MultiPV, params.limits.Pondering = s.options.multiPV, j.pondering
	game, wanted, refused := s.game, s.options.engineOptions, s.refused
	s.queue.stopEndless() // otherwise this search would never start
	s.queue.start(j, func(ctx context.Context) {
		answer := noBestMove
		if refused {
			s.out.sendError(errNoPosition)
		} else {
			answer = runSearch(ctx, s.out, s.engine.engineFor(wanted), game, params.limits)
		}
		params.waitForStop(ctx)
		s.out.send(answer)
	})
	return nil
}

// runSearch sends the info lines, and returns the bestmove line.
func runSearch(ctx context.Context, out *output, engine search.Engine, game search.Game, limits search.Limits) string {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	position := game.Current()
	var shown search.Report
	report, err := engine.Search(ctx, game, limits, func(progress search.Report) {
		shown = progress
		out.send(infoLines(position, progress)...)
		if out.failure() != nil {
			cancel() // nobody is listening
		}
	})
	switch {
	case errors.Is(err, search.ErrNoMoves):
		out.send(gameOverInfo(position))
	case err != nil:
		out.sendError(err)
	case report.Nodes != shown.Nodes || report.Move != shown.Move:
		out.send(infoLines(position, report)...)
	}
	return bestMove(position, report)
}

// waitForStop delays bestmove after go infinite or go ponder, as the protocol requires.
func (p goParams) waitForStop(ctx context.Context) {
	switch {
	case p.infinite:
		<-ctx.Done()
	case p.ponder:
		select {
		case <-p.limits.Pondering:
		case <-ctx.Done():
		}
	}
}
