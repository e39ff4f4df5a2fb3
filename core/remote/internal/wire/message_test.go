package wire

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"rookery/core/clock"
)

const sampleState = `{"state":{"role":"guest","key":"AAAAAAAAAAAAAAAAAAAAAAAAAA","seen":1,"round":0,"takebacks":0,"rules":"standard",` +
	`"start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","hostSide":0,"names":["Ann","벤"],"moves":["e2e4","e7e5"],` +
	`"base":[60000,60000],"increment":[0,0],"left":[60000,60000],"times":[60000,60000],"ticking":true,"offer":{"kind":"draw","by":1}}}`

var sampleLines = []string{
	sampleState, `{}`, `{"bye":"left"}`, `{"report":{"round":0,"decided":true}}`,
	`{"request":{"action":"move","at":{"round":0,"takebacks":0,"ply":1},"move":"e7e5","left":60000}}`,
	`{"request":{"action":"propose","at":{"round":0,"takebacks":0,"ply":2},"offer":{"kind":"takeback","by":1,"to":1}}}`,
	`{"request":{"action":"rename","at":{"round":0,"takebacks":0,"ply":0},"name":"Ben"}}`,
}

func TestMalformedLinesAreRefused(t *testing.T) {
	for _, line := range sampleLines {
		if _, err := Decode([]byte(line)); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
	changed := func(old, to string) string { return strings.Replace(sampleState, old, to, 1) }
	for _, line := range []string{
		``, `[]`, `{} {}`, `{"export":{}}`, `{"bye":"soon"}`, `{"bye":"left","report":{"round":0}}`, `{"request":{"action":"shell"}}`,
		`{"request":{"action":"move","move":"e2e4","left":-1}}`, `{"request":{"action":"propose","offer":{"kind":"draw","by":2}}}`,
		`{"request":{"action":"rename","name":"` + strings.Repeat("x", longestName+1) + `"}}`,
		changed(`"guest"`, `"host"`), changed(`"hostSide":0`, `"hostSide":2`), changed(`"Ann"`, `"A\u001bnn"`), changed(`"AAAA`, `"../`),
		changed(`"times":[60000,`, `"times":[`), changed(`"left":[60000`, `"left":[9223372036854775807`), changed(`"base":[60000`, `"base":[0`),
	} {
		if _, err := Decode([]byte(line)); !errors.As(err, new(*ProtocolError)) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}

// FuzzDecode holds that whatever is accepted means the same when it is sent on, and that a game that is accepted can be sent again.
func FuzzDecode(f *testing.F) {
	for _, line := range sampleLines {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		message, err := Decode(line)
		if err != nil {
			return
		}
		encoded, _ := json.Marshal(message)
		again, err := Decode(encoded)
		if twice, _ := json.Marshal(again); err != nil || string(twice) != string(encoded) {
			t.Fatalf("%s reads back as %s, %v", encoded, twice, err)
		}
		if message.State == nil {
			return
		}
		game, err := message.State.Game()
		if err != nil {
			return
		}
		state := StateOf(&game, clock.Stopped(game.Left))
		state.Role, state.Key, state.HostSide = message.State.Role, message.State.Key, message.State.HostSide
		if same, err := state.Game(); err != nil || !state.valid() || !same.Record.SameMoves(game.Record) || !reflect.DeepEqual(same.MoveTimes, game.MoveTimes) {
			t.Fatalf("%s is sent on as %+v, %v", line, state, err)
		}
	})
}

func FuzzCleanName(f *testing.F) {
	f.Add(" 김민준\n\x1b[2J\u202e\xff" + strings.Repeat("x ", longestName))
	f.Fuzz(func(t *testing.T, name string) {
		clean := CleanName(name)
		if !utf8.ValidString(clean) || utf8.RuneCountInString(clean) > longestName || strings.ContainsFunc(clean, unicode.IsControl) || CleanName(clean) != clean {
			t.Errorf("%q gives %q", name, clean)
		}
	})
}
