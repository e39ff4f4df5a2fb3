package board_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"rookery/core/board"
)

// A colon for the capture keeps a move's meaning and takes it off the fast path.
func TestShortFormsReadAsTheGeneratorHasThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 12 {
		p := board.Start([]board.Rules{board.Standard, board.KingCapture}[game%2])
		for ply := 0; ply < 150 && p.HasMoves(); ply++ {
			for to := range board.NoSquare {
				for lead := range strings.SplitSeq(",N,Bx,R,Qx,K,Kx,ax,bx,cx,dx,ex,fx,gx,hx", ",") {
					fast, refused := p.ParseSAN(lead + to.String())
					slow, err := p.ParseSAN(strings.TrimSuffix(lead, "x") + ":" + to.String())
					if (refused == nil) != (err == nil) || err == nil && fast != slow {
						t.Fatalf("%s%v in %s: %v, %v against %v, %v", lead, to, p.FEN(), fast, refused, slow, err)
					}
				}
			}
			moves := p.AppendMoves(nil)
			p.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
}
