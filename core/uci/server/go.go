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
	asked, mistakes := readOrder(s.game.Current(), arguments)
	for _, mistake := range mistakes {
		s.out.inform(mistake)
	}
	j := &job{infinite: asked.infinite}
	if asked.ponder {
		j.pondering = make(chan struct{})
	}
	asked.limits.Lines, asked.limits.Pondering = s.options.lines, j.pondering
	game, wanted, refused := s.game, s.options.setup, s.refused
	s.queue.stopEndless() // or this search would never have its turn
	s.queue.start(j, func(ctx context.Context) {
		answer := noBestMove
		if refused {
			s.out.inform(errNoPosition)
		} else {
			answer = think(ctx, s.out, s.brain.engineFor(wanted), game, asked.limits)
		}
		asked.hold(ctx)
		s.out.send(answer)
	})
	return nil
}

// think sends the info lines, and returns the bestmove line.
func think(ctx context.Context, out *output, engine search.Engine, game search.Game, limits search.Limits) string {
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
		out.inform(err)
	case report.Nodes != shown.Nodes || report.Move != shown.Move:
		out.send(infoLines(position, report)...)
	}
	return bestMove(position, report)
}

// hold keeps back the move of a search that ended before the protocol lets it.
func (o order) hold(ctx context.Context) {
	switch {
	case o.infinite:
		<-ctx.Done()
	case o.ponder:
		select {
		case <-o.limits.Pondering:
		case <-ctx.Done():
		}
	}
}
