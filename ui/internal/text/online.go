package text

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"

	"rookery/core/online"
)

var fetchKeys = map[online.Problem]Key{
	online.BadName:        "fetch.bad-name",
	online.BadServer:      "fetch.bad-server",
	online.BadToken:       "fetch.bad-token",
	online.UnknownAccount: "fetch.unknown",
	online.ClosedAccount:  "fetch.closed",
	online.UnknownStudy:   "fetch.unknown-study",
	online.Withheld:       "fetch.withheld",
	online.TokenRefused:   "fetch.token-refused",
	online.Forbidden:      "fetch.forbidden",
	online.RateLimited:    "fetch.rate-limited",
	online.ServerFailed:   "fetch.server-failed",
	online.Redirected:     "fetch.redirected",
	online.Unreachable:    "fetch.unreachable",
	online.Untrusted:      "fetch.untrusted",
	online.Stalled:        "fetch.stalled",
	online.CutOff:         "fetch.cut-off",
	online.Oversized:      "fetch.oversized",
	online.Malformed:      "fetch.malformed",
}

// FetchFailure says in one line why a fetch did not reach its end.
func FetchFailure(err error) string {
	if failure, ok := errors.AsType[*online.Error](err); ok {
		return Format(fetchKeys[failure.Problem], Args{"Site": failure.Site.Title(), "Text": Quote(failure.Text), "Status": failure.Text})
	}
	if errors.Is(err, context.Canceled) {
		return Get("fetch.stopped")
	}
	return Explain(err)
}

// Fetching says how far a fetch has come, or how long it has to wait.
func Fetching(request online.Request, progress online.Progress) string {
	switch {
	case progress.Wait > 0:
		return Format("fetch.waiting", Args{"Site": request.Site.Title(), "Seconds": Number(int(math.Ceil(progress.Wait.Seconds())))})
	case progress.Games == 0:
		return Format("fetch.connecting", Args{"Name": request.String()})
	default:
		return Format("fetch.progress", Args{"Name": request.String(), "Count": Number(progress.Games)})
	}
}

// Fetched says what a fetch brought, and why it ended early if err is set.
func Fetched(report *online.Report, err error) string {
	words := []string{OneLine(report.Name()) + ":"}
	if report.Imported > 0 {
		words = append(words, Count("fetch.added", report.Imported))
	} else if err == nil && !report.Empty && (report.Updated == 0 || report.Request.Study == "") {
		words = append(words, Get("fetch.nothing-new"))
	}
	if report.Damaged > 0 {
		words = append(words, Count("fetch.damaged", report.Damaged))
	}
	words = append(words, FetchNotes(report)...)
	if err != nil {
		words = append(words, FetchFailure(err))
	}
	return strings.Join(words, " ")
}

// FetchNotes returns a sentence for each thing that the count of games does not tell.
func FetchNotes(report *online.Report) (notes []string) {
	if report.Updated > 0 && report.Request.Study != "" {
		notes = append(notes, Count("fetch.revised", report.Updated))
	} else if report.Updated > 0 {
		notes = append(notes, Updated(report.Updated))
	}
	if len(report.Variants) > 0 {
		notes = append(notes, variantsLeftOut(report.Variants))
	}
	if report.Unreadable > 0 {
		notes = append(notes, Count("fetch.unreadable", report.Unreadable))
	}
	if report.Empty {
		notes = append(notes, Get("fetch.empty"))
	}
	if report.Closed {
		notes = append(notes, Get("fetch.closed-note"))
	}
	if report.Namesake != "" {
		notes = append(notes, Namesake(report.Account, report.Namesake))
	}
	return notes
}

// Updated says how many stored games a fetch or an import has added to.
func Updated(games int) string { return Count("fetch.updated", games) }

// Namesake says that an opponent's games count as the player's, whose account on another site has the same name.
func Namesake(account *online.Account, other online.Site) string {
	mine, theirs := other, account.Site
	if account.Own {
		mine, theirs = theirs, mine
	}
	return Format("fetch.namesake", Args{"Name": account.Name, "Mine": mine.Title(), "Theirs": theirs.Title()})
}

func variantsLeftOut(counts map[string]int) string {
	const longestList = 160
	var names []string
	total := 0
	for _, variant := range slices.Sorted(maps.Keys(counts)) {
		name := OneLine(variant)
		if len(counts) > 1 {
			name = Format("fetch.variant-count", Args{"Name": name, "Count": Number(counts[variant])})
		}
		names, total = append(names, name), total+counts[variant]
	}
	return Count("fetch.variants", total) + " (" + Shorten(strings.Join(names, ", "), longestList) + ")."
}
