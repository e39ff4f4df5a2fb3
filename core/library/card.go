package library

import (
	"fmt"

	"rookery/core/board"
	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// GameID names a stored game for good. Later games have higher ones, and none has 0.
type GameID int64

func gameID(id store.ShelfID, slot int) GameID { return GameID(id)*block.Capacity + GameID(slot) }

// gamesOn returns the first and last ID that a shelf's games can have.
func gamesOn(id store.ShelfID) (first, last store.ShelvedID) {
	return store.ShelvedID(gameID(id, 0)), store.ShelvedID(gameID(id, block.Capacity-1))
}

func (id GameID) place() (store.ShelfID, int) {
	return store.ShelfID(id / block.Capacity), int(id % block.Capacity)
}

// Date is a day as the number YYYYMMDD, with zeros for what is not known.
type Date uint32

// ParseDate reads 1999, 1999-06 or 1999.06.30. Anything else is 0.
func ParseDate(text string) Date { return Date(block.ParseDate(text)) }

// String writes as much of YYYY-MM-DD as is known.
func (d Date) String() string {
	year, month, day := d/10000, d/100%100, d%100
	switch {
	case year == 0:
		return ""
	case month == 0:
		return fmt.Sprintf("%04d", uint32(year))
	case day == 0:
		return fmt.Sprintf("%04d-%02d", uint32(year), uint32(month))
	default:
		return fmt.Sprintf("%04d-%02d-%02d", uint32(year), uint32(month), uint32(day))
	}
}

// last returns a number that no day within the date is above.
func (d Date) last() Date {
	switch {
	case d%10000 == 0:
		return d + 9999
	case d%100 == 0:
		return d + 99
	default:
		return d
	}
}

// Elo is a player's rating, or 0 if it is not known.
type Elo uint16

// Card is a game as a list shows it. It has a Room or else an ID.
type Card struct {
	ID             GameID
	Room           *store.Summary
	Source         store.ImportID
	Players        record.Players
	Elo            [2]Elo
	Event, Opening string
	// StartFEN is empty for the usual start, and for a room whose moves have not been read.
	StartFEN        string
	Date            Date
	Rules           board.Rules
	Result          record.Result
	Plies           record.Ply
	Edited, Damaged bool
}

// Listing is some games in an order. It takes eight bytes for each, and does not change with the library.
type Listing struct {
	shelves []*cachedShelf
	places  []place
}

type place struct{ shelf, slot uint32 }

// Len counts the games.
func (l Listing) Len() int { return len(l.places) }

// Pick returns the games in some rows.
func (l Listing) Pick(rows ...int) Listing {
	picked := Listing{shelves: l.shelves}
	for _, row := range rows {
		picked.places = append(picked.places, l.places[row])
	}
	return picked
}

func (l Listing) facts(at place) *block.Card { return &l.shelves[at.shelf].cards.Games[at.slot] }

// Card returns the game in a row.
func (l Listing) Card(row int) Card {
	at := l.places[row]
	on, slot, facts := l.shelves[at.shelf], int(at.slot), l.facts(at)
	word := func(which block.Word) string {
		if text := on.cards.Word(slot, which); text != "?" {
			return text
		}
		return ""
	}
	card := Card{
		Source: on.sourceOf(slot), Players: record.Players{word(block.White), word(block.Black)},
		Elo: [2]Elo{Elo(facts.Elo[board.White]), Elo(facts.Elo[board.Black])}, Event: word(block.Event), Opening: word(block.Opening),
		StartFEN: word(block.StartFEN), Date: Date(facts.Date), Rules: facts.Rules, Result: facts.Result, Plies: record.Ply(facts.Plies),
		Edited: facts.Flags&block.Edited != 0, Damaged: facts.Flags&block.Damaged != 0,
	}
	if on.rooms != nil {
		card.Room = new(on.rooms[slot])
	} else {
		card.ID = gameID(on.ID, slot)
	}
	return card
}
