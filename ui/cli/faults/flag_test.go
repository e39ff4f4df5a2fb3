package faults

import "testing"

func TestAFlagFallsWhileNothingIsTyped(t *testing.T) {
	t.Parallel()
	const result = "Result: 0-1 (White ran out of time)\n"
	folder := t.TempDir()
	p := openConsole(t, folder, "--clock", "0.02/60")
	p.send("start\nmove e2 e4\nmove e7 e5")
	wantInOrder(t, p.readThrough("Result: "), "Clock: White 0:00.0, Black 1:00:00\nWhite: 38.0\nBlack: 38.0\n"+result)
	wantInOrder(t, p.ask("move g1 f3"), "[ERROR] The game is over.")
	p.leave()
	wantInOrder(t, run(t, folder, "1", "console"), "Room 1\n", result)
}
