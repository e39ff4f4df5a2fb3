//go:build unix

package faults

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

const caughtUp = "Saving has caught up"

// playWhileSavingFails takes a console that has saved "1. e4" in room 1, and can save no more.
func playWhileSavingFails(t *testing.T, p *process, folder, cause string, mend func()) {
	t.Helper()
	wantInOrder(t, p.ask("move e7 e5"), notSaving, cause, "....P...  5\n", "White to move\n")
	wantInOrder(t, p.ask("move g1 f3"), notSaving, "Black to move\n")
	wantInOrder(t, p.ask("status"), notSaving, "White: 38.0\n")
	wantNone(t, p.ask("start\nmove d2 d4"), "Room ", "[ERROR]")
	wantInOrder(t, p.ask("export"), notSaving, "\n1. e4 e5 2. Nf3 *\n", "\n1. d4 *\n")

	mend()
	p.readThrough(caughtUp) // with nothing typed
	wantInOrder(t, p.ask("move d7 d5"), "Room 2\n", "White to move\n")
	wantNone(t, p.ask("status")+p.leave(), "Warning", caughtUp)
	wantStored(t, folder, "1", "1. e4 e5 2. Nf3 *")
	wantStored(t, folder, "2", "1. d4 d5 *")
	wantIntact(t, folder)
}

// unprivileged returns a folder, and the means to run on it as a user whom
// permissions bind. They do not bind root.
func unprivileged(t *testing.T) (folder string, console func() *exec.Cmd) {
	t.Helper()
	const nobody = 65534
	folder = t.TempDir()
	attributes := &syscall.SysProcAttr{}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		must(t, os.Chmod(filepath.Dir(folder), 0o755))
		must(t, os.Chown(folder, nobody, nobody))
	}
	t.Cleanup(func() { must(t, os.Chmod(folder, 0o700)) })
	return folder, func() *exec.Cmd {
		cmd := command(t, folder, "console")
		cmd.Dir, cmd.SysProcAttr = folder, attributes
		return cmd
	}
}

func TestAnUnwritableFolderIsPlayedThrough(t *testing.T) {
	t.Parallel()
	folder, console := unprivileged(t)
	earlier := launch(t, console())
	earlier.send("start\nmove e2 e4")
	earlier.leave()

	must(t, os.Chmod(folder, 0o500))
	p := launch(t, console())
	wantInOrder(t, p.ask("resume 1"), "Room 1\n", "Black to move\n")
	playWhileSavingFails(t, p, folder, "cannot be written", func() { must(t, os.Chmod(folder, 0o700)) })
}

func TestLeavingWithUnsavedGamesPrintsThemAndFails(t *testing.T) {
	for name, leave := range map[string]func(*process){
		"quit":    func(p *process) { p.send("quit") },
		"end":     func(p *process) { p.send("end") },
		"SIGTERM": func(p *process) { must(p.t, p.cmd.Process.Signal(syscall.SIGTERM)) },
	} {
		t.Run(name, func(t *testing.T) {
			folder, console := unprivileged(t)
			must(t, os.Chmod(folder, 0o500))
			p := launch(t, console())
			wantInOrder(t, p.ask("start\nmove e2 e4"), notSaving, boardFoot, notSaving, boardFoot)
			leave(p)
			end := p.wait()
			wantFailure(t, end, "unsaved: 1.", "cannot be written")
			wantInOrder(t, end.stdout, "\n1. e4 *\n")
		})
	}
}

func TestAnUnwritableFolderOfEarlierFormatsIsBackedUpWhole(t *testing.T) {
	t.Parallel()
	folder, console := unprivileged(t)
	elsewhere, _ := unprivileged(t)
	writable, restored, file := t.TempDir(), t.TempDir(), filepath.Join(elsewhere, "all.db")
	for _, fixtures := range []string{"store", "library"} {
		for _, into := range []string{folder, writable} {
			must(t, os.CopyFS(into, os.DirFS(filepath.Join("../../../core", fixtures, "testdata/format-2"))))
		}
	}
	must(t, os.Chmod(folder, 0o500))
	cmd := console()
	cmd.Args = append(cmd.Args[:len(cmd.Args)-1], "backup", file)
	launch(t, cmd).leave()
	run(t, restored, "", "restore", file)
	if got, want := run(t, restored, "", "export"), run(t, writable, "", "export"); len(got) != len(want) || want == "" {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestABackupToAnUnwritableFolderNamesItsFile(t *testing.T) {
	t.Parallel()
	folder, console := unprivileged(t)
	locked := filepath.Join(folder, "locked")
	must(t, os.Mkdir(locked, 0o555))
	file := filepath.Join(locked, "all.db")
	cmd := command(t, folder, "backup", file)
	cmd.Dir, cmd.SysProcAttr = folder, console().SysProcAttr
	wantFailure(t, launch(t, cmd).endInput(), file+" cannot be written")
}
