package block

import (
	"sync"

	"rookery/core/board"
	"rookery/core/internal/fold"
	"rookery/core/record"
)

// Card is a game's facts, and where its words are in the shelf's list.
type Card struct {
	Facts
	Words [wordCount]uint16
}

// Rating is both players' together.
func (c *Card) Rating() uint32 { return uint32(c.Elo[board.White]) + uint32(c.Elo[board.Black]) }

const cardSize = 16 + 2*int(wordCount)

// Cards describe a shelf's games, and never change once they are read.
type Cards struct {
	Games []Card
	// Plies is the length of all main lines together.
	Plies int
	words []string
	// Folded returns the list of words as Fold gives them.
	Folded func() []string
}

// Word returns one of a game's texts.
func (c *Cards) Word(slot int, word Word) string { return c.words[c.Games[slot].Words[word]] }

func packCards(entries []Entry) []byte {
	var words []byte
	places := make(map[string]uint16, len(entries))
	data := order.AppendUint16(make([]byte, 0, 3*cardSize*len(entries)), uint16(len(entries)))
	for i := range entries {
		e := &entries[i]
		data = order.AppendUint32(order.AppendUint32(data, e.Date), e.Plies)
		data = order.AppendUint16(order.AppendUint16(data, e.Elo[board.White]), e.Elo[board.Black])
		data = append(data, byte(e.Rules), byte(e.Result), e.Survivors, byte(e.Flags))
		for _, word := range e.Words {
			place, listed := places[word]
			if !listed {
				place, words = uint16(len(places)), appendSized(words, word)
				places[word] = place
			}
			data = order.AppendUint16(data, place)
		}
	}
	return append(data, words...)
}

// ReadCards reads a shelf's cards.
func ReadCards(data []byte) (c *Cards, err error) {
	if len(data) < 2 || len(data) < 2+cardSize*int(order.Uint16(data)) {
		return nil, errMalformed
	}
	c = &Cards{Games: make([]Card, order.Uint16(data))}
	c.words, err = splitSized(string(data[2+cardSize*len(c.Games):]))
	if err != nil {
		return nil, err
	}
	for i := range c.Games {
		card, from := &c.Games[i], data[2+cardSize*i:][:cardSize]
		card.Facts = Facts{
			Date: order.Uint32(from), Plies: order.Uint32(from[4:]), Elo: [2]uint16{order.Uint16(from[8:]), order.Uint16(from[10:])},
			Rules: board.Rules(from[12]), Result: record.Result(from[13]), Survivors: from[14], Flags: Flags(from[15]),
		}
		for word := range card.Words {
			card.Words[word] = order.Uint16(from[16+2*word:])
			if int(card.Words[word]) >= len(c.words) {
				return nil, errMalformed
			}
		}
		c.Plies += int(card.Plies)
	}
	c.Folded = sync.OnceValue(func() []string {
		folded := make([]string, len(c.words))
		for i, word := range c.words {
			folded[i] = fold.Text(word)
		}
		return folded
	})
	return c, nil
}

// CardsOf returns the cards of games that are not stored.
func CardsOf(entries []Entry) *Cards {
	cards, _ := ReadCards(packCards(entries)) // What was just packed is sound.
	return cards
}
