package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"rookery/scripts/desktop"
)

// scidScript writes a line of microseconds and games for the import, and one for each search.
const scidScript = `
set moves [lassign $argv games database report]
set out [open $report w]
set took [lindex [time { set base [sc_base create $database]; sc_base import $base $games }] 0]
puts $out "$took [sc_base numGames $base]"
foreach san $moves {
	sc_move addSan $san
	set took [lindex [time { sc_filter search $base tree board }] 0]
	puts $out "$took [sc_filter count $base tree]"
}
close $out
sc_base close $base
exit
`

// measureScid times Scid from inside, so its figures leave out starting the program. Ours include that.
func measureScid(folder, games string) (result libraryResult, err error) {
	work, err := os.MkdirTemp(folder, "scid-")
	if err != nil {
		return result, err
	}
	script, report := filepath.Join(work, "measure.tcl"), filepath.Join(work, "report")
	if err := os.WriteFile(script, []byte(scidScript), 0o600); err != nil {
		return result, err
	}
	screen, err := desktop.Start()
	if err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, screen.Close(), os.RemoveAll(work)) }()
	onPath, _ := exec.LookPath("tkscid")
	program, err := screen.Launch(desktop.Command{
		Path: cmp.Or(onPath, "/usr/games/tkscid"),
		Args: append([]string{script, games, filepath.Join(work, "base"), report}, searchedLine...),
	})
	if err != nil {
		return result, err
	}
	if err := program.Wait(); err != nil {
		return result, err
	}
	written, err := os.ReadFile(report)
	if err != nil {
		return result, err
	}
	for line := range strings.Lines(string(written)) {
		var microseconds int64
		var found int
		if _, err := fmt.Sscan(line, &microseconds, &found); err != nil {
			return result, fmt.Errorf("reading Scid's %q: %w", line, err)
		}
		result.searches, result.found = append(result.searches, time.Duration(microseconds)*time.Microsecond), append(result.found, found)
	}
	if len(result.searches) != 1+len(searchedLine) {
		return result, fmt.Errorf("too little came from Scid: %q", written)
	}
	result.imported, result.searches, result.found = result.searches[0], result.searches[1:], result.found[1:]
	return result, nil
}
