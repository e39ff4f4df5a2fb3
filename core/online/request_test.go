package online_test

import (
	"testing"

	"rookery/core/online"
)

func TestNamesAndLinksAreRead(t *testing.T) {
	for typed, want := range map[string]online.Request{
		" @Ada_1-x ":                                    {Site: online.ChessCom, Name: "Ada_1-x"},
		"https://lichess.org/@/Ada/all?page=2":          {Site: online.Lichess, Name: "Ada"},
		"www.chess.com/ko/member/ada":                   {Site: online.ChessCom, Name: "ada"},
		"https://lichess.org/study/Abcd1234/Efgh5678#3": {Site: online.Lichess, Study: "Abcd1234"},
		"lichess.org/study/Abcd1234\n":                  {Site: online.Lichess, Study: "Abcd1234"},
		"":                                              {},
		"..":                                            {},
		"Ada Lovelace":                                  {},
		"https://lichess.org/study/by/someone1":         {},
		"https://notlichess.org/study/Abcd1234":         {},
		"lichess.org/study/Abcd1234\n1. e4 *":           {},
	} {
		got, err := online.ParseRequest(online.ChessCom, typed)
		if got != want || (err != nil) != (want == online.Request{}) {
			t.Errorf("%q gives %+v and %v", typed, got, err)
		}
		if again, _ := online.ParseRequest(got.Site, got.Typed()); again != got {
			t.Errorf("%+v is typed as %q", got, got.Typed())
		}
	}
}
