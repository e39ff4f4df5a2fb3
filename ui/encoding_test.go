package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/pgn"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

// 김민수 and 이순신, in EUC-KR.
const koreanGame, otherKoreanGame = "[White \"\xb1\xe8\xb9\xce\xbc\xf6\"]\n\n1. e4 *\n", "[White \"\xc0\xcc\xbc\xf8\xbd\xc5\"]\n\n1. d4 *\n"

func TestAFileThatIsNotUnicodeIsReadAsThePlayerChooses(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.drop(koreanGame)
	d.WantWords("김민수", "±è¹Î¼ö")
	d.PressLabel(text.Encoding(pgn.Korean))
	d.Key(fyne.KeyReturn)
	d.wantTitle("김민수 – Black")
}

func TestClosingTheEncodingsStoresNothing(t *testing.T) {
	d := openWindow(t, t.TempDir())
	d.drop(oneGame + "\n" + koreanGame)
	d.drop(twoGames)
	d.Key(fyne.KeyEscape)
	d.pick("games.title")
	d.WantWords(text.Get("games.empty"))
	d.drop(oneGame)
	d.wantTitle("Ada – Bo")
}

func TestOneEncodingCanServeTheFilesThatWait(t *testing.T) {
	for _, forOthers := range []bool{true, false} {
		d := openWindow(t, t.TempDir())
		d.Import(importqueue.Files(fileWith(t, koreanGame), fileWith(t, otherKoreanGame))...)
		d.PressLabel(text.Encoding(pgn.Korean))
		uitest.VisibleIn[*controls.Check](d.Front())[0].SetChecked(forOthers)
		d.Press("encoding.import")
		if d.InDialog() == forOthers {
			t.Errorf("for the others %v, and asked again %v", forOthers, d.InDialog())
		}
		d.WantWords("이순신")
	}
}

func TestACancelledImportAsksForNoEncoding(t *testing.T) {
	d := cancelLate(t, koreanGame)
	d.WantWords(text.Get("import.stopped"))
}
