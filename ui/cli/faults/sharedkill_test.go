package faults

import (
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/remote/remotetest"
	"rookery/core/store"
)

// computer is one end of a shared game, over all the runs of its console.
type computer struct {
	t      *testing.T
	folder string
	cmd    *exec.Cmd
	stdin  io.Writer

	mu     sync.Mutex
	output strings.Builder
}

func (s *computer) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.Write(data)
}

func (s *computer) printed() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.String()
}

func (s *computer) run(flags ...string) {
	s.t.Helper()
	var err error
	s.cmd = command(s.t, s.folder, append(flags, "console")...)
	s.cmd.Stdout = s
	s.stdin, err = s.cmd.StdinPipe()
	must(s.t, err)
	must(s.t, s.cmd.Start())
}

func (s *computer) send(line string) {
	s.t.Helper()
	_, err := io.WriteString(s.stdin, line+"\n")
	must(s.t, err)
}

func (s *computer) kill() {
	s.t.Helper()
	must(s.t, s.cmd.Process.Kill())
	_ = s.cmd.Wait() // It reports the kill.
}

func (s *computer) await(what string, done func(printed string) bool) {
	s.t.Helper()
	for deadline := time.Now().Add(hangLimit / 2); !done(s.printed()); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("never saw %s in\n%s", what, s.printed())
		}
	}
}

func (s *computer) lastInvitation() string {
	printed := s.printed()
	invitation, _, _ := strings.Cut(printed[strings.LastIndex(printed, invitationPrefix)+len(invitationPrefix):], "\n")
	return invitation
}

// boardsIn returns each board that was printed, as its rows.
func boardsIn(printed string) (boards []string) {
	const length = 8*len("rnbqkbnr  1\n") + 1
	parts := strings.Split(printed, boardFoot)
	for _, part := range parts[:len(parts)-1] {
		boards = append(boards, part[len(part)-length:])
	}
	return boards
}

func rowsOf(position *board.Position) (rows string) {
	for rank := 7; rank >= 0; rank-- {
		for file := range board.File(8) {
			piece := position.PieceAt(board.At(file, board.Rank(rank)))
			if letter := piece.Kind().Letter(); piece.Color() == board.Black {
				rows += letter
			} else {
				rows += strings.ToLower(letter)
			}
		}
		rows += "  " + board.Rank(rank).String() + "\n"
	}
	return rows + "\n"
}

// killedGame is one shared game that is killed and cut as it is played.
type killedGame struct {
	t         *testing.T
	random    *rand.Rand
	computers [2]*computer // the host has White
	relay     *remotetest.Relay
	game      record.Record
	// lost counts the moves that a kill caught before they were shown or stored, and early those that it caught between the two computers.
	lost, early *int
}

func TestNoSharedMoveIsLostToKillsAndCuts(t *testing.T) {
	const games, faultsPerGame = 10, 20
	var lost, early int
	for seed := range uint64(games) {
		g := &killedGame{t: t, random: rand.New(rand.NewPCG(2026, seed)), lost: &lost, early: &early}
		g.begin(board.AllRules()[seed%3])
		for range faultsPerGame {
			g.moveAndInterrupt()
		}
		g.finish()
	}
	t.Logf("of %d kills and cuts, %d came before the move was stored, and %d while it was on one board only", games*faultsPerGame, lost, early)
}

func (g *killedGame) begin(rules board.Rules) {
	host, guest := &computer{t: g.t, folder: g.t.TempDir()}, &computer{t: g.t, folder: g.t.TempDir()}
	start := board.Start(rules)
	g.computers, g.game = [2]*computer{host, guest}, record.New(start)
	host.run("--rules", rules.String(), "--fen", start.FEN(), "--clock", "90+1", "--host", "127.0.0.1:0")
	host.await("the invitation", func(printed string) bool { return strings.Contains(printed, "The code is") })
	// The delay lets a kill or a cut find something on its way.
	g.relay = remotetest.NewRelay(g.t, 2*time.Millisecond, func() string {
		address, _, _ := strings.Cut(host.lastInvitation(), "/")
		return address
	})
	_, code, _ := strings.Cut(host.lastInvitation(), "/")
	guest.run("--join", g.relay.Address()+"/"+code)
	guest.await("the room", func(printed string) bool { return strings.Contains(printed, connected) })
}

func (g *killedGame) shows(s *computer, game record.Record) bool {
	boards := boardsIn(s.printed())
	return len(boards) > 0 && boards[len(boards)-1] == rowsOf(game.Current())
}

// nextMove picks one that does not end the game.
func (g *killedGame) nextMove() (board.Request, record.Record) {
	moves := g.game.Current().AppendMoves(nil)
	for {
		request := moves[g.random.IntN(len(moves))].Request()
		if next, err := g.game.Play(request); err == nil && !next.OutcomeByRules().Decided() {
			return request, next
		}
	}
}

func (g *killedGame) moveAndInterrupt() {
	turn := g.game.Current().Turn()
	mover, other := g.computers[turn], g.computers[turn.Other()]
	mover.await("its turn", func(string) bool { return g.shows(mover, g.game) })
	request, next := g.nextMove()
	typed := request.String()
	mover.send("move " + typed[:2] + " " + typed[2:4] + " " + typed[4:])
	time.Sleep(time.Duration(g.random.IntN(8000)) * time.Microsecond)

	victims := [][]*computer{nil, {mover}, {other}, {mover, other}}[g.random.IntN(4)]
	for _, victim := range victims {
		victim.kill()
	}
	if victims == nil {
		g.relay.Cut()
		g.relay.Mend()
	}
	shown := g.shows(mover, next) || g.shows(other, next)
	if g.shows(mover, next) != g.shows(other, next) {
		*g.early++
	}
	for _, victim := range victims {
		before := len(boardsIn(victim.printed()))
		victim.run()
		victim.send("resume 1")
		victim.await("its room", func(printed string) bool { return len(boardsIn(printed)) > before })
	}
	if slices.Contains(victims, mover) && !g.shows(mover, next) {
		if shown {
			g.t.Fatalf("%s was shown, and is lost:\n%s", typed, mover.printed())
		}
		*g.lost++
		return
	}
	g.game = next
	mover.await(typed, func(string) bool { return g.shows(mover, next) })
}

// finish has the side to move resign, and compares what both have stored with every board that either has printed.
func (g *killedGame) finish() {
	mover := g.computers[g.game.Current().Turn()]
	mover.await("its turn", func(string) bool { return g.shows(mover, g.game) })
	mover.send("resign")
	var played []string
	for ply := range g.game.Len() + 1 {
		played = append(played, rowsOf(g.game.Position(ply)))
	}
	for _, s := range g.computers {
		s.await("the result", func(printed string) bool { return strings.Contains(printed, "\nResult: ") })
	}
	var stored [2]store.Game
	for side, s := range g.computers {
		s.kill()
		wantNone(g.t, s.printed(), "[ERROR]", "Warning")
		games := store.New(s.folder)
		game, err := games.Load(1)
		must(g.t, err)
		must(g.t, games.Close())
		stored[side] = game
		if !game.Record.SameMoves(g.game) || slices.ContainsFunc(boardsIn(s.printed()), func(rows string) bool { return !slices.Contains(played, rows) }) {
			g.t.Fatalf("%v is stored, after\n%s", game.Record.Entries(), s.printed())
		}
	}
	if host, guest := stored[0], stored[1]; host.Record.Outcome() != guest.Record.Outcome() || !slices.Equal(host.MoveTimes, guest.MoveTimes) || host.Left != guest.Left {
		g.t.Fatalf("the host has %+v, and the guest %+v", host, guest)
	}
}
