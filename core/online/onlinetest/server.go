// Package onlinetest stands in for Lichess and Chess.com on the loopback interface.
package onlinetest

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"rookery/core/online"
)

// Player is the one account that the server has on both sites, and Study its one study.
const (
	Player = "AdaPlays"
	Study  = "Stud1234"
)

// Game is one game of Player's.
type Game struct {
	ID    string
	Began time.Time
	// Variant and Status are as Lichess spells them. Opponent and Moves go into the PGN.
	Variant, Status, Opponent, Moves string
}

// Games returns finished games, a day apart from 20 January 2024.
func Games(count int) []Game {
	games := make([]Game, count)
	for i := range games {
		games[i] = Game{
			ID: fmt.Sprintf("game%04d", i), Began: time.Date(2024, time.January, 20+i, 12, 0, 0, 0, time.UTC),
			Variant: "standard", Status: "resign", Opponent: "Bo", Moves: "1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:02:58] }",
		}
	}
	return games
}

// PGN returns the game with its address in a tag.
func (g *Game) PGN(tag, address string) string {
	return fmt.Sprintf("[Event \"Blitz\"]\n[%s %q]\n[Date %q]\n[White %q]\n[Black %q]\n[Result \"1-0\"]\n"+
		"[WhiteElo \"1500\"]\n[BlackElo \"1620\"]\n[TimeControl \"180+2\"]\n\n%s 1-0\n", tag, address, g.Began.Format("2006.01.02"), Player, g.Opponent, g.Moves)
}

// Line returns the game as a line of a Lichess export.
func (g *Game) Line() string {
	return encode(map[string]any{
		"id": g.ID, "variant": g.Variant, "status": g.Status, "createdAt": g.Began.UnixMilli(), "pgn": g.PGN("Site", "https://lichess.org/"+g.ID),
	}) + "\n"
}

func encode(object map[string]any) string {
	data, _ := json.Marshal(object) // Texts, numbers and lists cannot fail.
	return string(data)
}

// Server answers for both sites.
type Server struct {
	URL string

	mu        sync.Mutex
	games     []Game
	overrides map[string]http.HandlerFunc
	requests  []*http.Request
}

// New returns a server that runs until the test ends.
func New(t testing.TB, games ...Game) *Server {
	s := &Server{games: slices.Clone(games), overrides: map[string]http.HandlerFunc{}}
	running := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(running.Close)
	s.URL = running.URL
	return s
}

// Config reaches this server alone, and has short waits.
func (s *Server) Config() online.Config {
	config := online.NewConfig("Rookery", "1.2.3", func(string) string { return "" }).WithServer(s.URL)
	config.RateLimitWait = time.Millisecond
	return config
}

// SetGames replaces the games, which must be oldest first.
func (s *Server) SetGames(games ...Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.games = slices.Clone(games)
}

// Override has a handler answer for a path. A nil one brings back the usual answer.
func (s *Server) Override(path string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.overrides[path] = handler
}

// Requests returns those made since the last call.
func (s *Server) Requests() []*http.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests := s.requests
	s.requests = nil
	return requests
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.requests = append(s.requests, r.Clone(r.Context()))
	games, override := s.games, s.overrides[r.URL.Path]
	s.mu.Unlock()

	id := strings.ToLower(Player)
	switch path, base := strings.ToLower(r.URL.Path), "/pub/player/"+id; {
	case override != nil:
		override(w, r)
	case path == "/api/user/"+id:
		fmt.Fprintf(w, `{"id":%q,"username":%q,"count":{"all":%d}}`, id, Player, len(games))
	case path == "/api/games/user/"+id:
		export(w, r, games)
	case r.URL.Path == "/api/study/"+Study+".pgn":
		for _, game := range games {
			fmt.Fprint(w, "[StudyName \"Open games\"]\n", game.PGN("ChapterURL", "https://lichess.org/study/"+Study+"/"+game.ID), "\n")
		}
	case path == base:
		fmt.Fprintf(w, `{"username":%q,"player_id":7,"url":"https://www.chess.com/member/%s","status":"basic"}`, id, Player)
	case path == base+"/games/archives":
		months := []string{}
		for _, game := range games {
			months = append(months, s.URL+base+game.Began.Format("/games/2006/01"))
		}
		fmt.Fprint(w, encode(map[string]any{"archives": slices.Compact(months)}))
	case strings.HasPrefix(path, base+"/games/"):
		Month(w, r, games)
	default:
		http.NotFound(w, r)
	}
}

func export(w http.ResponseWriter, r *http.Request, games []Game) {
	query := r.URL.Query()
	since, _ := strconv.ParseInt(query.Get("since"), 10, 64)
	until, unbounded := strconv.ParseInt(query.Get("until"), 10, 64)
	for _, game := range games {
		wanted := query.Get("finished") != "false"
		if game.Status == "started" {
			wanted = query.Get("ongoing") == "true"
		}
		if began := game.Began.UnixMilli(); wanted && began >= since && (unbounded != nil || began < until) {
			fmt.Fprint(w, game.Line())
		}
	}
}

// Month answers with the Chess.com archive that a path ends in.
func Month(w http.ResponseWriter, r *http.Request, games []Game) {
	listed := []map[string]any{}
	for _, game := range games {
		if link := "https://www.chess.com/game/live/" + game.ID; strings.HasSuffix(r.URL.Path, game.Began.Format("/2006/01")) {
			rules := strings.Replace(game.Variant, "standard", "chess", 1)
			listed = append(listed, map[string]any{"url": link, "pgn": game.PGN("Link", link), "rules": rules, "end_time": game.Began.Unix()})
		}
	}
	content := encode(map[string]any{"games": listed})
	w.Header().Set("ETag", fmt.Sprintf(`W/"%x"`, sha256.Sum256([]byte(content))))
	http.ServeContent(w, r, "month.json", time.Time{}, strings.NewReader(content))
}
