//go:build !cgo

package store

import "github.com/mattn/go-sqlite3"

// Without cgo the driver opens nothing and lacks its error codes. These let
// core be vetted for a system that has no C compiler at hand.

func prepareConnection(*sqlite3.SQLiteConn) error { return nil }

func sqliteDamage(error) bool { return false }

func sqliteProblem(error) AccessProblem { return Failing }
