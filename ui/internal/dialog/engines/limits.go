package engines

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/search"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

const mostNodes, mostDepth = 1_000_000_000, 99

// newLimitField is empty for no limit.
func newLimitField(limit uint64) *controls.Field {
	field := controls.NewField(text.Get("engines.no-limit"), func() {})
	field.Wrapping, field.Scroll = fyne.TextWrapOff, fyne.ScrollNone // As for a spin option.
	if limit > 0 {
		field.Fill(strconv.FormatUint(limit, 10))
	}
	return field
}

// readLimit also takes thousands as people type them: 10,000 or 10 000.
func readLimit(field *controls.Field, most uint64) (limit uint64, problem controls.Message) {
	digits := strings.NewReplacer(",", "", " ", "").Replace(field.Text)
	if digits == "" {
		return 0, problem
	}
	limit, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || limit < 1 || limit > most {
		words := text.Format("engines.bad-limit", text.Args{"Text": text.Quote(field.Text), "Most": strconv.FormatUint(most, 10)})
		return 0, controls.Message{Text: words, Problem: true}
	}
	return limit, problem
}

func (f *optionsForm) applyLimits() controls.Message {
	nodes, problem := readLimit(f.nodes, mostNodes)
	if problem.Text != "" {
		return problem
	}
	depth, problem := readLimit(f.depth, mostDepth)
	f.engine.Nodes, f.engine.Depth = search.Nodes(nodes), search.Depth(depth)
	return problem
}
