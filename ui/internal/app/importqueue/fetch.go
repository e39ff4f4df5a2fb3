package importqueue

import (
	"context"
	"slices"
	"strings"

	"rookery/core/online"
	"rookery/ui/internal/text"
)

// Fetches returns an item for each request that is not in the queue already.
func (q *Queue) Fetches(requests ...online.Request) (items []Item) {
	for _, request := range requests {
		same := func(other *online.Request) bool { return other != nil && *other == request }
		running := same(q.status.Fetch) && !q.outcome.cancelled
		if !running && !slices.ContainsFunc(q.waiting, func(item Item) bool { return same(item.fetch) }) {
			items = append(items, Item{name: request.String(), fetch: &request})
		}
	}
	return items
}

func (q *Queue) fetch(ctx context.Context, request online.Request) (then func()) {
	throttle := q.Tasks.Throttle(ctx)
	report, err := q.Online.Fetch(ctx, request, func(progress online.Progress) {
		throttle.Post(func() {
			q.status.Fetched = progress
			q.OnProgress()
		})
	})
	return func() { q.finish(&Result{Name: report.Name(), Report: report.Report, Err: err, Fetched: &report}) }
}

// Fetches returns the reports of the items that came from a site.
func (o *Outcome) Fetches() (reports []*online.Report) {
	for _, result := range o.results {
		if result.Fetched != nil {
			reports = append(reports, result.Fetched)
		}
	}
	return reports
}

// FailedFetch returns the first request to a site that failed.
func (o *Outcome) FailedFetch() (online.Request, bool) {
	for _, result := range o.results {
		if result.Fetched != nil && result.failed() {
			return result.Fetched.Request, true
		}
	}
	return online.Request{}, false
}

// fetchSummary leaves out the accounts with nothing to tell, and leaves any beyond the first few to the report.
func (o *Outcome) fetchSummary() string {
	const mostShown = 3
	var failures, news []string
	fetches := len(o.Fetches())
	for _, result := range o.results {
		switch {
		case result.Fetched == nil:
		case result.Err != nil:
			failures = append(failures, text.Fetched(result.Fetched, result.Err))
		case fetches == 1 || result.Imported > 0 || len(text.FetchNotes(result.Fetched)) > 0:
			news = append(news, text.Fetched(result.Fetched, nil))
		}
	}
	lines := slices.Concat(failures, news)
	switch {
	case len(lines) == 0 && fetches > 0:
		return text.Get("fetch.nothing-new")
	case len(lines) > mostShown:
		lines = append(lines[:mostShown], "…")
	}
	return strings.Join(lines, "\n")
}
