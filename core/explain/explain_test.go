package explain

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/search"
)

func positionOf(t *testing.T, rules board.Rules, fen string) *board.Position {
	t.Helper()
	return new(chesstest.Position(t, rules, fen))
}

func explained(t *testing.T, before *board.Position, played, best string) Reason {
	t.Helper()
	return explainedAfter(t, record.New(*before), played, best)
}

// explainedAfter takes both lines as chesstest.Line reads them, from the game's last position.
func explainedAfter(t *testing.T, game record.Record, played, best string) Reason {
	t.Helper()
	reply := chesstest.Line(t, *game.Current(), played)
	move := reply.Moves[0]
	reply.Moves = reply.Moves[1:]
	return BadMove(game, move, Line{Line: chesstest.Line(t, *game.Current(), best)}, Line{Line: reply})
}

// nothingConcrete is the claim of a reason that is a matter of judgement, or of none.
const nothingConcrete = "nothing concrete"

// claim writes out a reason as "kind: line | attacker and targets | won for lost".
func claim(position board.Position, reason Reason) string {
	if !reason.IsConcrete() {
		return nothingConcrete
	}
	words := []string{string(reason.Kind) + ":"}
	for _, move := range reason.Line {
		words = append(words, position.SAN(move))
		position.PlayUnchecked(move)
	}
	if reason.Attacker.Piece != board.NoPiece {
		words = append(words, "|")
		for _, piece := range append([]board.Placed{reason.Attacker}, reason.Targets...) {
			words = append(words, piece.Piece.Kind().Letter()+piece.Square.String())
		}
	}
	for at, kinds := range [][]board.Kind{reason.Won, reason.Lost} {
		if len(kinds) > 0 {
			words = append(words, []string{"|", "for"}[at])
		}
		for _, kind := range kinds {
			words = append(words, kind.Letter())
		}
	}
	if reason.MateIn != 0 {
		words = append(words, "| in", strconv.Itoa(reason.MateIn))
	}
	if reason.Draw != record.Undecided {
		words = append(words, "|", string(reason.Draw))
	}
	return strings.Join(words, " ")
}

const (
	knightFork = "r3k3/7p/8/3N4/8/8/7P/6K1 "
	backRank   = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 "
	queenPin   = "4k3/7p/2q5/8/P7/8/4B2P/6K1 "
	rookSkewer = "8/7p/8/q3k3/8/8/8/5KR1 "
	unmasking  = "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 "
	bishopTrap = "4k3/7p/8/8/8/1P6/b1P4P/3K4 "
	runner     = "8/8/8/P2k4/8/8/8/6K1 "
	checks     = "6k1/6p1/8/7Q/8/8/qr6/7K "

	queenEnding = "8/kp6/pq6/5B2/P1Q5/1P1K4/8/8 b - - 8 69"
	queensKept  = "Qa5 Be4 Qe1 Qd4 Ka8 Kc2 Qe2 Kc3 Qe1 Kb2"

	poisonedPawn = "r3kb1r/pp1b1ppp/1qn1p3/3pPn2/P2P4/2N1BN2/1P2BPPP/R2Q1RK1 b kq"
)

var reasonCases = map[string]struct {
	rules                   board.Rules
	fen, played, best, want string
}{
	"a race that both pawns win": {board.Standard, "6k1/5p2/3P4/8/8/6KP/1p4B1/8 w - - 0 59", "348 d7 b1=Q d8=Q Kh7", "1464 Be4 Kf8 Kf4 Ke8", "allows-promotion: d7 b1=Q | Pb2"},
	"a queen trade":              {board.Standard, queenEnding, "-1058 a5 Qd4 Qxd4 Kxd4 Kb6", "-394 " + queensKept, "allows-queen-trade: a5 Qd4 Qxd4+ Kxd4"},
	"a pawn ending": {board.Standard, "8/6p1/3k1r1p/4R2P/4KP2/6P1/8/8 b - - 4 42", "-880 Re6 Rxe6 Kxe6 g4",
		"-183 Rf8 f5 Rf6 Re8 Kd7 Rg8 Rf7 Ra8 Kc6 Ra6", "allows-pawn-ending: Re6 Rxe6+ Kxe6"},
	"checks too long to prove perpetual": {board.Standard, "8/4k1p1/P2pn2p/2p1p3/2B1P2P/q2P2P1/8/5Q1K w - - 1 33",
		"0 Qf5 Qc1 Kg2 Nf4 gxf4 Qd2 Kh3 Qe3 Kg4 Qe2 Kh3 Qf3 Kh2 Qf2 Kh3 Qf3", "393 Kg2 Qa5 Qf5 Qd2",
		"allows-draw: Qf5 Qc1+ Kg2 Nf4+ gxf4 Qd2+ Kh3 Qe3+ Kg4 Qe2+ Kh3 Qf3+ Kh2 Qf2+ Kh3 Qf3+ | repetition"},
	"a harmless queen trade": {board.Standard, queenEnding, "-100 a5 Qd4 Qxd4 Kxd4 Kb6", "100 " + queensKept, nothingConcrete},
	"undefended":             {board.Standard, "4k3/4p2p/5n2/6B1/8/8/7P/4K3 b", "-250 e5 Bxf6 Kf7", "50 Kf7 Ke2", "leaves-undefended: e5 Bxf6 | Bg5 Nf6"},
	"to a cheaper piece": {board.Standard, "4k3/6p1/5n2/4P3/8/8/7P/4K3 b", "0 Kf7 exf6 gxf6 Ke2", "250 Nd5 Ke2",
		"leaves-to-cheaper: Kf7 exf6 gxf6 | Pe5 Nf6 | N for P"},
	"outnumbered": {board.Standard, "3rk3/7p/8/3n4/8/8/3R3P/3RK3 b", "-500 h6 Rxd5 Rxd5 Rxd5 Ke7", "-200 Nf6 Ke2",
		"leaves-outnumbered: h6 Rxd5 | Rd2 Nd5"},
	"a pinned defender": {board.Standard, "4k3/7p/4p3/3n4/8/1B6/7P/4R1K1 b", "-700 h6 Bxd5 Kd7 Bxe6+", "-400 Nc7 Kf2",
		"allows-pin: h6 Bxd5 | Re1 Pe6 Ke8 | N"},
	"a pinned defender may take, but loses the king": {board.KingCapture, "4k3/7p/4p3/3n4/8/1B6/7P/4R1K1 b", "-700 h6 Bxd5 Kd7 Bb3", "-400 Nc7 Kf2",
		"allows-pin: h6 Bxd5 | Re1 Pe6 Ke8 | N"},
	"a rook for a bishop":   {board.Standard, "4k3/2p4p/3b4/8/8/8/7P/3RK3 w", "-100 Rxd6 cxd6 Ke2 Ke7", "150 Ke2 Ke7", "bad-trade: Rxd6 cxd6 | Rd1 Bd6 | R for B"},
	"en passant":            {board.Standard, "4k3/8/8/8/3p4/8/4P3/K7 w", "-300 e4 dxe3 Kb2 Kd7", "0 Kb2 Ke7", "allows-capture: e4 dxe3 | Pd4 Pe4 | P"},
	"a fork":                {board.Standard, knightFork + "b", "-300 h6 Nc7+ Kd7 Nxa8 Kc6", "200 Kd7 Kf2", "allows-fork: h6 Nc7+ Kd7 Nxa8 | Nc7 Ke8 Ra8 | R"},
	"a fork, from one move": {board.Standard, "r3k3/7p/8/3N4/8/8/7P/6K1 b", "-300 h6 Nc7+", "200 Kd7", "allows-fork: h6 Nc7+ Kd7 Nxa8 | Nc7 Ke8 Ra8 | R"},
	"a pin":                 {board.Standard, queenPin + "b", "-100 h6 Bb5 Qxb5 axb5 Kd7", "600 Kf8 Kf2", "allows-pin: h6 Bb5 Qxb5 axb5 | Bb5 Qc6 Ke8 | Q for B"},
	"a skewer on the rank": {board.Standard, "8/p7/8/q3k3/8/8/8/5K1R b", "-400 a6 Rh5+ Kd4 Rxa5 Kc4", "500 Qa1+ Kg2",
		"allows-skewer: a6 Rh5+ Kd4 Rxa5 | Rh5 Ke5 Qa5 | Q"},
	"a discovered attack with check": {board.Standard, "3q2k1/p4ppp/8/8/8/3B4/5PPP/3R2K1 b", "-400 a6 Bxh7+ Kxh7 Rxd8 Kg6", "200 Qe7 h3",
		"allows-discovery: a6 Bxh7+ Kxh7 Rxd8 | Rd1 Qd8 Kg8 | Q P for B"},
	"a trapped piece": {board.Standard, "4k3/7p/8/8/8/1P6/b1P4P/2K5 b", "0 h6 Kb2 Bxb3 cxb3 Kd7", "200 Kd7 Kd2",
		"allows-trap: h6 Kb2 Bxb3 cxb3 | Kb2 Ba2 | B for P"},
	"a threat of mate that wins a piece": {board.Standard, "5rk1/1p3ppp/8/8/n7/3B4/4QPPP/6K1 b", "-800 b6 Qe4 g6 Qxa4 Kg7", "-400 Nc5 h3",
		"allows-mate-threat: b6 Qe4 g6 Qxa4 | Qe4 | N"},
	"a promotion": {board.Standard, runner + "b", "-900 Ke5 a6 Kd6 a7 Kc7 a8=Q Kb6", "0 Kc6 a6 Kb6", "allows-promotion: Ke5 a6 Kd6 a7 Kc7 a8=Q | Pa5"},
	"a promotion whose queen is traded": {board.Standard, "8/8/3p4/q6p/4Q3/1kp3PP/5PK1/8 w",
		"-950 f4 c2 Qe6+ Kb2 Qxd6 c1=Q Qb8+ Ka2 Qg8+ Kb1 Qb8+ Qb2+ Qxb2+", "-140 Qb1+ Kc4 Qe4+ Kc5",
		"allows-promotion: f4 c2 Qe6+ Kb2 Qxd6 c1=Q | Pc3"},
	"later trades are left out": {board.Standard, "2k4r/ppp2ppp/3bb3/8/1q5r/2N1B1P1/PPQ2P1P/R2R2K1 b",
		"-240 Bh3 Rxd6 Qxd6 gxh4 Qg6+ Qxg6 hxg6 Rd1", "100 Rc4 Qe2 Qa5 Bd4", "leaves-undefended: Bh3 Rxd6 Qxd6 gxh4 | Pg3 Rh4 | B"},

	"a free piece missed": {board.Standard, "4k3/7p/5n2/6B1/8/8/7P/4K3 w", "0 Bh4 Nd5 Ke2 Kf7", "300 Bxf6 Kf7", "misses-free-piece: Bxf6 | Bg5 Nf6"},
	"a fork missed":       {board.Standard, knightFork + "w", "-200 h3 Kd7 Kf2 Kd6", "300 Nc7+ Kd7 Nxa8 Kc6", "misses-fork: Nc7+ Kd7 Nxa8 | Nc7 Ke8 Ra8 | R"},
	"a pin missed":        {board.Standard, queenPin + "w", "-600 Kf2 Kf8 Bb5 Qc5+", "100 Bb5 Qxb5 axb5 Kd7", "misses-pin: Bb5 Qxb5 axb5 | Bb5 Qc6 Ke8 | Q for B"},
	"a skewer missed":     {board.Standard, rookSkewer + "w", "-500 Kg2 Kd4 Kh1 Kd3", "400 Rg5+ Kd4 Rxa5 Kc4", "misses-skewer: Rg5+ Kd4 Rxa5 | Rg5 Ke5 Qa5 | Q"},
	"a discovery missed": {board.Standard, unmasking + "w", "-100 h3 Qe7 Kh2 g6", "500 Bxh7+ Kxh7 Rxd8 Kg6",
		"misses-discovery: Bxh7+ Kxh7 Rxd8 | Rd1 Qd8 Kg8 | Q P for B"},
	"a trap missed": {board.Standard, bishopTrap + "w", "-200 Ke2 Bb1 Kd2 Kd7", "0 Kc1 Kd7 Kb2 Bxb3 cxb3 Kd6",
		"misses-trap: Kc1 Kd7 Kb2 Bxb3 cxb3 | Kb2 Ba2 | B for P"},
	"a promotion missed":  {board.Standard, "8/8/8/P3k3/8/8/8/6K1 w", "0 Kf2 Kd6 Ke3 Kc6", "900 a6 Kd6 a7 Kc7 a8=Q Kb6", "misses-promotion: a6 Kd6 a7 Kc7 a8=Q | Pa5"},
	"the exchange missed": {board.Standard, "4k3/6p1/5r2/6B1/8/8/7P/4K3 w", "-200 Be3 Kd7 Ke2 Ke6", "0 Bxf6 gxf6 Kf2 Kf7", "misses-material: Bxf6 gxf6 | Bg5 Rf6 | R for B"},

	"mate":                  {board.Standard, backRank + "w", "#-2 Rd7 Ra1+ Rd1 Rxd1#", "0 h3 h6", "allows-back-rank-mate: Rd7 Ra1+ Rd1 Rxd1# | Rd1 Kg1 | in 2"},
	"mate, from one move":   {board.Standard, backRank + "w", "#-2 Rd7 Ra1+", "0 h3", "allows-back-rank-mate: Rd7 Ra1+ Rd1 Rxd1# | Rd1 Kg1 | in 2"},
	"a mate that is not":    {board.Standard, backRank + "w", "#-1 h3 Ra2", "0 g3", nothingConcrete},
	"mate missed":           {board.Standard, "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "500 h3 h6", "#1 Rd8#", "misses-back-rank-mate: Rd8# | Rd8 Kg8 | in 1"},
	"mate by castling":      {board.Chess960, "4rkr1/4p1p1/8/8/8/8/8/6KR w H", "-500 Kh2 e5", "#1 O-O#", "misses-mate: O-O# | in 1"},
	"stalemate":             {board.Standard, "7k/8/5K2/8/8/8/8/6Q1 w", "0 Qg6", "#1 Qg7#", "gives-stalemate: Qg6 | stalemate"},
	"too little is left":    {board.Standard, "8/8/8/3k4/8/3KP3/8/B7 w", "0 Ke2 Ke4 Kd1 Kxe3", "800 e4+ Ke6", "allows-draw: Ke2 Ke4 Kd1 Kxe3 | insufficient-material"},
	"the fiftieth move":     {board.Standard, "7k/8/8/8/8/8/P7/K5R1 w - - 99 90", "0 Rg2", "900 a4 Kh7", "allows-draw: Rg2 | fifty-moves"},
	"endless checks":        {board.Standard, checks + "b", "0 Rc2 Qe8+ Kh7 Qh5+ Kg8", "900 Rb1+", "allows-perpetual: Rc2 Qe8+ Kh7 Qh5+ Kg8 | repetition"},
	"endless checks missed": {board.Standard, checks + "w", "-900 Qf3 Kh7", "0 Qe8+ Kh7 Qh5+ Kg8", "misses-perpetual: Qe8+ Kh7 Qh5+ Kg8 | repetition"},
	"a saving stalemate":    {board.Standard, "7k/8/8/8/8/1q6/8/K5R1 w", "-900 Rg2 Kh7", "0 Rg8+ Kxg8", "misses-draw: Rg8+ Kxg8 | stalemate"},
	"shuffling is no draw":  {board.Standard, backRank + "w", "0 Kf1 Kf8 Kg1 Kg8", "200 h3 h6", nothingConcrete},

	"the king left":          {board.KingCapture, "4k3/8/8/8/8/8/r7/4K3 w", "#-1 Ke2 Rxe2#", "-500 Kd1 Ke7", "leaves-king: Ke2 Rxe2# | Ra2 Ke2"},
	"the king not taken":     {board.KingCapture, "4k3/8/8/8/8/8/r3K3/8 b", "500 Ra3 Kd2", "#1 Rxe2#", "misses-king: Rxe2# | Ra2 Ke2"},
	"the king hunted":        {board.KingCapture, "r5k1/5ppp/8/8/8/7N/5PPP/7K w", "#-2 Ng5 Ra1", "-200 g3 h6", "allows-king-hunt: Ng5 Ra1+ Kg1 Rxg1# | Ra1 Kh1 | in 2"},
	"no stalemate":           {board.KingCapture, "7k/8/5K2/8/8/8/8/6Q1 w", "900 Qg2 Kh7", "#2 Qg6 Kg8 Qxg8#", "misses-king-hunt: Qg6 Kg8 Qxg8# | in 2"},
	"checks draw nothing":    {board.KingCapture, checks + "b", "0 Rc2 Qe8+ Kh7 Qh5+ Kg8", "900 Qf7 Qg4", nothingConcrete},
	"an even trade":          {board.Standard, "4k3/6p1/5n2/6B1/8/8/7P/4K3 w", "-200 Bxf6 gxf6 Ke2 Kf7", "0 Be3 Kf7", nothingConcrete},
	"cut off in an exchange": {board.Standard, "4k3/6p1/5b2/6B1/7P/8/8/4K3 w", "-200 Ke2 Kf7 Kf3 Bxg5", "0 Be3 Kf7", nothingConcrete},
	"lost anyway":            {board.Standard, knightFork + "b", "-500 h6 Nc7+ Kd7 Nxa8 Kc6", "-300 h5 Nc7+ Kd7 Nxa8 Kc6", nothingConcrete},
	"the same capture anyway": {board.Standard, "8/p5Rp/np2k3/3pN3/P2P4/4P3/1Pr3PP/6K1 b", "-560 Nb4 Rxa7 Rxb2 Rxh7 Ra2 g4", "-340 Nc5 Rxa7 Rc1+ Kf2 Ne4+ Kf3 Rf1+ Kg4 Rf2 Rb7 Rxg2+ Kf4",
		nothingConcrete},
	"either rook was lost": {board.Standard, "4k3/2Bpb2p/p3p3/1rp1Pp2/5r2/3RN3/PPP2nPP/3RK3 w", "-480 a4 Nxd3+ Rxd3 Rxb2 Rc3 Rxa4 Ke2", "-220 b3 Nxd1 Kxd1 Bg5 Nc4",
		nothingConcrete},
	"the piece was taken another way": {board.Standard, "7Q/4rkp1/1pB2n1p/3p2R1/2p2q2/P4P2/1P6/K2R4 b", "160 Qxg5 Qd8", "410 hxg5 Qd8 Qxf3 Qxd5+ Qxd5 Bxd5+ Nxd5 Rxd5 g4",
		nothingConcrete},
	"a pinner that is taken pins nothing": {board.Standard, "1k1r4/1b6/pP5p/5rpB/1P1bp3/3qB1PP/4QP2/1R2R1K1 w", "90 Rbd1 Qxe2 Bxe2 Rfd5 Rf1", "470 Qxd3 exd3 Bxd4 d2 Be5+ Ka8 Re3",
		"misses-removing-defender: Qxd3 exd3 Bxd4 | Qd3 Qd3 Bd4 | B"},
	"a line opened on a pawn is no discovered attack": {board.Standard, "2kr3r/p5p1/1pp1p3/q2pB1b1/N1PP2Pp/PQ3P2/1PR4P/1K6 b", "-70 Be7 cxd5 Qxd5 Qxd5 Rxd5 Rxc6+ Kd8 Bxg7 Rh7 Be5", "140 Bf6",
		"allows-removing-defender: Be7 cxd5 Qxd5 Qxd5 Rxd5 Rxc6+ Kd8 Bxg7 | Qd5 Qd5 Pc6 | P P"},
	"an exchange is no fork": {board.Standard, "r4rk1/1b1q1p1p/p2b1B1p/1p1p4/8/1P1P1Q1P/P1P2PP1/4RRK1 w", "190 Qh5 Bf4", "460 Re7 d4 Rxd7 Bxf3 Rxd6 Be2 Re1",
		"misses-mate-threat: Re7 d4 Rxd7 Bxf3 Rxd6 | Qf3 | B"},
	"a pawn won by moves that the engine never gave": {board.Standard, "2kr4/1ppq1p2/8/4p3/P2bP1r1/3P3p/2BBQ3/1R2K2R w", "-480 Kd1 Rdg8 Re1 Rg2 Qh5", "-190 Rb5", nothingConcrete},
	"the piece is taken a move later": {board.Standard, "r4k2/4pp2/q2p2p1/1rpP3p/2n1P3/1PB1Q2P/P4PP1/R4K2 w", "-220 Qh6+ Ke8 bxc4 Rbb8 e5 Qxc4+ Kg1 Qxd5 exd6 exd6 a4", "-90 bxc4 Rb6 Kg1 Ke8",
		nothingConcrete},
	"the pawn is promoted either way": {board.Standard, "8/3P2k1/3q2p1/1Q2p2p/1p5P/6P1/5P2/6K1 w", "-40 Qxe5+ Qxe5 d8=Q Qe1+ Kg2 Qe4+ Kg1 Qb7 g4", "1430 Qb7 Qe7 Qc8 g5 d8=Q Qxd8 Qxd8 gxh4 Qe7+",
		nothingConcrete},
	"a line does not end before a recapture": {board.Standard, "3QBB2/1q3ppk/1p2p2p/3pPb2/3P4/2n2P1P/r5P1/4R1K1 b", "320 Ne2+ Kh1", "520 Ra8 Qh4 Rxe8 Bxg7 Kxg7 Re3 Qe7 Qxe7 Rxe7 Rxc3 Ra7",
		"misses-skewer: Ra8 Qh4 Rxe8 Bxg7 Kxg7 Re3 Qe7 Qxe7 Rxe7 Rxc3 | Ra8 Qd8 Be8 | B for P"},
	"the move takes that very rook": {board.Standard, "2kr1b1r/ppp2ppp/8/8/3pqP2/7P/PPP1QB1P/R3KB1R b KQ", "206 Qxh1 O-O-O Qxh2 Qg4+ Kb8", "386 Bb4+ c3 Qxh1 O-O-O dxc3 Rxd8+ Rxd8 bxc3 Bxc3",
		nothingConcrete},
	"the move takes that very pawn": {board.Standard, poisonedPawn, "-276 Qxb2 Nb5 Rc8 Rb1 Qa2", "-3 a6 Bd3 Nxe3 fxe3 Qxb2 Rc1 Qb6",
		nothingConcrete},
	"a queen hunted down": {board.Standard, poisonedPawn, "-263 Qxb2 Nb5 Rc8 Rb1 Nxe3 fxe3 Qa2 Rf2 a6 Bd3 Qxf2+ Kxf2 axb5 Rxb5 Nd8 Rb6", "-3 a6 Bd3 Nxe3 fxe3 Qxb2 Rc1 Qb6",
		"allows-trap: Qxb2 Nb5 Rc8 Rb1 Nxe3 fxe3 Qa2 Rf2 a6 Bd3 Qxf2+ Kxf2 axb5 Rxb5 | Rf2 Qa2"},
	"a pin after greater captures": {board.Standard, "1rb2rk1/p3q2p/4pR2/1pppn2Q/7B/P2P4/BPP3PP/R5K1 b", "-431 Rxf6 Qxe5 Rf5 Qxb8 Qxh4 Qxc8+ Kg7 Qxe6 Qf6 Qe3", "-258 Ng6 Raf1 Rxf6 Bxf6 Qd6 Qg5",
		"loses-material: Rxf6 Qxe5 Rf5 Qxb8 Qxh4 Qxc8+ Kg7 Qxe6 | B P"},
	"a discovery with two targets": {board.Standard, "2kr1b1r/ppp2ppp/2q2n2/3p4/5P2/2NPB2P/PPP4P/R2QKB1R w KQ", "-274 Bf2 d4 Rg1 dxc3 b3 Kb8", "101 d4 Bb4 Qd3 Ne4",
		"allows-discovery: Bf2 d4 Rg1 dxc3 | Qc6 Rh1 Nc3 | N"},
	"a pawn that falls long after a discovery": {board.Standard, "3q2k1/p4pp1/8/7p/8/3B4/5PPP/3R2K1 b", "0 a6 Be2 Qe7 h3 Kf8 Bxh5 Kg8", "200 Qe7 h3",
		"allows-pressure: a6 Be2 Qe7 h3 Kf8 Bxh5 | Bd3 Qd8 Ph5 | P"},
	"a rook for a knight and a pawn is no mere pawn": {board.Standard, "1r3rk1/p4ppp/2p1p2P/3pP3/qbbP4/1N6/PP1B1PP1/R2QR1K1 b", "-373 Rb7 Bxb4 Qxb4 Nc5 Qxb2 Nxb7 Qxb7 Qg4 g6", "-143 Be7 Qg4 g6",
		"allows-pressure: Rb7 Bxb4 Qxb4 Nc5 Qxb2 Nxb7 Qxb7 | Nb3 Rb7 | R for N P"},
	"a pawn does not explain a rout": {board.Standard, "4k3/8/8/3n4/8/8/5P2/4K2R w", "-600 f4 Nxf4 Kd2 Ke7", "300 Kd2 Ke7", nothingConcrete},
}

func TestEachBadMoveGetsTheReasonThatTheBoardShows(t *testing.T) {
	for name, c := range reasonCases {
		t.Run(name, func(t *testing.T) {
			before := positionOf(t, c.rules, c.fen)
			if got := claim(*before, explained(t, before, c.played, c.best)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestShapesShowThePoint(t *testing.T) {
	for name, want := range map[string]record.Comment{
		"undefended":       "[%csl Rf6] [%cal Rg5f6]",
		"a fork":           "[%cal Rd5c7,Yc7e8,Yc7a8]",
		"a fork missed":    "[%cal Gd5c7,Yc7e8,Yc7a8]",
		"a trapped piece":  "[%csl Ra2] [%cal Rc1b2]",
		"a promotion":      "[%cal Ra5a6,Ra5a8]",
		"mate":             "[%csl Rg1] [%cal Ra8a1]",
		"mate by castling": "[%csl Yf8] [%cal Gg1h1]",
		"an even trade":    "[%csl Yg7] [%cal Rg7f6]",

		"a discovery with two targets":                    "[%cal Rd5d4,Yc6h1,Yd4c3]",
		"a line opened on a pawn is no discovered attack": "[%csl Rc6] [%cal Rc4d5]",
	} {
		c := reasonCases[name]
		if got := record.Comment("").WithShapes(explained(t, positionOf(t, c.rules, c.fen), c.played, c.best).Shapes); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestReplyShapesFitTheBoardAfterTheReply(t *testing.T) {
	for name, want := range map[string]record.Comment{
		"undefended":                   "[%csl Rf6]",
		"a fork":                       "[%cal Yc7e8,Yc7a8]",
		"a fork missed":                "",
		"a promotion":                  "[%cal Ra6a8]",
		"a queen hunted down":          "[%csl Rb2]",
		"a discovery with two targets": "[%cal Yc6h1,Yd4c3]",
		"mate":                         "[%csl Rg1]",
	} {
		c := reasonCases[name]
		if got := record.Comment("").WithShapes(explained(t, positionOf(t, c.rules, c.fen), c.played, c.best).ReplyShapes); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// randomLine favours captures, and now and then holds a move that is not legal.
func randomLine(random *rand.Rand, position board.Position, plies int) search.Line {
	line := search.Line{Score: []search.Score{{}, {MateIn: random.IntN(7) - 3}, {Centipawns: search.Centipawns(random.IntN(1200) - 600)}}[random.IntN(3)]}
	for range plies {
		moves := position.AppendTacticalMoves(nil)
		if len(moves) == 0 || random.IntN(2) == 0 {
			moves = position.AppendMoves(nil)
		}
		if len(moves) == 0 || random.IntN(50) == 0 {
			line.Moves = append(line.Moves, board.Move(random.Uint32()))
			break
		}
		move := moves[random.IntN(len(moves))]
		line.Moves = append(line.Moves, move)
		position.PlayUnchecked(move)
	}
	return line
}

func TestAnyLinesGiveAReasonThatCanBePlayedThrough(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 60 {
		position := board.Start(board.AllRules()[game%3])
		if position.Rules() == board.Chess960 {
			position, _ = board.Start960(board.Arrangement(random.IntN(960)))
		}
		for ply := 0; ply < 150 && position.HasMoves() && position.King(position.Turn()) != board.NoSquare; ply++ {
			moves, before := position.AppendMoves(nil), position
			played := moves[random.IntN(len(moves))]
			position.PlayUnchecked(played)
			best, reply := randomLine(random, before, random.IntN(12)), randomLine(random, position, random.IntN(12))
			reason := BadMove(record.New(before), played, Line{best, []int{0, 0, 0, 1, 3}[random.IntN(5)]}, Line{Line: reply})
			if reason.Kind != Unexplained && (reason.Line[0] == played) == reason.Kind.IsMiss() {
				t.Fatalf("%s: %s begins with the wrong move", before.FEN(), claim(before, reason))
			}
			for _, piece := range slices.Concat(reason.Targets, reason.Reply.Targets, reason.Purpose.Targets) {
				if piece.Piece == board.NoPiece {
					t.Fatalf("%s: %s names an empty square", before.FEN(), claim(before, reason))
				}
			}
			if !slices.Contains(Kinds(), reason.Kind) {
				t.Fatalf("%s is not among the kinds", reason.Kind)
			}
			for _, shape := range reason.Shapes {
				if shape.From >= board.NoSquare || shape.To >= board.NoSquare {
					t.Fatalf("%s: %s draws off the board", before.FEN(), claim(before, reason))
				}
			}
			if len(reason.ReplyShapes) > 0 {
				shown := position
				shown.PlayUnchecked(reason.Line[1])
				if slices.ContainsFunc(reason.ReplyShapes, func(s record.Shape) bool { return shown.PieceAt(s.From) == board.NoPiece }) {
					t.Fatalf("%s: %s draws from an empty square", before.FEN(), claim(before, reason))
				}
			}
			for _, move := range reason.Line {
				if !before.Allows(move) {
					t.Fatalf("%s: the line of %s is not legal", before.FEN(), reason.Kind)
				}
				before.PlayUnchecked(move)
			}
		}
	}
}

func TestAPawnThatTakesItsPinnerIsNotCalledStuck(t *testing.T) {
	before := positionOf(t, board.Standard, "r1bq1rk1/pp1p1p2/2n1pn2/6B1/1bPP3P/2N5/PP3PP1/R2QKB1R b KQ - 0 11")
	got := explained(t, before, "-211 Be7 Rh3 Nh7", "-100 Qa5 Rh3 Ne4 Bd3 Bxc3+ bxc3 Qxc3+ Kf1")
	if got.Kind == "misses-pin" && got.Targets[0].Piece.Kind() == board.Pawn {
		t.Errorf("got %s", claim(*before, got))
	}
}
