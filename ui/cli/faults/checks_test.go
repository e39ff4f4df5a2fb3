package faults

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/mattn/go-sqlite3" // The tests look at the database behind the store's back.
)

const notSaving = "Warning: Your game is not being saved."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantInOrder(t *testing.T, got string, parts ...string) {
	t.Helper()
	rest := got
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of order in\n%s", part, got)
		}
	}
}

func wantNone(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(got, part) {
			t.Fatalf("%q should not be in\n%s", part, got)
		}
	}
}

func wantFailure(t *testing.T, end exit, about ...string) {
	t.Helper()
	if end.code != 1 || strings.Count(end.stderr, "\n") != 1 {
		t.Fatalf("want exit 1 and one line on standard error, got %+v", end)
	}
	wantInOrder(t, end.stderr, about...)
}

func wantStored(t *testing.T, folder, room, moves string) {
	t.Helper()
	wantInOrder(t, run(t, folder, "", "export", "--room", room), "\n"+moves+"\n")
}

func database(folder string) string { return filepath.Join(folder, "rooms.db") }

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func withDatabase(t *testing.T, folder string, use func(*sql.DB) error) {
	t.Helper()
	db, err := sql.Open("sqlite3", database(folder))
	must(t, err)
	defer func() { must(t, db.Close()) }()
	must(t, use(db))
}

func wantIntact(t *testing.T, folder string) {
	t.Helper()
	var result string
	withDatabase(t, folder, func(db *sql.DB) error { return db.QueryRow("PRAGMA integrity_check").Scan(&result) })
	if result != "ok" {
		t.Fatalf("the integrity check says %s", result)
	}
}
