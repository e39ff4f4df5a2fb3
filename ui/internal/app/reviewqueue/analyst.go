package reviewqueue

import (
	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/uci"
)

// AnalystFor returns the engine chosen for analysis, or the built-in one if
// that is gone or does not play these rules. Any goroutine may use the result.
func AnalystFor(file *settings.File, rules board.Rules) review.Analyst {
	if added, found := file.Engine(file.Current().Analyst); found && added.Plays(rules) {
		return review.Added(added.Name, uci.Program{Path: added.Path, Options: added.Options})
	}
	return review.BuiltIn()
}

// Analyst returns the engine that analyses and reviews under a rule set.
func (c *Coach) Analyst(rules board.Rules) review.Analyst {
	return AnalystFor(c.config.Settings, rules)
}

// analysts is the choice as it stood at one moment, since workers may not read the settings.
type analysts map[board.Rules]review.Analyst

func (c *Coach) analysts() analysts {
	chosen := analysts{}
	for _, rules := range board.AllRules() {
		chosen[rules] = c.Analyst(rules)
	}
	return chosen
}
