package pgn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rookery/core/record"
)

// roster is the seven tags that every game has, in their order, each with what stands for "unknown".
var roster = [...]record.Tag{
	{Name: "Event", Value: "?"}, {Name: "Site", Value: "?"}, {Name: "Date", Value: "????.??.??"}, {Name: "Round", Value: "?"},
	{Name: "White", Value: "?"}, {Name: "Black", Value: "?"}, {Name: "Result", Value: "*"},
}

// knownTags are the tags that Rookery acts on, and so knows in any letter case.
var knownTags = [...]string{"Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"}

// rosterIndex is a tag's place in the roster. Sorting asks often, and a switch is several times faster than a search.
func rosterIndex(name string) int {
	switch name {
	case "Event":
		return 0
	case "Site":
		return 1
	case "Date":
		return 2
	case "Round":
		return 3
	case "White":
		return 4
	case "Black":
		return 5
	case "Result":
		return 6
	default:
		return len(roster)
	}
}

func sortTags(tags record.Tags) {
	slices.SortStableFunc(tags, func(a, b record.Tag) int {
		if order := cmp.Compare(rosterIndex(a.Name), rosterIndex(b.Name)); order != 0 {
			return order
		}
		return strings.Compare(a.Name, b.Name)
	})
}

// completeTags fills in the roster and puts the tags in the order of export.
func completeTags(tags *record.Tags) {
	for _, tag := range roster {
		if tags.Get(tag.Name) == "" {
			tags.Set(tag.Name, tag.Value)
		}
	}
	sortTags(*tags)
}

func removeTag(tags *record.Tags, name string) {
	*tags = slices.DeleteFunc(*tags, func(tag record.Tag) bool { return tag.Name == name })
}

// setAside keeps values that cannot have their tag's name, as Name_2, Name_3 and so on.
func setAside(tags *record.Tags, extras ...record.Tag) {
	taken, last := map[string]bool{}, map[string]int{}
	for _, tag := range *tags {
		taken[tag.Name] = true
	}
	for _, extra := range extras {
		name := ""
		for name == "" || taken[name] {
			last[extra.Name]++
			name = extra.Name + "_" + strconv.Itoa(last[extra.Name]+1)
		}
		taken[name] = true
		*tags = append(*tags, record.Tag{Name: name, Value: extra.Value})
	}
}

// makeUnique leaves each name to its first value that is not empty, and returns the different values that it set aside.
func makeUnique(tags *record.Tags) (repeated []record.Tag) {
	sortTags(*tags)
	kept := (*tags)[:0]
	for _, tag := range *tags {
		if last := len(kept) - 1; last < 0 || kept[last].Name != tag.Name {
			kept = append(kept, tag)
		} else if kept[last].Value == "" {
			kept[last] = tag
		} else if kept[last].Value != tag.Value && tag.Value != "" {
			repeated = append(repeated, tag)
		}
	}
	*tags = kept
	if repeated != nil {
		setAside(tags, repeated...)
	}
	return repeated
}

func canonicalName(name string) string {
	for _, known := range knownTags {
		if len(name) == len(known) && name[0]|0x20 == known[0]|0x20 && strings.EqualFold(name, known) {
			return known
		}
	}
	return name
}

// oneLine keeps a value inside its tag. PGN has no way to write a line break or
// another control character there, so each becomes a space.
func oneLine(value string) string {
	for at := range len(value) {
		if value[at] < ' ' || value[at] > '~' {
			return strings.Map(func(r rune) rune {
				if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
					return ' '
				}
				return r
			}, value)
		}
	}
	return value
}

var (
	escaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	return unescaper.Replace(value)
}
