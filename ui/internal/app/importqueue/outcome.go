package importqueue

import (
	"context"
	"errors"
	"slices"
	"strings"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

// Result is what became of one item.
type Result struct {
	Name string
	library.Report
	Err error
	// FEN is set for an item that held a position and no games.
	FEN string
	// Fetched is set for games from a site.
	Fetched *online.Report
}

func (r *Result) cutShort() bool { return errors.Is(r.Err, context.Canceled) }

func (r *Result) failed() bool { return r.Err != nil && !r.cutShort() }

// Outcome is what became of items that were queued together.
type Outcome struct {
	results   []Result
	cancelled bool
	// unread names the items of which a cancel left nothing.
	unread []string
}

func (o *Outcome) add(result *Result) {
	if o.cancelled && result.FEN != "" || result.Fetched == nil && result.cutShort() && result.Imported+result.Duplicates+result.Damaged == 0 {
		o.unread = slices.Insert(o.unread, 0, result.Name)
	} else {
		o.results = append(o.results, *result)
	}
}

// Destination is what there is to show: a position, one game, or else a list.
type Destination struct {
	FEN  string
	Game library.GameRef
	// Source is 0 if the games come from several imports.
	Source store.ImportID
}

// Destination returns what to show, if anything was read.
func (o *Outcome) Destination() (to Destination, found bool) {
	games := 0
	for _, result := range o.results {
		read := result.Imported + result.Duplicates
		if result.Fetched != nil && result.Fetched.Account != nil {
			read = result.Imported // The games that a site repeats are no reason to go anywhere.
		}
		switch {
		case games == 0 && result.FEN != "":
			to = Destination{FEN: result.FEN}
		case read == 0:
		case games == 0 && read == 1 && (result.Fetched == nil || result.Imported+result.Duplicates == 1):
			to = Destination{Game: result.First}
		case games == 0:
			to = Destination{Source: result.Source}
		default:
			to = Destination{}
		}
		games += read
	}
	return to, games > 0 || to.FEN != ""
}

// Cancelled reports whether the player pressed Cancel, even too late to stop anything.
func (o *Outcome) Cancelled() bool { return o.cancelled }

// Failed reports whether something other than the player stopped an item.
func (o *Outcome) Failed() bool {
	return slices.ContainsFunc(o.results, func(r Result) bool { return r.failed() })
}

// Summary says in a few lines what happened. It is empty for a position alone.
func (o *Outcome) Summary() string {
	files := Outcome{results: slices.DeleteFunc(slices.Clone(o.results), func(r Result) bool { return r.Fetched != nil }), unread: o.unread}
	if len(files.results) == 0 && len(o.results) > 0 {
		return o.fetchSummary()
	}
	return strings.TrimSpace(o.fetchSummary() + "\n" + files.fileSummary())
}

func (o *Outcome) fileSummary() string {
	if len(o.unread) > 0 || slices.ContainsFunc(o.results, func(r Result) bool { return r.cutShort() }) {
		return strings.TrimSpace(o.whatWasRead() + " " + text.Get("import.stopped"))
	}
	return o.whatWasRead()
}

func (o *Outcome) whatWasRead() string {
	var total library.Report
	var names, failures []string
	for _, result := range o.results {
		if result.FEN == "" {
			names = append(names, text.OneLine(result.Name))
		}
		if result.failed() {
			failures = append(failures, text.ImportFailure(result.Name, result.Err))
		}
		total.AddCounts(&result.Report)
	}
	if len(failures) > 1 {
		failures = []string{text.Count("import.failed", len(failures))}
	}
	switch {
	case total.Imported+total.Duplicates == 0 && (len(failures) > 0 || len(names) == 0):
		return strings.Join(failures, "")
	case len(names) == 1:
		// The failure need not name the file again.
		return strings.TrimSpace(tally(names[0], &total) + strings.TrimPrefix(strings.Join(failures, ""), names[0]+":"))
	default:
		return strings.Join(append([]string{tally(text.Count("import.files", len(names)), &total)}, failures...), " ")
	}
}

func tally(name string, report *library.Report) string {
	words := text.OneLine(name) + ": " + text.Format("import.tally", text.Args{
		"Imported": text.Number(report.Imported), "Duplicates": text.Count("import.duplicates", report.Duplicates), "Damaged": text.Number(report.Damaged),
	})
	if report.Replaced > 0 {
		words += " " + text.Replaced(report.Replaced)
	}
	if report.Updated > 0 {
		words += " " + text.Updated(report.Updated)
	}
	return words
}

// HasReport reports whether the report says more than Summary.
func (o *Outcome) HasReport() bool {
	return len(o.results)+len(o.unread) > 1 || len(o.results) == 1 && len(o.results[0].Problems) > 0
}

// Lines returns the full report: a line for each file, and one for each of its problems.
func (o *Outcome) Lines() (lines []string) {
	for _, result := range o.results {
		if result.Fetched != nil {
			lines = slices.Concat(lines, []string{text.Fetched(result.Fetched, result.Err)}, text.ImportProblems(result.Name, &result.Report))
			continue
		}
		if result.FEN != "" {
			lines = append(lines, text.OneLine(result.Name)+": "+text.Get("import.position"))
		} else if result.Err == nil || result.Imported+result.Duplicates > 0 {
			lines = append(lines, tally(result.Name, &result.Report))
		}
		if result.Err != nil {
			lines = append(lines, text.ImportFailure(result.Name, result.Err))
		}
		lines = append(lines, text.ImportProblems(result.Name, &result.Report)...)
	}
	for _, name := range o.unread {
		lines = append(lines, text.OneLine(name)+": "+text.Get("import.unread"))
	}
	return lines
}
