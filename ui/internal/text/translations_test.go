package text

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"rookery/core/settings"
)

var placeholder = regexp.MustCompile(`\{\{\s*\.(\w+)`)

func placeholders(message string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestBothLanguagesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	inEnglish, inKorean := readCatalogue(t, settings.English), readCatalogue(t, settings.Korean)
	for key, message := range inEnglish {
		if inKorean[key] == "" {
			t.Errorf("%q has no Korean", key)
		} else if got, want := placeholders(inKorean[key]), placeholders(message); !slices.Equal(got, want) {
			t.Errorf("%q has the placeholders %v in Korean and %v in English", key, got, want)
		}
	}
	for key := range inKorean {
		if inEnglish[key] == "" {
			t.Errorf("%q has no English", key)
		}
	}
}

// A message that cannot be filled in would fall back on English without a word.
func TestEveryKoreanMessageComesOutInKorean(t *testing.T) {
	hangul := regexp.MustCompile(`\p{Hangul}`)
	for key, message := range readCatalogue(t, settings.Korean) {
		args := Args{}
		for _, name := range placeholders(message) {
			args[name] = "x"
		}
		got := korean().Format(key, args)
		wordless := slices.Contains([]Key{"editor.fen", "games.earlier", "why.idea"}, key)
		if hangul.MatchString(got) == wordless || strings.ContainsAny(got, "{<") {
			t.Errorf("%q gives %q", key, got)
		}
	}
}

func TestNoParticleIsFixedAfterAPlaceholder(t *testing.T) {
	fixed := regexp.MustCompile(`\}\}["']?[이가을를은는과와으로]|[이을은과]\([가를는와]\)|\(으\)`)
	for key, message := range readCatalogue(t, settings.Korean) {
		if found := fixed.FindString(message); found != "" {
			t.Errorf("%q has %q, which does not suit every value", key, found)
		}
	}
}
