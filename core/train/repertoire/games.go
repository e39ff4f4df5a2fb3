package repertoire

import (
	"context"
	"fmt"
	"hash/fnv"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/store"
	"rookery/core/train"
)

// Game is one that the player had one side of, under Standard rules from the usual start.
type Game struct {
	library.GameSummary
	Side  board.Color
	Moves []board.Move
}

// OwnGames lists such games, the latest first, but for the one that is being played.
func OwnGames(ctx context.Context, in *library.Library, me library.Player, playing store.ID) ([]Game, error) {
	listing, err := in.List(ctx, library.Query{Player: me, Order: library.ByDate})
	if err != nil {
		return nil, err
	}
	lines, err := in.MainLines(listing.Refs())
	me = in.WithSpellings(me)
	var games []Game
	for row := range listing.Len() {
		game := listing.Game(row)
		if sides := me.Sides(&game); len(sides) == 1 && game.Rules == board.Standard && game.StartFEN == "" && !game.Ref.IsRoom(playing) && len(lines[game.Ref]) > 0 {
			games = append(games, Game{game, sides[0], lines[game.Ref]})
		}
	}
	return games, err
}

// Leaver says how a game left the repertoire.
type Leaver uint8

// The ways to leave it.
const (
	// Nobody played a move that the repertoire has another for: its line ran out, or the game ended.
	Nobody Leaver = iota
	Player
	Opponent
)

// Departure is where a game left the repertoire for the last time.
type Departure struct {
	Game
	By Leaver
	// Ply counts the moves that led to Position.
	Ply      record.Ply
	Position board.Position
	// Played is NoMove if the game ended there. Expected is the repertoire's move, if the player left it.
	Played, Expected board.Move
}

// Departures follows the games that the player had with the book's colour. An empty book has none.
func (b *Book) Departures(games []Game) (found []Departure) {
	for _, game := range games {
		if game.Side == b.Side && len(b.nodes) > 1 {
			found = append(found, b.departure(game))
		}
	}
	return found
}

func (b *Book) departure(game Game) Departure {
	last, position, d := b.nodes[0], b.nodes[0].position, Departure{Game: game}
	for ply, move := range game.Moves[:min(len(game.Moves), longestLine)] {
		record.Advance(&position, move)
		if reached := b.byHash[position.Hash()]; reached != nil {
			last, d.Ply = reached, record.Ply(ply+1)
		}
	}
	if d.Position = last.position; int(d.Ply) < len(game.Moves) {
		d.Played = game.Moves[d.Ply]
	}
	switch {
	case d.Played == board.NoMove || len(last.edges) == 0:
	case last.key != "":
		d.By, d.Expected = Player, last.edges[0].move
	default:
		d.By = Opponent
	}
	return d
}

// Slips returns the attempts that make the player's own departures due at once. Each game counts once, and
// only if it was played since the position was last practised and within about two months.
func Slips(departures []Departure, log *train.Log) (attempts []store.Attempt) {
	const remembered = 60
	dayOf := func(at time.Time) library.Date {
		return library.ParseDate(at.In(log.Now.Location()).Format(time.DateOnly))
	}
	last := map[train.Key]time.Time{}
	for _, attempt := range log.Of("opening ") {
		last[train.Key(attempt.Exercise)] = attempt.At
	}
	for _, d := range departures {
		if d.By != Player || d.Date != 0 && d.Date < dayOf(log.Now.AddDate(0, 0, -remembered)) {
			continue
		}
		key, marker := keyOf(&d.Position), d.marker()
		if _, counted := log.Schedule(marker); counted {
			continue
		}
		attempts = append(attempts, store.Attempt{Exercise: string(marker), At: log.Now})
		if d.Date == 0 || d.Date >= dayOf(last[key]) {
			// A failure comes back after a delay, which has passed since the game.
			at := log.Now.Add(-train.RetryDelay)
			if !at.After(last[key]) {
				at = last[key].Add(time.Millisecond)
			}
			attempts = append(attempts, store.Attempt{Exercise: string(key), At: at})
		}
	}
	return attempts
}

// marker names a slip by what was played, which stays the same when its game is imported again, restored or played on.
func (d *Departure) marker() train.Key {
	hash := fnv.New64a()
	if room, isRoom := d.Ref.Room(); isRoom {
		fmt.Fprint(hash, room, d.Ply)
	} else {
		fmt.Fprint(hash, d.Names, d.Date, d.Ply, d.Plies, search.Game{Start: board.Start(board.Standard), Moves: d.Moves[:d.Ply+1]}.UCIMoves())
	}
	return train.Key(fmt.Sprintf("slip %x", hash.Sum64()))
}
