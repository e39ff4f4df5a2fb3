package faults

import (
	"io"
	"math/rand/v2"
	"net"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/record"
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

// relay stands between a guest and wherever its host now listens. It holds each write for a moment, so that a kill or a cut finds something on its way.
type relay struct {
	net.Listener
	target func() string

	mu   sync.Mutex
	open []net.Conn
}

func newRelay(t *testing.T, target func() string) *relay {
	port, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	r := &relay{Listener: port, target: target}
	t.Cleanup(func() {
		must(t, port.Close())
		r.cut()
	})
	go func() {
		for near, err := port.Accept(); err == nil; near, err = port.Accept() {
			r.connect(near)
		}
	}()
	return r
}

type slowWriter struct{ io.Writer }

func (w slowWriter) Write(data []byte) (int, error) {
	time.Sleep(2 * time.Millisecond)
	return w.Writer.Write(data)
}

func (r *relay) connect(near net.Conn) {
	far, err := net.Dial("tcp", r.target())
	if err != nil {
		_ = near.Close() // Nothing has been sent.
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.open = append(r.open, near, far)
	for _, ends := range [][2]net.Conn{{near, far}, {far, near}} {
		go func() {
			_, _ = io.Copy(slowWriter{ends[0]}, ends[1]) // It ends with the connection.
			_ = ends[0].Close()
		}()
	}
}

func (r *relay) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, end := range r.open {
		_ = end.Close() // It may be closed already.
	}
	r.open = nil
}

// killedGame is one shared game that is killed and cut as it is played.
type killedGame struct {
	t         *testing.T
	random    *rand.Rand
	computers [2]*computer // the host has White
	relay     *relay
	game      record.Record
	// lost counts the moves that a kill caught before they were shown or stored, and early those that it caught between the two computers.
	lost, early *int
}

func TestNoSharedMoveIsLostToKillsAndCuts(t *testing.T) {
	const games, faultsPerGame = 10, 20
	var lost, early int
	for seed := range uint64(games) {
		o := &killedGame{t: t, random: rand.New(rand.NewPCG(2026, seed)), lost: &lost, early: &early}
		o.begin(board.AllRules()[seed%3])
		for range faultsPerGame {
			o.moveAndInterrupt()
		}
		o.finish()
	}
	t.Logf("of %d kills and cuts, %d came before the move was stored, and %d while it was on one board only", games*faultsPerGame, lost, early)
}

func (o *killedGame) begin(rules board.Rules) {
	host, guest := &computer{t: o.t, folder: o.t.TempDir()}, &computer{t: o.t, folder: o.t.TempDir()}
	start := board.Start(rules)
	o.computers, o.game = [2]*computer{host, guest}, record.New(start)
	host.run("--rules", rules.String(), "--fen", start.FEN(), "--clock", "90+1", "--host", "127.0.0.1:0")
	host.await("the invitation", func(printed string) bool { return strings.Contains(printed, "The code is") })
	o.relay = newRelay(o.t, func() string {
		address, _, _ := strings.Cut(host.lastInvitation(), "/")
		return address
	})
	_, code, _ := strings.Cut(host.lastInvitation(), "/")
	guest.run("--join", o.relay.Addr().String()+"/"+code)
	guest.await("the room", func(printed string) bool { return strings.Contains(printed, connected) })
}

func (o *killedGame) shows(s *computer, game record.Record) bool {
	boards := boardsIn(s.printed())
	return len(boards) > 0 && boards[len(boards)-1] == rowsOf(game.Current())
}

// nextMove picks one that does not end the game.
func (o *killedGame) nextMove() (board.Request, record.Record) {
	moves := o.game.Current().AppendMoves(nil)
	for {
		request := moves[o.random.IntN(len(moves))].Request()
		if next, err := o.game.Play(request); err == nil && !next.OutcomeByRules().Decided() {
			return request, next
		}
	}
}

func (o *killedGame) moveAndInterrupt() {
	turn := o.game.Current().Turn()
	mover, other := o.computers[turn], o.computers[turn.Other()]
	mover.await("its turn", func(string) bool { return o.shows(mover, o.game) })
	request, next := o.nextMove()
	typed := request.String()
	mover.send("move " + typed[:2] + " " + typed[2:4] + " " + typed[4:])
	time.Sleep(time.Duration(o.random.IntN(8000)) * time.Microsecond)

	victims := [][]*computer{nil, {mover}, {other}, {mover, other}}[o.random.IntN(4)]
	for _, victim := range victims {
		victim.kill()
	}
	if victims == nil {
		o.relay.cut()
	}
	shown := o.shows(mover, next) || o.shows(other, next)
	if o.shows(mover, next) != o.shows(other, next) {
		*o.early++
	}
	for _, victim := range victims {
		before := len(boardsIn(victim.printed()))
		victim.run()
		victim.send("resume 1")
		victim.await("its room", func(printed string) bool { return len(boardsIn(printed)) > before })
	}
	if slices.Contains(victims, mover) && !o.shows(mover, next) {
		if shown {
			o.t.Fatalf("%s was shown, and is lost:\n%s", typed, mover.printed())
		}
		*o.lost++
		return
	}
	o.game = next
	mover.await(typed, func(string) bool { return o.shows(mover, next) })
}

// finish has the side to move resign, and compares what both have stored with every board that either has printed.
func (o *killedGame) finish() {
	mover := o.computers[o.game.Current().Turn()]
	mover.await("its turn", func(string) bool { return o.shows(mover, o.game) })
	mover.send("resign")
	var played []string
	for ply := range o.game.Len() + 1 {
		played = append(played, rowsOf(o.game.Position(ply)))
	}
	for _, s := range o.computers {
		s.await("the result", func(printed string) bool { return strings.Contains(printed, "\nResult: ") })
	}
	var stored [2]store.Game
	for side, s := range o.computers {
		s.kill()
		wantNone(o.t, s.printed(), "[ERROR]", "Warning")
		games := store.New(s.folder)
		game, err := games.Load(1)
		must(o.t, err)
		must(o.t, games.Close())
		stored[side] = game
		if !game.Record.SameMoves(o.game) || slices.ContainsFunc(boardsIn(s.printed()), func(rows string) bool { return !slices.Contains(played, rows) }) {
			o.t.Fatalf("%v is stored, after\n%s", game.Record.Entries(), s.printed())
		}
	}
	if host, guest := stored[0], stored[1]; host.Record.Outcome() != guest.Record.Outcome() || !slices.Equal(host.MoveTimes, guest.MoveTimes) || host.Left != guest.Left {
		o.t.Fatalf("the host has %+v, and the guest %+v", host, guest)
	}
}
