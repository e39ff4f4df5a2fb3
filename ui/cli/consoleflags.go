package cli

import (
	"cmp"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/remote"
	"rookery/core/settings"
	"rookery/ui/cli/internal/console"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
)

func checkConsole(in invocation) error {
	_, err := consoleConfig(in)
	return err
}

func consoleConfig(in invocation) (console.Config, error) {
	config := console.Config{
		Name: in.program.Name, Rules: board.KingCapture, Prompt: in.system.onTerminal,
		DataFolder: in.dataFolder(), SpareFolders: in.system.spareFolders, CrashLog: in.crashLog, Now: in.system.now, Engines: opponent.RealEngines(),
	}
	given := in.options
	var err error
	if given.has(rulesFlag) {
		config.Rules, err = board.ParseRules(strings.ToLower(given.flags[rulesFlag]))
		if err != nil {
			return config, usageError(text.Explain(err))
		}
	}
	if given.has(clockFlag) {
		config.Control, err = parseControl(given.flags[clockFlag])
		if err != nil {
			return config, usageError(text.Explain(err))
		}
	}
	config.Rating, config.Colour, err = parseOpponent(given)
	if err != nil {
		return config, err
	}
	if err := parseSharing(given, &config); err != nil {
		return config, err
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

func parseOpponent(given options) (record.Rating, settings.Colour, error) {
	colour := settings.Colour(strings.ToLower(cmp.Or(given.flags[colourFlag], string(settings.AsWhite))))
	if !slices.Contains(settings.Colours(), colour) {
		return 0, "", mistakeIn("cli.bad-colour", given.flags[colourFlag])
	}
	rating, err := parseStrength(given)
	if err == nil && rating == 0 && given.has(colourFlag) && !given.has(hostFlag) && !given.has(joinFlag) {
		err = usageError(text.Get("cli.colour-needs-level"))
	}
	return rating, colour, err
}

func parseSharing(given options, config *console.Config) (err error) {
	config.Host, config.PlayerName = given.flags[hostFlag], given.flags[nameFlag]
	switch {
	case given.has(joinFlag):
		// The host chooses the game.
		if err := given.refuseWith(joinFlag, hostFlag, rulesFlag, fenFlag, arrangementFlag, clockFlag, levelFlag, ratingFlag, colourFlag); err != nil {
			return err
		}
		config.Join = new(remote.Invitation)
		*config.Join, err = remote.ParseInvitation(given.flags[joinFlag])
	case given.has(hostFlag):
		if err := given.refuseWith(hostFlag, levelFlag, ratingFlag); err != nil {
			return err
		}
		err = remote.CheckAddress(config.Host)
	case given.has(nameFlag):
		return usageError(text.Get("cli.name-needs-friend"))
	}
	if err != nil {
		return usageError(text.Explain(err))
	}
	return nil
}

func (o options) refuseWith(given flagName, others ...flagName) error {
	if at := slices.IndexFunc(others, o.has); at >= 0 {
		return usageError(text.Format("cli.flag-conflict", text.Args{"Flag": string(others[at]), "Other": string(given)}))
	}
	return nil
}

// parseStrength returns zero for a game between friends.
func parseStrength(given options) (record.Rating, error) {
	switch {
	case given.has(levelFlag) && given.has(ratingFlag):
		return 0, usageError(text.Get("cli.level-and-rating"))
	case given.has(levelFlag):
		level, err := record.ParseLevel(given.flags[levelFlag])
		if err != nil {
			return 0, usageError(text.Format("cli.bad-level", text.Args{
				"Text": text.Quote(given.flags[levelFlag]), "Top": text.LevelNumber(record.TopLevel),
			}))
		}
		return level.Rating(), nil
	case given.has(ratingFlag):
		rating, err := record.ParseRating(given.flags[ratingFlag])
		if err != nil {
			return 0, usageError(text.Format("cli.bad-rating", text.Args{
				"Text": text.Quote(given.flags[ratingFlag]), "Least": record.MinRating.String(), "Most": record.MaxRating.String(),
			}))
		}
		return rating, nil
	default:
		return 0, nil
	}
}

// parseControl reads "5+3", or White's and Black's as "5+3/3+0".
func parseControl(typed string) (control clock.Control, err error) {
	white, black, perSide := strings.Cut(typed, "/")
	if !perSide {
		black = white
	}
	control[board.White], err = clock.ParseAllowance(white)
	if err == nil {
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
