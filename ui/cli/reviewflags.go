package cli

import (
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/pgn"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/ui/internal/text"
)

// builtInName asks for Rookery's own engine, unless an added one is called so.
const builtInName = "builtin"

// reviewChoice is who reviews, for how long, and how the file is read.
type reviewChoice struct {
	// engine is an added engine's name, or empty for the built-in one.
	engine string
	// analyst gives the built-in engine where the chosen one cannot serve.
	analyst   func(board.Rules) review.Analyst
	firstPass time.Duration
	encoding  pgn.Encoding
}

func checkReview(in invocation) error {
	switch words := in.options.words; {
	case len(words) < 2:
		return usageError(text.Get("cli.review-needs-file"))
	case len(words) > 2:
		return mistakeIn("cli.extra-argument", words[2])
	}
	_, err := chosenReview(in)
	return err
}

func chosenReview(in invocation) (choice reviewChoice, err error) {
	choice.firstPass, err = chosenFirstPass(in.options)
	if err != nil {
		return choice, err
	}
	choice.encoding, err = chosenEncoding(in.options)
	if err != nil {
		return choice, err
	}
	file, name := settings.Open(in.dataFolder()), in.options.flags[engineFlag]
	switch added, found := file.Engine(name); {
	case name == "":
		choice.engine = file.Current().AnalysisEngine
		choice.analyst = func(rules board.Rules) review.Analyst { return review.AnalystFor(file, rules) }
	case found || name == builtInName:
		choice.engine = added.Name
		choice.analyst = func(rules board.Rules) review.Analyst {
			if found && added.Plays(rules) {
				return review.Added(added.Name, engine.Added(added).Program)
			}
			return review.BuiltIn()
		}
	default:
		names := []string{builtInName}
		for _, other := range file.Engines() {
			names = append(names, text.Quote(other.Name))
		}
		err = usageError(text.Format("cli.unknown-engine", text.Args{"Text": text.Quote(name), "Names": strings.Join(names, ", ")}))
	}
	return choice, err
}

// chosenFirstPass reads the time for each half-move, in seconds unless it has a unit.
func chosenFirstPass(given options) (time.Duration, error) {
	const shortest, longest = time.Millisecond, 10 * time.Minute
	if !given.has(timeFlag) {
		return review.DefaultFirstPass, nil
	}
	typed := given.flags[timeFlag]
	each, err := time.ParseDuration(typed)
	if err != nil {
		each, err = time.ParseDuration(typed + "s")
	}
	if err != nil || each < shortest || each > longest {
		return 0, mistakeIn("cli.bad-time", typed)
	}
	return each / review.FirstPassesPerPly, nil
}
