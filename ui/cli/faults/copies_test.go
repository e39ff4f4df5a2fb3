package faults

import (
	"strings"
	"testing"
)

func TestTwoCopiesPlayInDifferentRooms(t *testing.T) {
	folder := t.TempDir()
	first, second := openConsole(t, folder), openConsole(t, folder)
	wantInOrder(t, first.ask("start"), "Room 1\n")
	wantInOrder(t, second.ask("start"), "Room 2\n")
	first.send("move e2 e4\nmove e7 e5\nmove g1 f3")
	second.send("move d2 d4\nmove d7 d5\nmove c2 c4")
	wantNone(t, first.leave()+second.leave(), "Warning", "[ERROR]")
	wantStored(t, folder, "1", "1. e4 e5 2. Nf3 *")
	wantStored(t, folder, "2", "1. d4 d5 2. c4 *")
	wantIntact(t, folder)
}

func TestTheCopyThatIsBehindCatchesUp(t *testing.T) {
	const behind = "[ERROR] Another copy of Rookery has changed room 1."
	folder := t.TempDir()
	first, second := openConsole(t, folder), openConsole(t, folder)
	first.ask("start")
	second.ask("resume 1")
	first.ask("move e2 e4")
	wantInOrder(t, second.ask("move d2 d4"), behind, "....p...  4\n", "Black to move\n")
	wantStored(t, folder, "1", "1. e4 *")

	wantNone(t, second.ask("move e7 e5\nresign"), "[ERROR]")
	wantInOrder(t, first.ask("undo"), behind, "....P...  5\n", "Result: 0-1 (White resigned)\n")
	first.leave()
	second.leave()
	wantStored(t, folder, "1", "1. e4 e5 0-1")
}

func TestStartsAtOnceGetDifferentNumbers(t *testing.T) {
	const copies = 8
	folder := t.TempDir()
	var consoles []*process
	for range copies {
		consoles = append(consoles, openConsole(t, folder))
	}
	for _, p := range consoles {
		p.send("start")
	}
	rooms := map[string]bool{}
	for _, p := range consoles {
		// A copy that found the folder busy warns first, and has its number later.
		_, number, _ := strings.Cut(p.readThrough("Room "), "Room ")
		rooms[number] = true
	}
	for _, p := range consoles {
		p.leave()
	}
	if stored := strings.Count(run(t, folder, "", "export"), "[Room "); len(rooms) != copies || stored != copies {
		t.Errorf("%d copies were given the rooms %v, and %d games are stored", copies, rooms, stored)
	}
	wantIntact(t, folder)
}
