package uci

import (
	"context"
	"fmt"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

// stopGrace is how long a cancelled search waits for the engine's own choice.
const stopGrace = 250 * time.Millisecond

var _ search.Engine = (*Client)(nil)

// Search has the engine think. If the context ends it returns within a quarter
// of a second, with the context's error if the engine has named no move by then.
// An engine that does not know searchmoves may play outside Limits.SearchMoves.
func (c *Client) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	position := game.Current()
	switch {
	case !c.Plays(position.Rules()):
		return search.Report{}, &RulesError{Engine: c.name, Rules: position.Rules()}
	case !position.HasMoves():
		return search.Report{}, search.ErrNoMoves
	}
	if err := c.acquire(ctx); err != nil {
		return search.Report{}, err
	}
	defer c.release()
	if c.loadDeadline.IsZero() {
		c.loadDeadline = time.Now().Add(loadTimeoutFactor * c.timeout)
	}
	if err := c.synchronise(ctx, c.extendForLoading(2*c.timeout), c.managedOptionCommands(position.Rules(), limits)...); err != nil {
		return search.Report{}, err
	}
	s := activeSearch{
		request: c.newRequest(positionCommand(game), searchCommand(position, limits)),
		info:    infoParser{root: *position, multiPV: max(1, limits.MultiPV)},
		limits:  limits, progress: progress,
	}
	return s.wait(ctx)
}

// activeSearch is a search in progress.
type activeSearch struct {
	*request
	info     infoParser
	limits   search.Limits
	progress func(search.Report)

	// pinged is set from an isready until the next sign of life.
	pinged bool
	// Each of these is nil until its wait begins.
	moveDeadline, stopDeadline, cancelDeadline <-chan time.Time
}

func (s *activeSearch) wait(ctx context.Context) (search.Report, error) {
	cancelled, pondering := ctx.Done(), s.limits.Pondering
	if pondering == nil {
		s.startClock()
	}
	silence := time.NewTimer(s.extendForLoading(s.timeout))
	defer silence.Stop()
	for {
		select {
		case line, open := <-s.conn.replies:
			first, rest, err := s.parseReply(line, open)
			switch {
			case err != nil:
				return search.Report{}, err
			case first == "bestmove":
				return s.handleBestMove(rest)
			case first == "info":
				s.handleInfo(rest)
			}
			s.pinged = false
			silence.Reset(s.extendForLoading(s.timeout))
		case <-pondering:
			pondering = nil
			s.conn.send("ponderhit")
			s.startClock()
		case <-silence.C:
			s.ping()
			silence.Reset(s.timeout)
		case <-s.moveDeadline:
			s.stop()
		case <-s.stopDeadline:
			return search.Report{}, s.failHung()
		case <-cancelled:
			cancelled, s.cancelDeadline = nil, time.After(stopGrace)
			s.stop()
		case <-s.cancelDeadline:
			s.abandon("bestmove")
			if s.info.report.Move == board.NoMove {
				return search.Report{}, ctx.Err()
			}
			return s.currentReport(), nil
		case <-s.conn.failed:
			return search.Report{}, s.conn.failure
		}
	}
}

func (s *activeSearch) startClock() {
	if allowed := timeAllowed(s.limits, s.info.root.Turn()); allowed > 0 {
		s.moveDeadline = time.After(s.extendForLoading(allowed + s.timeout))
	}
}

// ping tells a long search from a hang. Some engines do not answer isready while they
// search, so stop is tried before giving up.
func (s *activeSearch) ping() {
	if s.pinged {
		s.stop()
		return
	}
	s.pinged = true
	s.conn.send("isready")
}

func (s *activeSearch) stop() {
	if s.stopDeadline == nil {
		s.conn.send("stop")
		s.stopDeadline = time.After(s.extendForLoading(s.timeout))
	}
}

func (s *activeSearch) handleInfo(words []string) {
	if s.info.read(words) {
		s.mayLoad = false
		if s.progress != nil {
			s.progress(s.currentReport())
		}
	}
	if s.pastLimit() {
		s.stop()
	}
}

// pastLimit enforces go nodes and go mate, which many engines ignore.
func (s *activeSearch) pastLimit() bool {
	report := &s.info.report
	if s.limits.Nodes > 0 && report.Nodes >= s.limits.Nodes {
		return true
	}
	return len(report.Lines) > 0 && report.Lines[0].Score.MateIn > 0 && report.Lines[0].Score.MateIn <= s.limits.MateIn
}

func (s *activeSearch) currentReport() search.Report {
	report := s.info.report
	report.Elapsed = time.Since(s.began)
	return report
}

func (s *activeSearch) handleBestMove(words []string) (search.Report, error) {
	written := ""
	if len(words) > 0 {
		written = words[0]
	}
	move, err := s.info.root.ParseUCI(written)
	if err != nil {
		return search.Report{}, &IllegalMoveError{Engine: s.name, Move: fmt.Sprintf("%.20s", written)}
	}
	s.info.report.Move = move
	return s.currentReport(), nil
}
