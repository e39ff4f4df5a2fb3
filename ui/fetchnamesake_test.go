package ui

import (
	"testing"

	"rookery/core/online/onlinetest"
	"rookery/ui/internal/dialog/fetch"
	"rookery/ui/internal/text"
)

func TestAnOpponentWithMyNameIsSaidToCountAsMe(t *testing.T) {
	games := onlinetest.Games(4)
	d, server := openOnline(t, games[:2]...)
	d.pick("menu.fetch")
	d.fetchName("adaplays")
	d.WantWords("2 new games.")
	d.pasteText("https://www.chess.com/member/adaplays")
	d.Press("fetch.opponents")
	d.WantWords(text.Get("fetch.about-own-name"))
	d.Press("fetch.go")
	d.WantWords("on Chess.com count as yours too.")

	server.SetGames(games...)
	fetch.NewGames(d.Session).Run()
	d.WantWords("Lichess / AdaPlays: 2 new games.\nChess.com / AdaPlays: 2 new games.")
}
