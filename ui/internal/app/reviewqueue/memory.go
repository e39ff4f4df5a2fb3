package reviewqueue

import (
	"slices"

	"rookery/core/library"
	"rookery/core/review"
)

const (
	// mostRemembered bounds the games in memory whose reviews the library has too.
	mostRemembered = 16
	// mostUnsaved bounds those that it could not take.
	mostUnsaved = 200
)

// judged is a review with its verdicts, which take too long to derive for every frame.
type judged struct {
	review   *review.Review
	verdicts []review.Verdict
}

func judge(r *review.Review) judged {
	if r == nil {
		return judged{}
	}
	return judged{r, r.Verdicts()}
}

// folder is what is known of one game's review.
type folder struct {
	subject library.Subject
	latest  judged
	// carried is the latest, carried over to the other moves that State was last asked about.
	carried judged
	// edition counts the changes of latest, so that a slow read cannot undo a newer one.
	edition int
	// These say why the review could not be read, why it was not finished, and why it is only here.
	unread, failure, unsaved error
}

func (f *folder) replace(latest judged) {
	f.latest, f.carried, f.unread = latest, judged{}, nil
	f.edition++
}

// memory holds the folders that were used last, the most recent at the end.
type memory struct{ folders []*folder }

// find returns a game's folder, or nil.
func (m *memory) find(subject library.Subject) *folder {
	if at := slices.IndexFunc(m.folders, func(f *folder) bool { return f.subject == subject }); at >= 0 {
		return m.folders[at]
	}
	return nil
}

// use returns a game's folder, new if need be, and makes it the last to be forgotten.
func (m *memory) use(subject library.Subject) *folder {
	used := m.find(subject)
	if used == nil {
		used = &folder{subject: subject}
		m.keepFewerThan(mostRemembered, func(f *folder) bool { return f.unsaved == nil })
		m.keepFewerThan(mostUnsaved, func(f *folder) bool { return f.unsaved != nil })
	}
	m.folders = append(slices.DeleteFunc(m.folders, func(f *folder) bool { return f == used }), used)
	return used
}

func (m *memory) keepFewerThan(limit int, counts func(*folder) bool) {
	for at, f := range slices.Backward(m.folders) {
		if !counts(f) {
			continue
		}
		limit--
		if limit <= 0 {
			m.folders = slices.Delete(m.folders, at, at+1)
		}
	}
}
