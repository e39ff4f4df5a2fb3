package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// noun is a placeholder's value. A Korean particle depends on the sound before
// it, so a message asks for one by its role, as in {{.Side.Subject}}.
type noun string

func nouns(args Args) map[string]noun {
	values := make(map[string]noun, len(args))
	for name, value := range args {
		values[name] = noun(value)
	}
	return values
}

// Subject adds 이 or 가.
func (n noun) Subject() string { return n.followedBy("가", "이", "이") }

// Object adds 을 or 를.
func (n noun) Object() string { return n.followedBy("를", "을", "을") }

// Topic adds 은 or 는.
func (n noun) Topic() string { return n.followedBy("는", "은", "은") }

// With adds 과 or 와.
func (n noun) With() string { return n.followedBy("와", "과", "과") }

// Toward adds 으로 or 로.
func (n noun) Toward() string { return n.followedBy("로", "로", "으로") }

func (n noun) followedBy(afterVowel, afterRieul, afterConsonant string) string {
	return string(n) + [...]string{vowel: afterVowel, rieul: afterRieul, consonant: afterConsonant}[finalSound(string(n))]
}

type sound int

const (
	vowel sound = iota
	rieul       // ㄹ
	consonant
)

// finalSound passes over quotes and other marks, which are not read aloud.
func finalSound(value string) sound {
	// macOS spells file names in separate jamo.
	letters := []rune(strings.TrimRightFunc(norm.NFC.String(strings.ToLower(value)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}))
	if len(letters) == 0 {
		return vowel
	}
	last, before := letters[len(letters)-1], ' '
	if len(letters) > 1 {
		before = letters[len(letters)-2]
	}
	switch {
	case last >= '가' && last <= '힣':
		return syllableSound(last)
	case last >= '0' && last <= '9':
		// A number that ends in 0 ends in 십, 백, 천 or 만, which take what 영 takes.
		return syllableSound([]rune("영일이삼사오육칠팔구")[last-'0'])
	case last == 'ㄹ':
		return rieul
	case last >= 'ㄱ' && last <= 'ㅎ':
		return consonant
	default:
		return latinSound(before, last)
	}
}

func syllableSound(syllable rune) sound {
	const finals, finalRieul = 28, 8 // Unicode orders syllables by their final, last of all.
	switch (syllable - '가') % finals {
	case 0:
		return vowel
	case finalRieul:
		return rieul
	default:
		return consonant
	}
}

// latinSound is exact for a lone letter, and a guess from the spelling for a word.
func latinSound(before, last rune) sound {
	switch {
	case last == 'l', last == 'r' && !unicode.IsLetter(before), before == 'l' && last == 'e':
		return rieul
	case last == 'm', last == 'n', before == 'n' && last == 'g', strings.ContainsRune("co", before) && last == 'k':
		return consonant
	default:
		return vowel
	}
}
