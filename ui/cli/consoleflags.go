package cli

import (
	"strings"

	"rookery/core/board"
	"rookery/ui/cli/internal/console"
	"rookery/ui/internal/text"
)

func consoleConfig(in invocation) (console.Config, error) {
	config := console.Config{Name: in.program.Name, Rules: board.KingCapture, Prompt: in.system.onTerminal}
	given := in.options
	var err error
	if given.has(rulesFlag) {
		if config.Rules, err = board.ParseRules(strings.ToLower(given.flags[rulesFlag])); err != nil {
			return config, usageError(text.Explain(err))
		}
	}
	var start board.Position
	switch {
	case given.has(arrangementFlag) && given.has(fenFlag):
		return config, usageError(text.Get("cli.arrangement-and-fen"))
	case given.has(arrangementFlag) && config.Rules != board.Chess960:
		return config, usageError(text.Get("cli.arrangement-needs-960"))
	case given.has(arrangementFlag):
		start, err = arrangedPosition(given.flags[arrangementFlag])
	case given.has(fenFlag):
		start, err = board.ParseFEN(config.Rules, given.flags[fenFlag])
	default:
		return config, nil
	}
	if err != nil {
		return config, usageError(text.Explain(err))
	}
	config.Start = &start
	return config, nil
}

func arrangedPosition(number string) (board.Position, error) {
	arrangement, err := board.ParseArrangement(number)
	if err != nil {
		return board.Position{}, err
	}
	return board.Start960(arrangement)
}
