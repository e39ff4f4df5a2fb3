package language

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2/lang"
	"github.com/go-text/typesetting/font"

	"rookery/core/settings"
	"rookery/ui/internal/text"
)

var hangul = regexp.MustCompile(`\p{Hangul}`)

func withFont() bool    { return true }
func withoutFont() bool { return false }

func TestFyneFollowsTheChoiceOnAnySystem(t *testing.T) {
	for _, system := range []string{"C", "en_US.UTF-8", "ko_KR.UTF-8", "de_DE.UTF-8", "de_AT", "pt_BR", "zh_CN", "zh_TW", "ja_JP"} {
		t.Setenv("LANGUAGE", "")
		t.Setenv("LC_ALL", system)
		// Fyne reads the locale only at start-up and when it is given translations.
		if err := lang.AddTranslationsForLocale([]byte("{}"), "en"); err != nil {
			t.Fatal(err)
		}
		for _, c := range []struct {
			choice settings.Language
			want   string
		}{{settings.English, "Start Paste Parent"}, {settings.Korean, "시작 붙여넣기 상위 폴더"}, {settings.English, "Start Paste Parent"}} {
			note := apply(c.choice, withFont)
			if got := text.Get("action.start") + " " + lang.L("Paste") + " " + lang.X("file.parent", ""); got != c.want || note != "" {
				t.Errorf("%s on %s: got %q with the note %q", c.choice, system, got, note)
			}
		}
	}
}

func TestEveryFyneStringHasKorean(t *testing.T) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", "fyne.io/fyne/v2/lang").Output()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "translations", "base.en.json"))
	if err != nil {
		t.Fatal(err)
	}
	var own map[string]any
	if err := json.Unmarshal(data, &own); err != nil || len(own) == 0 {
		t.Fatalf("read %d of Fyne's strings: %v", len(own), err)
	}
	apply(settings.Korean, withFont)
	for key := range own {
		if got := lang.L(key); !hangul.MatchString(got) {
			t.Errorf("%q gives %q", key, got)
		}
	}
}

func TestWithoutAFontItStaysInEnglishAndSaysWhy(t *testing.T) {
	apply(settings.Korean, withFont)
	note := apply(settings.Korean, withoutFont)
	if !strings.Contains(note, "no Korean font") || !strings.Contains(note, "Install") {
		t.Errorf("the note is %q", note)
	}
	for _, shown := range []string{note, text.Get("action.start"), lang.L("Cancel"), text.Language(settings.Korean)} {
		if hangul.MatchString(shown) {
			t.Errorf("%q cannot be drawn", shown)
		}
	}
}

func TestEnglishLooksForAFontOnlyToNameKorean(t *testing.T) {
	looks := 0
	if note := apply(settings.English, func() bool { looks++; return true }); note != "" || looks != 0 {
		t.Errorf("looked %d times, with the note %q", looks, note)
	}
	if name := text.Language(settings.Korean); name != "Korean (한국어)" {
		t.Errorf("with a font the name is %q", name)
	}
}

func TestChoosingKoreanDoesNotMakeTheSystemKorean(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("the language does not come from the environment here")
	}
	restoreLocale()
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	t.Setenv("LANGUAGE", "de")
	apply(settings.Korean, withFont)
	if lang.SystemLocale() != "ko" {
		t.Errorf("Fyne picks its fonts for %s", lang.SystemLocale())
	}
	apply(settings.SystemLanguage, withFont)
	if text.Get("action.start") != "Start" || lang.SystemLocale() != "de" {
		t.Errorf("got %q on a system of %s", text.Get("action.start"), lang.SystemLocale())
	}
}

func TestOnlyNotoSansCJKNeedsTallLines(t *testing.T) {
	for family, want := range map[string]bool{
		"Noto Sans CJK KR": true, "Noto Sans KR": true, "Source Han Sans K": true,
		"Malgun Gothic": false, "NanumGothic": false, "Apple SD Gothic Neo": false,
	} {
		if got := isTall(font.NormalizeFamily(family)); got != want {
			t.Errorf("%s: got %t", family, got)
		}
	}
}
