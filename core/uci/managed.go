package uci

import (
	"slices"
	"strconv"

	"rookery/core/board"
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

// manage returns the commands that bring the managed options into line with a search.
func (c *Client) manage(rules board.Rules, lines int) []string {
	variant := "chess"
	if rules == board.KingCapture {
		variant = kingCaptureVariant
	} else if declared := c.option(variantOption); !declared.Accepts(variant) {
		variant = declared.Default
	}
	return slices.Concat(
		c.change(variantOption, variant),
		c.change(chess960Option, strconv.FormatBool(rules == board.Chess960)),
		c.change(linesOption, strconv.Itoa(min(lines, c.option(linesOption).Max))),
	)
}

func (c *Client) change(name, value string) []string {
	option := c.option(name)
	current, changed := c.managed[name]
	if !changed {
		current = option.Default
	}
	spelt, ok := option.spelling(value)
	if option.Name == "" || !ok || spelt == current {
		return nil
	}
	c.managed[name] = spelt
	return []string{option.command(spelt)}
}
