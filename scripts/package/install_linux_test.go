package package_test

import "testing"

const install = `sh scripts/package/linux/from-source.sh "$1" "$HOME/$2"`

func TestUninstallingLeavesOnlyTheGames(t *testing.T) {
	s := newSandbox(t)
	s.mustRun(`mkdir -p "$HOME/.local/share/rookery" && touch "$HOME/.local/share/rookery/games"`)
	wantInOrder(t, s.mustRun(install, s.standIn("program", ""), ".local"), "is in the applications menu")
	s.mustRun(`"$HOME/.local/bin/rookery-uninstall"`)
	if left := s.mustRun(`cd && find . -type f`); left != "./.local/share/rookery/games\n" {
		t.Errorf("left behind:\n%s", left)
	}
}

func TestTheMenuEntryHoldsTheWholePathAndOpensPGN(t *testing.T) {
	s := newSandbox(t)
	s.mustRun(install, s.standIn("program", ""), "R & R")
	program := s.home + "/R & R/bin/rookery"
	wantInOrder(t, s.mustRun(`cat "$HOME/R & R/share/applications/$ID.desktop"`), "\nTryExec="+program+"\n", "\nExec=", `"`+program+`" %F`+"\n", "MimeType=application/vnd.chess-pgn;")
}

func TestAProgramThatCannotStartIsNotInstalled(t *testing.T) {
	s := newSandbox(t)
	said, err := s.run(install, s.standIn("program", "echo libGL.so.1: cannot open >&2; exit 127"), ".local")
	if err == nil {
		t.Error("the installer succeeded")
	}
	wantInOrder(t, said, "cannot start", "libGL.so.1", "OpenGL")
	if left := s.mustRun(`ls -A "$HOME"`); left != "" {
		t.Errorf("left behind:\n%s", left)
	}
}
