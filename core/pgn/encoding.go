package pgn

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"rookery/core/record"
)

// Encoding says how to read text that is not Unicode. The zero value is no
// choice, and reads as Western.
type Encoding struct {
	name string
	// bytewise keeps every sequence that is valid UTF-8, even inside a word that is not.
	bytewise bool
}

// The usual encodings.
var (
	// Western is Windows-1252, which includes the Latin-1 of PGN's standard.
	Western            = Encoding{name: "windows-1252"}
	CentralEuropean    = Encoding{name: "windows-1250"}
	Cyrillic           = Encoding{name: "windows-1251"}
	Greek              = Encoding{name: "windows-1253"}
	Turkish            = Encoding{name: "windows-1254"}
	Hebrew             = Encoding{name: "windows-1255"}
	Arabic             = Encoding{name: "windows-1256"}
	Baltic             = Encoding{name: "windows-1257"}
	Vietnamese         = Encoding{name: "windows-1258"}
	Thai               = Encoding{name: "windows-874"}
	Korean             = Encoding{name: "euc-kr"}
	Japanese           = Encoding{name: "shift_jis"}
	SimplifiedChinese  = Encoding{name: "gbk"}
	TraditionalChinese = Encoding{name: "big5"}
)

// UsualEncodings lists those that programs save text in, the commonest in chess first.
func UsualEncodings() []Encoding {
	return []Encoding{
		Western, CentralEuropean, Cyrillic, Korean, Japanese, SimplifiedChinese, TraditionalChinese,
		Turkish, Greek, Baltic, Hebrew, Arabic, Vietnamese, Thai,
		{name: "koi8-r"}, {name: "ibm866"}, {name: "iso-8859-2"}, {name: "euc-jp"}, {name: "macintosh"},
	}
}

// WesternByBytes is the Western reading of the first release, for Reread. It
// differs from today's, and what it garbled is still in players' libraries.
var WesternByBytes = Encoding{name: Western.name, bytewise: true}

// UnknownEncodingError refuses a name that the web's Encoding Standard has no decoder for.
type UnknownEncodingError struct{ Name string }

func (e *UnknownEncodingError) Error() string { return fmt.Sprintf("unknown encoding %q", e.Name) }

// windowsNames are the code pages that the web knows only by another name.
var windowsNames = map[string]string{"cp949": "euc-kr", "cp932": "shift_jis", "cp936": "gbk", "cp950": "big5", "cp874": "windows-874"}

// ParseEncoding takes any of the web's names for an encoding, in any letter case.
func ParseEncoding(name string) (Encoding, error) {
	found, err := htmlindex.Get(cmp.Or(windowsNames[strings.ToLower(name)], name))
	if err != nil {
		return Encoding{}, &UnknownEncodingError{name}
	}
	canonical, err := htmlindex.Name(found)
	// The web's "replacement" stands for encodings that it refuses to decode.
	if err != nil || canonical == "replacement" {
		return Encoding{}, &UnknownEncodingError{name}
	}
	return Encoding{name: canonical}, nil
}

// String is the web's canonical name.
func (e Encoding) String() string { return cmp.Or(e.name, Western.name) }

// Chosen reports whether someone chose the encoding, as opposed to Western being assumed.
func (e Encoding) Chosen() bool { return e != Encoding{} }

// NotUnicode reports whether some of the game's text was read in its Encoding.
func (p *Parsed) NotUnicode() bool { return p.original != "" }

// Reread parses the bytes of a game that is NotUnicode as an import under another
// encoding would. It needs a Parser other than the game's, and the tree is valid
// until that is used again.
func (p *Parser) Reread(game *Parsed, as Encoding) *record.Tree {
	if !game.NotUnicode() {
		return game.Tree
	}
	chunk, err := NewSplitter(strings.NewReader(game.original), as).Next()
	if err != nil {
		chunk.games = []gameText{{}} // Read so, the bytes hold no game.
	}
	p.Parse(Chunk{games: chunk.games[:1]}, func(*Parsed) {})
	return &p.tree
}
