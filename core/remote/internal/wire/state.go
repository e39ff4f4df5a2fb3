package wire

import (
	"slices"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
)

// State is the whole of the host's room. Every change is sent so, which makes coming back after a cut no special case.
type State struct {
	// Role and Key are the reader's own, and Seen counts its requests on this connection.
	Role store.Role `json:"role"`
	Key  store.Key  `json:"key"`
	Seen int        `json:"seen"`

	Round     int           `json:"round"`
	Takebacks int           `json:"takebacks"`
	Rules     string        `json:"rules"`
	Start     string        `json:"start"`
	HostSide  board.Color   `json:"hostSide"`
	Names     record.Names  `json:"names"`
	Moves     []string      `json:"moves"`
	Reason    record.Reason `json:"reason,omitempty"`
	Winner    record.Winner `json:"winner,omitempty"`

	Base      [2]Millis `json:"base"`
	Increment [2]Millis `json:"increment"`
	Left      [2]Millis `json:"left"`
	Times     []Millis  `json:"times,omitempty"`
	Ticking   bool      `json:"ticking,omitempty"`

	Offer Offer `json:"offer,omitzero"`
	// Together is set while the guest is connected and has this game.
	Together bool `json:"together,omitempty"`
	Watchers int  `json:"watchers,omitempty"`
	// Helped is as in a Report.
	Helped bool `json:"helped,omitempty"`
}

// StateOf returns what is sent of a hosted game: nothing but the game itself.
func StateOf(game *store.Game, clk clock.Clock) State {
	_, guestSide := game.Players.Opponent()
	outcome := game.Record.Outcome()
	s := State{
		Round: game.Link.Round, Takebacks: game.Link.Takebacks, Rules: game.Record.Rules().String(), Start: game.Record.Position(0).FEN(),
		HostSide: guestSide.Other(), Moves: []string{}, Reason: outcome.Reason, Winner: outcome.Winner, Helped: game.Link.Helped,
	}
	_, s.Ticking = clk.Ticking()
	for side, allowance := range game.Control {
		s.Names[side], s.Left[side] = CleanName(game.Names[side]), MillisOf(clk.Left()[side])
		s.Base[side], s.Increment[side] = MillisOf(allowance.Base), MillisOf(allowance.Increment)
	}
	for _, entry := range game.Record.Entries() {
		s.Moves = append(s.Moves, entry.Move.Request().String())
	}
	for _, left := range game.MoveTimes {
		s.Times = append(s.Times, MillisOf(left))
	}
	return s
}

func (s *State) valid() bool {
	timed := s.Base != [2]Millis{}
	times := slices.Concat(s.Base[:], s.Increment[:], s.Left[:], s.Times)
	return (s.Role == store.Guest || s.Role == store.Watcher) && IsToken(string(s.Key)) && s.HostSide <= board.Black &&
		min(s.Seen, s.Round, s.Takebacks, s.Watchers) >= 0 && s.Offer.valid() &&
		s.Names == record.Names{CleanName(s.Names[0]), CleanName(s.Names[1])} &&
		!slices.ContainsFunc(times, func(m Millis) bool { return !m.valid() }) &&
		(timed && min(s.Base[0], s.Base[1]) > 0 && len(s.Times) == len(s.Moves) || slices.Max(times) == 0 && len(s.Times) == 0)
}

// Game replays a decoded state as its reader would store it. It fails unless
// every move is legal, and the result is one that the game could have.
func (s *State) Game() (store.Game, error) {
	moves, err := s.replay()
	if err != nil {
		return store.Game{}, &ProtocolError{Cause: err}
	}
	remote := record.Player{Kind: record.Remote}
	game := store.Game{
		Record: moves.WithOutcome(record.Outcome{Reason: s.Reason, Winner: s.Winner}), Names: s.Names, Players: record.Against(remote, s.HostSide),
		Link: store.Link{Role: s.Role, Key: s.Key, Round: s.Round, Takebacks: s.Takebacks},
	}
	if s.Role == store.Watcher {
		game.Players = record.Players{remote, remote}
	}
	for side := range game.Control {
		game.Control[side] = clock.Allowance{Base: s.Base[side].Duration(), Increment: s.Increment[side].Duration()}
		game.Left[side] = s.Left[side].Duration()
	}
	for _, left := range s.Times {
		game.MoveTimes = append(game.MoveTimes, left.Duration())
	}
	if !possibleOutcome(game.Record, game.Control.Timed()) {
		return store.Game{}, Violation("a result that the game cannot have")
	}
	return game, nil
}

func (s *State) replay() (record.Record, error) {
	rules, err := board.ParseRules(s.Rules)
	if err != nil {
		return record.Record{}, err
	}
	start, err := board.ParseFEN(rules, s.Start)
	game := record.New(start)
	for _, move := range s.Moves {
		var request board.Request
		if err == nil {
			request, err = board.ParseRequest(move)
		}
		if err == nil {
			game, err = game.Play(request)
		}
	}
	return game, err
}

// possibleOutcome lets a result that no move brought about stand in any position, since a move may arrive after it.
func possibleOutcome(game record.Record, timed bool) bool {
	outcome := game.Outcome()
	won := outcome.Winner == record.WhiteWins || outcome.Winner == record.BlackWins
	drawn := outcome.Winner == record.Nobody
	unwinnable := drawn && (!game.CouldWin(board.White) || !game.CouldWin(board.Black))
	switch outcome.Reason {
	case record.Resignation:
		return won
	case record.ResignationUnwinnable:
		return unwinnable
	case record.Timeout:
		return won && timed
	case record.TimeoutUnwinnable:
		return unwinnable && timed
	case record.Agreement:
		return drawn
	default:
		return outcome == game.OutcomeByRules()
	}
}
