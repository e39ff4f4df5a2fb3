package cli

import (
	"strings"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/ui/cli/internal/console"
	"rookery/ui/internal/text"
)

func checkConsole(in invocation) error {
	_, err := consoleConfig(in)
	return err
}

func consoleConfig(in invocation) (console.Config, error) {
	config := console.Config{
		Name: in.program.Name, Rules: board.KingCapture, Prompt: in.system.onTerminal,
		DataFolder: in.dataFolder(), CrashLog: in.crashLog, Now: in.system.now,
	}
	given := in.options
	var err error
	if given.has(rulesFlag) {
		if config.Rules, err = board.ParseRules(strings.ToLower(given.flags[rulesFlag])); err != nil {
			return config, usageError(text.Explain(err))
		}
	}
	if given.has(clockFlag) {
		if config.Control, err = parseControl(given.flags[clockFlag]); err != nil {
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

// parseControl reads "5+3", or White's and Black's as "5+3/3+0".
func parseControl(typed string) (control clock.Control, err error) {
	white, black, perSide := strings.Cut(typed, "/")
	if !perSide {
		black = white
	}
	if control[board.White], err = clock.ParseAllowance(white); err == nil {
		control[board.Black], err = clock.ParseAllowance(black)
	}
	return control, err
}

func arrangedPosition(number string) (board.Position, error) {
	arrangement, err := board.ParseArrangement(number)
	if err != nil {
		return board.Position{}, err
	}
	return board.Start960(arrangement)
}
