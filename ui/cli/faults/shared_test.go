package faults

import (
	"net"
	"strings"
	"testing"
)

const (
	invitationPrefix = "Invitation: "
	connected        = "Connected. "
)

// readInvitation returns the next invitation that a host prints.
func (p *process) readInvitation() string {
	p.t.Helper()
	_, invitation, _ := strings.Cut("\n"+p.readThrough(invitationPrefix), "\n"+invitationPrefix)
	return strings.TrimSpace(invitation)
}

func hostConsole(t *testing.T, folder string, flags ...string) (*process, string) {
	t.Helper()
	host := launch(t, command(t, folder, append(flags, "console", "--rules", "standard", "--host", "127.0.0.1:0")...))
	return host, host.readInvitation()
}

func joinConsole(t *testing.T, folder, invitation string, flags ...string) *process {
	t.Helper()
	return launch(t, command(t, folder, append(flags, "console", "--join", invitation)...))
}

func TestTwoScriptsPlayEachOtherWithNoDelays(t *testing.T) {
	hostFolder, guestFolder := t.TempDir(), t.TempDir()
	host, invitation := hostConsole(t, hostFolder, "--colour", "black", "--name", "Result: 1-0")
	host.send("move e7 e5\nmove d8 h4")
	guest := joinConsole(t, guestFolder, invitation, "--name", "벤\n[ERROR] x")
	guest.send("move f2 f3\nmove g2 g4")
	for _, p := range []*process{host, guest} {
		seen := p.readThrough("Result: 0-1 (checkmate)")
		wantNone(t, seen, "\n[ERROR]", "\nResult: 1-0")
		if boards := strings.Count(seen, boardFoot); boards != 4 && p == host || boards != 5 && p == guest {
			t.Errorf("%d boards in\n%s", boards, seen)
		}
		if p == guest {
			wantInOrder(t, seen, "Room 1", "Your friend plays e5 (e7 e5).\nRNBQKBNR  8", "White to move", "Your friend plays Qh4#")
		}
	}
	host.leave()
	guest.leave()
	for _, folder := range []string{hostFolder, guestFolder} {
		wantInOrder(t, run(t, folder, "", "export"), `[White "벤`, `[Black "Result: 1-0"]`, "1. f3 e5 2. g4 Qh4# 0-1")
	}
}

func TestConsolesOfferAnswerAndWatch(t *testing.T) {
	host, invitation := hostConsole(t, t.TempDir(), "--clock", "5+0")
	guest := joinConsole(t, t.TempDir(), invitation)
	host.readThrough(connected)
	watcher := joinConsole(t, t.TempDir(), invitation)
	watcher.readThrough("You are watching")
	wantInOrder(t, watcher.ask("move e2 e4\nresign\ndraw"), "[ERROR]", "[ERROR]", "[ERROR]")
	wantInOrder(t, guest.ask("move e2 e4\nresign white\naccept\ninvite"), "[ERROR]", "[ERROR]", "[ERROR]", "[ERROR]")
	for _, step := range []struct {
		by         *process
		line, told string
	}{
		{host, "move e2 e4", "plays e4"},
		{guest, "move e7 e5", "plays e5"},
		{guest, "undo", "asks to take back"},
		{host, "decline", "declines the takeback"},
		{host, "pause", "asks for a pause"},
		{guest, "pause", "paused"},
		{guest, "undo", "asks to take back"},
		{host, "accept", "The takeback is agreed"},
		{host, "draw", "offers a draw"},
		{guest, "draw", "Result: 1/2-1/2 (draw agreed)"},
		{guest, "rematch", "offers a rematch"},
		{host, "rematch", "Room 2"},
		{guest, "resign", "Result: 0-1 (White resigned)"},
	} {
		step.by.send(step.line)
		map[*process]*process{host: guest, guest: host}[step.by].readThrough(step.told)
	}
	wantInOrder(t, watcher.readThrough("White resigned"), "White plays e4", "Black plays e5", "draw agreed", "Room 2")
}

func TestAWrongCodeFailsAndAFewLockTheInvitation(t *testing.T) {
	host, invitation := hostConsole(t, t.TempDir())
	last := len(invitation) - 1
	wrong, folder := invitation[:last]+string('0'+(invitation[last]-'0'+1)%10), t.TempDir()
	for range 5 {
		wantFailure(t, joinConsole(t, folder, wrong).wait(), "wrong code")
	}
	wantFailure(t, joinConsole(t, folder, invitation).wait(), "locked")
	wantInOrder(t, run(t, folder, "rooms", "console"), "no saved games")
	host.readThrough("Type invite")
	host.send("invite")
	joinConsole(t, folder, host.readInvitation()).readThrough("You play Black")
}

func TestHostingOnAPortThatIsTakenFailsAndLeavesNoRoom(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	folder := t.TempDir()
	end := launch(t, command(t, folder, "console", "--host", taken.Addr().String())).wait()
	wantFailure(t, end, taken.Addr().String(), "another program has that port")
	wantNone(t, end.stdout+run(t, folder, "", "export"), boardFoot, "[Event")
	must(t, taken.Close())
}
