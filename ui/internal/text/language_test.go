package text

import (
	"runtime"
	"testing"

	"rookery/core/board"
	"rookery/core/settings"
)

func TestSetLanguageSwitchesThereAndBack(t *testing.T) {
	t.Cleanup(func() { SetLanguage(settings.English) })
	knight := board.Placed{Piece: board.NewPiece(board.Black, board.Knight), Square: board.At(1, 7)}
	wrongSide := &board.WrongSideError{Placed: knight}
	const inEnglish = "The knight on b8 is Black's, and it is White's turn."

	SetLanguage(settings.Korean)
	for _, c := range []struct{ got, want string }{
		{Explain(wrongSide), "b8의 나이트는 흑의 기물입니다. 지금은 백 차례입니다."},
		{Count("games.moves", 1), "1수"},
		{English().Explain(wrongSide), inEnglish},
		{Get("no.such-" + Key(t.Name())), "no.such-" + t.Name()},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
	SetLanguage(settings.English)
	if Explain(wrongSide) != inEnglish {
		t.Errorf("back in English, got %q", Explain(wrongSide))
	}
}

func TestSystemLanguage(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("the language does not come from the environment here")
	}
	for _, c := range []struct {
		all, lang, list string
		want            settings.Language
	}{
		{want: settings.English},
		{lang: "ko_KR.UTF-8", want: settings.Korean},
		{lang: "ko", want: settings.Korean},
		{lang: "kok_IN", want: settings.English},
		{lang: "de_DE.UTF-8", want: settings.English},
		{lang: "de_DE.UTF-8", list: "de:ko:en", want: settings.Korean},
		{lang: "ko_KR.UTF-8", list: "en_GB:ko", want: settings.English},
		{lang: "POSIX", list: "ko", want: settings.English},
		{all: "ko_KR.eucKR", lang: "en_US.UTF-8", want: settings.Korean},
		{all: "C", lang: "ko_KR.UTF-8", want: settings.English},
		{all: "C.UTF-8", list: "ko", want: settings.English},
	} {
		for name, value := range map[string]string{"LC_ALL": c.all, "LC_MESSAGES": "", "LANG": c.lang, "LANGUAGE": c.list} {
			t.Setenv(name, value)
		}
		if got := Resolve(settings.SystemLanguage); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
		if Resolve(settings.English) != settings.English || Resolve(settings.Korean) != settings.Korean {
			t.Errorf("%+v: the system overruled the player", c)
		}
	}
}
