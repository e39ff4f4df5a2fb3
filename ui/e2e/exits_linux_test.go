package e2e_test

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// beginComment plays 1. d4 on an analysis board, and clicks the comment field.
func (p *player) beginComment() {
	p.t.Helper()
	const fieldAboveFoot = 148
	p.must(p.window.Key("ctrl+b"))
	p.seeTitle(text.Get("study.analysis"))
	p.position = board.Start(board.Standard)
	p.findLayout()
	p.playByTyping("d4")
	p.must(p.window.Click(image.Pt(centre(p.layout.panel).X, p.layout.panel.Max.Y-fieldAboveFoot)))
}

// typeAndSee knows that the window has had every key once a later one has turned the board. The comment stays unfinished.
func (p *player) typeAndSee(words string) {
	p.t.Helper()
	p.must(p.window.Type(words))
	p.must(p.window.Key("ctrl+f"))
	p.see("the board turned", func(shot picture) bool {
		return shot.pieceIn(p.square("a1")) == board.NewPiece(board.Black, board.Rook)
	})
}

func (p *player) exported() string {
	p.t.Helper()
	output, err := exec.CommandContext(p.t.Context(), binary, "--data", p.data, "export").Output()
	p.must(err)
	return strings.Join(strings.Fields(string(output)), " ")
}

func (p *player) wantExported(parts ...string) {
	p.t.Helper()
	all := p.exported()
	for _, part := range parts {
		if strings.Count(all, part) != 1 {
			p.t.Errorf("%q is not there once in %q", part, all)
		}
	}
}

func TestACommentOutlivesAKillDuringSteadyTyping(t *testing.T) {
	p := launch(t)
	p.beginComment()
	p.must(p.window.Type("Best by test"))
	for deadline := time.Now().Add(timeout); !strings.Contains(p.exported(), "Best by test") && time.Now().Before(deadline); {
		p.must(p.window.Type("!"))
	}
	p.must(p.window.Type(" and so on"))
	p.must(p.program.Kill())
	p.wantExported("1. d4 {Best by test")
}

func TestACommentOutlivesAHangUp(t *testing.T) {
	p := launch(t)
	p.beginComment()
	p.typeAndSee("Best by test")
	p.must(syscall.Kill(p.program.PID(), syscall.SIGHUP))
	p.must(p.program.Wait())
	p.wantExported("1. d4 {Best by test}")
}

func TestACommentOutlivesTheDisplay(t *testing.T) {
	p := launch(t)
	p.beginComment()
	p.typeAndSee("Best by test")
	p.must(p.window.Disconnect())
	if err := p.program.Wait(); err == nil || !strings.Contains(p.program.Stderr(), text.Get("window.display-lost")) {
		t.Errorf("it ended with %v", err)
	}
	p.wantExported("1. d4 {Best by test}")
}

// playUnderBanner finds the board afresh, since a notice takes some of its room.
func (p *player) playUnderBanner(typed string) {
	p.t.Helper()
	move, err := p.position.ParseTyped(typed)
	p.must(err)
	p.position.PlayUnchecked(move)
	p.must(p.window.Type(typed))
	p.must(p.window.Key("Return"))
	p.findLayout()
}

func TestWorkOutlivesATerminationOnAFullDisk(t *testing.T) {
	const diskSize = 4 << 20
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=4m"); err != nil {
		t.Skipf("no small disk can be mounted: %v", err)
	}
	t.Cleanup(func() { _ = syscall.Unmount(disk, syscall.MNT_DETACH) }) // Removing the folder reports a failure.
	p := launchOn(t, disk)
	p.press(startButton)
	p.seeNewGame(board.KingCapture)
	p.playByTyping("e4")
	saved := p.position

	filler := filepath.Join(disk, "filler")
	if err := os.WriteFile(filler, make([]byte, diskSize), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("the disk did not fill up: %v", err)
	}
	p.playUnderBanner("e5")
	p.must(p.window.Key("ctrl+b"))
	p.seeTitle(text.Get("study.analysis"))
	p.position = board.Start(board.Standard)
	p.playUnderBanner("d4!")
	p.must(syscall.Kill(p.program.PID(), syscall.SIGTERM))
	if p.program.Wait() == nil {
		t.Error("leaving with unsaved moves succeeded")
	}

	p.must(os.Remove(filler))
	p.position = saved
	p.open()
	var restore image.Rectangle
	p.see("the offer's first button", func(shot picture) bool {
		banner := image.Rect(centre(p.layout.board).X, 0, shot.Bounds().Max.X, p.layout.panel.Min.Y)
		restore = shot.extent(banner, theme.New().Color(fynetheme.ColorNamePrimary, fynetheme.VariantLight))
		return !restore.Empty()
	})
	p.must(p.window.Click(centre(restore)))
	p.seeTitle(text.Get("games.title"))
	p.wantExported("1. e4 e5 *", "1. d4 $1 *")
}
