package faults

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/remote"
)

// nearbyRooms is what the Join screen would list on the test's own machine.
func nearbyRooms(t *testing.T) []remote.NearbyRoom {
	return remote.New(remote.Config{}).Browser()(t.Context())
}

func awaitNearby(t *testing.T, wanted func([]remote.NearbyRoom) bool) []remote.NearbyRoom {
	t.Helper()
	for deadline := time.Now().Add(hangLimit / 2); ; {
		if rooms := nearbyRooms(t); wanted(rooms) {
			return rooms
		} else if time.Now().After(deadline) {
			t.Fatalf("the rooms nearby are %+v", rooms)
		}
	}
}

// listening counts the TCP listeners and the UDP sockets in a program's namespace.
func (p *process) listening() (count int) {
	p.t.Helper()
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		rows, err := os.ReadFile(fmt.Sprintf("/proc/%d/net/%s", p.cmd.Process.Pid, table))
		if os.IsNotExist(err) && strings.HasSuffix(table, "6") {
			continue
		}
		must(p.t, err)
		const listen, unconnected = "0A", "07"
		for row := range strings.Lines(string(rows)) {
			if state := strings.Fields(row)[3]; state == listen || state == unconnected {
				count++
			}
		}
	}
	return count
}

func TestARoomIsSeenNearbyOnlyWhileItIsHosted(t *testing.T) {
	if !isolated(t) {
		return
	}
	network, folder := newLAN(t), t.TempDir()
	ann, ben := network.add(2), network.add(3)
	alone := ann.console(folder)
	alone.ask("start\nmove e2 e4")
	if alone.listening() != 0 || network.packets() != 0 {
		t.Fatalf("a game at one board has %d sockets, and has sent %d packets", alone.listening(), network.packets())
	}
	alone.leave()

	host := ann.console(folder, "--host", "0.0.0.0:0", "--rules", "standard", "--clock", "5+3", "--name", "김민준")
	_, code, _ := strings.Cut(host.readInvitation(), "/")
	room := awaitNearby(t, func(rooms []remote.NearbyRoom) bool { return len(rooms) == 1 })[0]
	if room.Name != "김민준" || room.Number != 2 || room.Rules != board.Standard || room.Allowance.String() != "5+3" || !room.Open || host.listening() == 0 {
		t.Fatalf("the room is listed as %+v", room)
	}
	guest := ben.console(t.TempDir(), "--join", room.Addresses[0]+"/"+code)
	guest.readThrough("You play Black")
	awaitNearby(t, func(rooms []remote.NearbyRoom) bool { return len(rooms) == 1 && !rooms[0].Open })

	host.ask("new")
	guest.readThrough("has left the room")
	guest.leave()
	if rooms := nearbyRooms(t); len(rooms) != 0 || host.listening() != 0 {
		t.Errorf("after hosting there are %d sockets, and the rooms %+v", host.listening(), rooms)
	}
}

func TestALoopbackAddressAnnouncesNothing(t *testing.T) {
	if !isolated(t) {
		return
	}
	network := newLAN(t)
	host := network.add(2).console(t.TempDir(), "--host", "127.0.0.1:0")
	host.readInvitation()
	if sent, rooms := network.packets(), nearbyRooms(t); sent != 0 || len(rooms) != 0 || host.listening() != 1 {
		t.Errorf("%d sockets sent %d packets, and the rooms are %+v", host.listening(), sent, rooms)
	}
}

// lanGame is a game between two machines.
type lanGame struct {
	*lan
	hostMachine *machine
	host, guest *process
	folders     [2]string
}

func newLANGame(t *testing.T) lanGame {
	g := lanGame{lan: newLAN(t), folders: [2]string{t.TempDir(), t.TempDir()}}
	g.hostMachine = g.add(2)
	g.host = g.hostMachine.console(g.folders[0], "--host", ":0", "--rules", "standard", "--clock", "5+0")
	g.guest = g.add(3).console(g.folders[1], "--join", g.host.readInvitation())
	g.host.readThrough(connected)
	g.guest.readThrough(connected)
	return g
}

// endWith resigns for White, and checks that both have stored the same game.
func (g lanGame) endWith(moves ...string) {
	g.t.Helper()
	g.host.send("resign")
	var games [2]string
	for side, p := range []*process{g.host, g.guest} {
		wantNone(g.t, p.readThrough("Result: 0-1"), "[ERROR]", "Warning")
		games[side] = run(g.t, g.folders[side], "", "export")
		wantInOrder(g.t, games[side], moves...)
	}
	if games[0] != games[1] {
		g.t.Fatalf("the host has\n%s\nand the guest\n%s", games[0], games[1])
	}
}

func TestAGameSurvivesDelayAndLoss(t *testing.T) {
	if !isolated(t) {
		return
	}
	g := newLANGame(t)
	g.set(100*time.Millisecond, 0.15)
	for i, move := range pawnMarch()[:16] {
		[]*process{g.host, g.guest}[i%2].send("move " + move[:2] + " " + move[2:])
	}
	g.host.readThrough("plays h6")
	g.endWith("1. a3", "a6", "8. h3", "h6")
}

func TestAPartitionIsToldAndHealsByItself(t *testing.T) {
	if !isolated(t) {
		return
	}
	g := newLANGame(t)
	g.host.send("move e2 e4\nmove g1 f3")
	g.guest.send("move e7 e5")
	g.guest.readThrough("plays Nf3")
	g.set(0, 1)
	g.guest.send("move b8 c6")
	g.guest.readThrough("Your friend is not connected")
	g.host.readThrough("Your friend is not connected")
	g.host.readThrough("paused")
	g.set(0, 0)
	g.host.readThrough("plays Nc6")
	g.endWith("1. e4", "e5", "2. Nf3", "Nc6")
}

func TestAGuestFindsAHostWhoseAddressHasChanged(t *testing.T) {
	if !isolated(t) {
		return
	}
	g := newLANGame(t)
	g.hostMachine.moveTo(77)
	g.host.send("move e2 e4")
	g.guest.readThrough("plays e4")
	g.endWith("1. e4")
}
