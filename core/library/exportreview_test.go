package library_test

import (
	"database/sql"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
)

func TestEveryExportHasTheReviewUnlessThatIsDamaged(t *testing.T) {
	folder, room := t.TempDir(), roomGame(t, "e2e4", "c7c5", "b1c3")
	l := newLibrary(t, folder)
	l.DescribeMove = func(v review.MoveReview) string { return v.SAN + "-regretted" }
	study := open(t, l, importText(t, l, someGames).First)
	ref := study.Ref()
	must(t, errors.Join(l.SaveReview(ref, sicilianBlamed(t)), l.SaveReview(library.RoomRef(room.ID), sicilianBlamed(t))))

	var out strings.Builder
	exports := map[string]func() error{
		"a room": func() error { return l.ExportRoom(&out, room) },
		"a listing": func() error {
			return l.Exporter(settings.WithReview).Listing(t.Context(), &out, list(t, l, library.Query{}), nil, nil)
		},
		"all": func() error { return l.ExportAll(t.Context(), &out, store.New(t.TempDir())) },
	}
	for name, export := range exports {
		out.Reset()
		if err := export(); err != nil || strings.Count(out.String(), "%eval") != 2 || strings.Count(out.String(), "c5-regretted") != 1 {
			t.Errorf("%s (%v):\n%s", name, err, &out)
		}
	}

	db, err := sql.Open("sqlite3", filepath.Join(folder, "library.db"))
	must(t, err)
	_, err = db.Exec("UPDATE reviews SET data = substr(data, 2)")
	must(t, errors.Join(err, db.Close()))
	for name, export := range exports {
		out.Reset()
		if err := export(); !errors.Is(err, review.ErrDamaged) || strings.Contains(out.String(), "%eval") || !strings.Contains(out.String(), "c5") {
			t.Errorf("%s, damaged (%v):\n%s", name, err, &out)
		}
	}
}
