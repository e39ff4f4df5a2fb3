package ucitest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"rookery/core/board"
)

const declarations = `option name Hash type spin default 16 min 1 max 1024
option name MultiPV type spin default 1 min 1 max 5
option name OwnBook type check default true
option name Style type combo default Normal var Solid var Normal var Very Risky
option name Book File type string default <empty>
option name Clear Hash type button
option name UCI_Chess960 type check default false
option name UCI_Variant type combo default chess var chess var kingcapture`

const tunableOptions = `option name Threads type spin default 1 min 1 max 64
option name MoveOverheadMs type spin default 200 min 0 max 10000
option name Contempt type spin default 24 min -100 max 100
option name Skill Level type spin default 20 min 0 max 20
option name UCI_LimitStrength type check default false
option name UCI_AnalyseMode type check default false`

// scriptedEngine does not validate its commands, and panics at a wrong one.
type scriptedEngine struct {
	script      Script
	values      map[string]string
	position    board.Position
	pendingMove string // the best move, while it is held back
}

// run is the engine's main function, and returns the exit status. An argument names a
// file in which to log the commands.
func run(script Script, arguments []string) int {
	if script == NotAnEngine {
		fmt.Println("usage: stranger FILE")
		return 2
	}
	record := io.Discard
	if len(arguments) > 0 {
		record = must(os.OpenFile(arguments[0], os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600))
	}
	e := scriptedEngine{script: script, values: map[string]string{"MultiPV": "1"}}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Fprintln(record, lines.Text())
		if lines.Text() == "quit" {
			break
		}
		if script != Mute {
			command, rest, _ := strings.Cut(lines.Text(), " ")
			e.execute(command, rest)
		}
	}
	return 0
}

func (e *scriptedEngine) execute(command, rest string) {
	switch command {
	case "uci":
		fmt.Println("id name Scripted", e.script)
		if e.script != Plain {
			fmt.Println(declarations)
		}
		if e.script == Tunable {
			fmt.Println(tunableOptions)
		}
		fmt.Println("uciok")
	case "isready":
		fmt.Println("readyok")
	case "setoption":
		name, value, _ := strings.Cut(strings.TrimPrefix(rest, "name "), " value ")
		e.values[name] = value
	case "position":
		e.setPosition(rest)
	case "go":
		e.misbehave()
		e.think()
		if e.script != Thinker && e.script != Sluggish && !strings.Contains(rest, "infinite") && !strings.Contains(rest, "ponder") {
			e.move()
		}
	case "stop", "ponderhit":
		e.move()
	}
}

func (e *scriptedEngine) setPosition(text string) {
	rules := board.Standard
	if e.values["UCI_Variant"] == "kingcapture" {
		rules = board.KingCapture
	} else if e.values["UCI_Chess960"] == "true" {
		rules = board.Chess960
	}
	origin, moves, _ := strings.Cut(text, " moves ")
	e.position = board.Start(rules)
	if fen, given := strings.CutPrefix(origin, "fen "); given {
		e.position = must(board.ParseFEN(rules, fen))
	}
	for move := range strings.FieldsSeq(moves) {
		e.position.PlayUnchecked(must(e.position.ParseUCI(move)))
	}
}

func (e *scriptedEngine) misbehave() {
	switch e.script {
	case SlowToLoad:
		time.Sleep(LoadingTime)
		e.script = Healthy
	case Hangs:
		time.Sleep(time.Hour)
	case Dies:
		fmt.Fprintln(os.Stderr, "out of ideas")
		os.Exit(3)
	case Floods:
		repeat("info string still thinking\n")
	case EndlessLine:
		repeat("info ")
	default:
	}
}

func repeat(text string) {
	for block := strings.Repeat(text, 1000); ; {
		must(os.Stdout.WriteString(block))
	}
}

func (e *scriptedEngine) think() {
	var moves []string
	for _, move := range e.position.AppendMoves(nil) {
		moves = append(moves, e.position.UCI(move))
	}
	slices.Sort(moves)
	for i, move := range moves[:min(len(moves), must(strconv.Atoi(e.values["MultiPV"])))] {
		fmt.Printf("info depth 1 seldepth 2 multipv %d score cp %d nodes 20 hashfull 3 pv %s\n", i+1, 25-10*i, move)
	}
	e.pendingMove = moves[0]
	if e.script == Cheats {
		e.pendingMove = "a1a1"
	}
}

func (e *scriptedEngine) move() {
	if e.pendingMove == "" {
		return
	}
	if e.script == Sluggish {
		time.Sleep(time.Second)
	}
	fmt.Println("bestmove", e.pendingMove)
	e.pendingMove = ""
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
