package library

import (
	"fmt"
	"strconv"

	"rookery/core/board"
	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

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

// Month drops the day.
func (d Date) Month() Date { return d - d%100 }

// last returns an upper bound for the days in a date whose month or day may be unknown.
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

// String is empty for a rating that is not known.
func (e Elo) String() string {
	if e == 0 {
		return ""
	}
	return strconv.Itoa(int(e))
}

// GameSummary is a game as a list shows it.
type GameSummary struct {
	Ref GameRef
	// Room is nil for a game that was not played in a room.
	Room           *store.Summary
	Source         store.ImportID
	Names          record.Names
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
	// MadeHere is set for an entered game or a study, and Stopped if some of its moves wait for a correction.
	MadeHere, Stopped bool
}

// Listing is some games in an order. It takes eight bytes for each, and does not change with the library.
type Listing struct {
	blocks []*cachedBlock
	rows   []blockSlot
}

type blockSlot struct{ block, slot uint32 }

// Len counts the games.
func (l Listing) Len() int { return len(l.rows) }

// Pick returns the games in some rows.
func (l Listing) Pick(rows ...int) Listing {
	picked := Listing{blocks: l.blocks}
	for _, row := range rows {
		picked.rows = append(picked.rows, l.rows[row])
	}
	return picked
}

func (l Listing) header(at blockSlot) *block.Header {
	return &l.blocks[at.block].headers.Games[at.slot]
}

// Ref names the game in a row.
func (l Listing) Ref(row int) GameRef {
	at := l.rows[row]
	if blk := l.blocks[at.block]; blk.rooms == nil {
		return refOf(blk.ID.GameID(int(at.slot)))
	}
	return RoomRef(l.blocks[at.block].rooms[at.slot].ID)
}

// Refs names all the games, in order.
func (l Listing) Refs() []GameRef {
	refs := make([]GameRef, l.Len())
	for row := range refs {
		refs[row] = l.Ref(row)
	}
	return refs
}

// Game returns the game in a row.
func (l Listing) Game(row int) GameSummary {
	at := l.rows[row]
	blk, slot, header := l.blocks[at.block], int(at.slot), l.header(at)
	field := func(which block.Field) string {
		if text := blk.headers.Text(slot, which); text != "?" {
			return text
		}
		return ""
	}
	summary := GameSummary{
		Ref: l.Ref(row), Source: blk.sourceOf(slot), Names: record.Names{field(block.White), field(block.Black)},
		Elo: [2]Elo{Elo(header.Elo[board.White]), Elo(header.Elo[board.Black])}, Event: field(block.Event), Opening: field(block.Opening),
		StartFEN: field(block.StartFEN), Date: Date(header.Date), Rules: header.Rules, Result: header.Result, Plies: record.Ply(header.Plies),
		Edited: header.Flags&block.Edited != 0, Damaged: header.Flags&block.Damaged != 0,
		MadeHere: blk.madeHere, Stopped: header.Flags&block.Stopped != 0,
	}
	if blk.rooms != nil {
		summary.Room = new(blk.rooms[slot])
		summary.Names, summary.Players = summary.Room.Names, summary.Room.Players
	}
	return summary
}
