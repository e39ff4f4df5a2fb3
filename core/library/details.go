package library

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/record"
)

// Detail is a fact about a game that the player can edit. Its value is the name of its PGN tag.
type Detail string

// The details.
const (
	WhiteName Detail = "White"
	BlackName Detail = "Black"
	WhiteElo  Detail = "WhiteElo"
	BlackElo  Detail = "BlackElo"
	Event     Detail = "Event"
	Site      Detail = "Site"
	Round     Detail = "Round"
	PlayedOn  Detail = "Date"
	Result    Detail = "Result"
)

var (
	allDetails = []Detail{WhiteName, BlackName, WhiteElo, BlackElo, Event, Site, Round, PlayedOn, Result}
	// notedDetails are those that a room keeps among its notes. It has its own names, site and result.
	notedDetails = []Detail{WhiteElo, BlackElo, Event, Round, PlayedOn}
)

// NameDetail returns the detail that names a side's player.
func NameDetail(side board.Color) Detail { return [...]Detail{WhiteName, BlackName}[side] }

// EloDetail returns the detail that rates a side's player.
func EloDetail(side board.Color) Detail { return [...]Detail{WhiteElo, BlackElo}[side] }

// EditableIn reports whether a detail of a game can be changed. What the rules or the computer settled in a room cannot.
func (d Detail) EditableIn(game *GameSummary) bool {
	switch {
	case game.Room == nil:
		return true
	case d == WhiteName:
		return !game.Players[board.White].IsComputer()
	case d == BlackName:
		return !game.Players[board.Black].IsComputer()
	default:
		return slices.Contains(notedDetails, d)
	}
}

// unknown is how PGN says that a detail is not known. A rating is left out.
func (d Detail) unknown() string {
	switch d {
	case WhiteElo, BlackElo:
		return ""
	case PlayedOn:
		return "????.??.??"
	case Result:
		return record.Unfinished.String()
	default:
		return "?"
	}
}

// Details has values as PGN writes them. An empty one is not known, and one that is absent is left alone.
type Details map[Detail]string

// DetailsOf returns every detail of a game.
func DetailsOf(tags record.Tags) Details {
	details := make(Details, len(allDetails))
	for _, detail := range allDetails {
		value := tags.Get(string(detail))
		if value == detail.unknown() || value == "?" || value == "-" {
			value = ""
		}
		details[detail] = value
	}
	return details
}

// only returns some of the details.
func (d Details) only(wanted func(Detail) bool) Details {
	picked := Details{}
	for detail, value := range d {
		if wanted(detail) {
			picked[detail] = value
		}
	}
	return picked
}

// Apply writes the details that differ into a game's tags.
func (d Details) Apply(tags *record.Tags) {
	before := DetailsOf(*tags)
	for detail, value := range d {
		switch {
		case value == before[detail]:
		case detail == Site && strings.Contains(before[Site], "://") && tags.Get("Link") == "":
			// The address is how a later fetch knows the game.
			tags.Set("Link", before[Site])
			tags.Set(string(Site), cmp.Or(value, Site.unknown()))
		case value != "":
			tags.Set(string(detail), value)
		case detail.unknown() != "":
			tags.Set(string(detail), detail.unknown())
		default:
			*tags = slices.DeleteFunc(*tags, func(tag record.Tag) bool { return tag.Name == string(detail) })
		}
	}
}

// includes reports whether it has every detail that the other knows.
func (d Details) includes(other Details) bool {
	for detail, value := range other {
		if value != "" && value != d[detail] {
			return false
		}
	}
	return true
}

// DetailError refuses a rating or a date that cannot be read.
type DetailError struct {
	Detail Detail
	Typed  string
}

func (e *DetailError) Error() string { return fmt.Sprintf("%q is no %s", e.Typed, e.Detail) }

// Parse turns what a person has typed into the detail's value.
func (d Detail) Parse(typed string) (string, error) {
	value, valid := strings.Join(strings.Fields(typed), " "), true
	switch {
	case value == "":
	case d == WhiteElo, d == BlackElo:
		_, valid = ParseElo(value)
	case d == PlayedOn:
		value, valid = parseDay(value)
	}
	if !valid {
		return "", &DetailError{d, typed}
	}
	return value, nil
}

// ParseElo reads a rating, and reports whether the text is one.
func ParseElo(text string) (Elo, bool) {
	const highest = 4000
	elo, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
	if err != nil || elo == 0 || elo > highest {
		return 0, false
	}
	return Elo(elo), true
}

var datePattern = regexp.MustCompile(`^([1-9]\d{3})(?:[-./ ]+(\d\d?|\?\?))?(?:[-./ ]+(\d\d?|\?\?))?\.?$`)

// parseDay takes the year first, since 03/04/2025 is another day in another country.
func parseDay(typed string) (string, bool) {
	found := datePattern.FindStringSubmatch(typed)
	if found == nil {
		return "", false
	}
	written, checked := found[1], found[1]
	for _, part := range found[2:] {
		if number, err := strconv.Atoi(part); err == nil {
			written, checked = fmt.Sprintf("%s.%02d", written, number), fmt.Sprintf("%s.%02d", checked, number)
		} else {
			written, checked = written+".??", checked+".01"
		}
	}
	_, err := time.Parse(dateLayout, checked)
	return written, err == nil
}
