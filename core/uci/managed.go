package uci

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/search"
)

const kingCaptureVariant = "kingcapture"

// Plays reports whether the engine declares a rule set.
func (c *Client) Plays(rules board.Rules) bool {
	switch rules {
	case board.Standard:
		return true
	case board.Chess960:
		return c.option(chess960Option).Kind == Check
	case board.KingCapture:
		variant := c.option(variantOption)
		return variant.Kind == Combo && variant.Accepts(kingCaptureVariant)
	default:
		return false
	}
}

// option returns the zero Option if the engine has none of that name.
func (c *Client) option(name string) Option {
	if at := slices.IndexFunc(c.options, func(o Option) bool { return o.named(name) }); at >= 0 {
		return c.options[at]
	}
	return Option{}
}

// managedOptionCommands returns the commands that set the managed options for a search.
func (c *Client) managedOptionCommands(rules board.Rules, limits search.Limits) []string {
	variant := "chess"
	if rules == board.KingCapture {
		variant = kingCaptureVariant
	} else if declared := c.option(variantOption); !declared.Accepts(variant) {
		variant = declared.Default
	}
	return slices.Concat(
		c.setOptionCommands(variantOption, variant),
		c.setOptionCommands(chess960Option, strconv.FormatBool(rules == board.Chess960)),
		c.setOptionCommands(multiPVOption, strconv.Itoa(min(max(1, limits.MultiPV), c.option(multiPVOption).Max))),
		c.moveOverheadCommands(limits),
	)
}

// moveOverheadCommands sets the move overhead to its minimum unless there is a clock.
// Lc0 subtracts its 200 ms from a fixed time too, which may leave none.
func (c *Client) moveOverheadCommands(limits search.Limits) []string {
	at := slices.IndexFunc(c.options, func(o Option) bool { return o.Kind == Spin && strings.HasPrefix(o.normalisedName(), "moveoverhead") })
	if at < 0 {
		return nil
	}
	overhead := c.options[at]
	if limits.Left == (clock.Times{}) {
		return c.setOptionCommands(overhead.Name, strconv.Itoa(max(0, overhead.Min)))
	}
	return c.setOptionCommands(overhead.Name, cmp.Or(c.configured[overhead.Name], overhead.Default))
}

func (c *Client) setOptionCommands(name, value string) []string {
	option := c.option(name)
	current, changed := c.sent[option.Name]
	if !changed {
		current = option.Default
	}
	canonical, ok := option.canonical(value)
	if option.Name == "" || !ok || canonical == current {
		return nil
	}
	c.sent[option.Name] = canonical
	return []string{option.command(canonical)}
}
