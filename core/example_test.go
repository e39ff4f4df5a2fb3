package core_test

import (
	"fmt"
	"log"

	"rookery/core"
)

func Example() {
	game, err := core.Init{}.Start(core.StartingPosition(core.KingCapture))
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"e2e4", "f7f5", "d1h5", "f5e4", "h5e8"} {
		request, err := core.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		game, err = game.Move(request)
		if err != nil {
			log.Fatal(err)
		}
	}

	position := game.Record().Current()
	fmt.Println(position.FEN())
	for square := range position.Side(core.White).All() {
		if square.Rank().String() == "8" {
			fmt.Println(position.PieceAt(square), "on", square)
		}
	}
	score := core.ScoreOf(position)
	fmt.Println(score[core.White].Total(), score[core.Black].Total())
	fmt.Println(game.Record().Outcome().Result())
	// Output:
	// rnbqQbnr/ppppp1pp/8/8/4p3/8/PPPP1PPP/RNB1KBNR b - - 0 3
	// white queen on e8
	// 37.0 37.0
	// 1-0
}
