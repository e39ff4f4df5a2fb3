package insight

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/search"
)

// model is how a simulated player does in one game.
type model struct {
	// lead is what the ratings show, and hidden the strength that they do not.
	lead, hidden float64
	// errors scale the player's errors by phase, and hurry scales them in time trouble.
	errors [phases]float64
	hurry  float64
	// slips is added to the chance that a winning position is not won.
	slips float64
}

var families = []string{"A00 Alpha", "B00 Beta", "C00 Gamma", "D00 Delta"}

// simulate plays games in which nothing matters but strength, unless adjust says otherwise. Its
// curve is flatter than Elo's, middlegames are sharp for both sides, and time is short only in endgames.
func simulate(seed uint64, count int, adjust func(*Game, *model)) (games Group) {
	random := rand.New(rand.NewPCG(seed, 1))
	for i := range count {
		game := &Game{Side: board.Color(i % 2), speed: Speed(1 + random.IntN(2)), play: &play{supplied: true}}
		game.Opening = families[random.IntN(len(families))]
		m := model{lead: 100 * random.NormFloat64(), errors: [phases]float64{1, 1, 1}, hurry: 1}
		adjust(game, &m)
		game.Elo[game.Side], game.Elo[game.Side.Other()] = 1500, library.Elo(1500-m.lead)
		edge := 0.8 * perElo * (m.lead + m.hidden)
		chance := curve{slope: 1}.at(edge, game.Side)
		if random.Float64() < chance {
			game.Points = Won
		}
		p := game.play
		p.own.wasWinning = game.Points == Won || random.Float64() < 0.15+m.slips
		p.opponent.wasWinning = game.Points == Lost || random.Float64() < 0.15
		for phase, sharpness := range [phases]float64{1, 3, 2} {
			for move := range 10 {
				left, own := OverHalf, m.errors[phase]
				if Phase(phase) == Endgame && move >= 5 && i%3 == 0 {
					left, own = UnderTenth, own*m.hurry
				}
				for side, scale := range []float64{own * math.Exp(-edge/4), math.Exp(edge / 4)} {
					by, drop := []*sidePlay{&p.own, &p.opponent}[side], search.WinChance(sharpness*scale*random.ExpFloat64())
					by.moves[phase][left].add(tally{1, review.Accuracy(100 - 4*drop), drop})
					if left != UnderTenth {
						by.unhurried[phase] += drop
					}
				}
			}
		}
		games = append(games, game)
	}
	setExpected(games)
	return games
}

func topicsOf(games Group) (topics []Topic) {
	for _, f := range reportOf(games).Findings {
		topics = append(topics, f.Topic)
	}
	return topics
}

func isAlphaAsBlack(game *Game) bool { return game.Opening == families[0] && game.Side == board.Black }

func TestLuckAndOpponentsSeldomGiveAFinding(t *testing.T) {
	for name, adjust := range map[string]func(*Game, *model){
		"nothing":                    func(*Game, *model) {},
		"always stronger opponents":  func(_ *Game, m *model) { m.lead -= 250 },
		"an overrated player":        func(_ *Game, m *model) { m.hidden = -200 },
		"stronger opponents by side": func(g *Game, m *model) { m.lead -= 300 * float64(g.Side) },
		"weaker opponents at blitz":  func(g *Game, m *model) { m.lead += 400 * float64(g.speed-Bullet) },
		"stronger opponents in an opening": func(g *Game, m *model) {
			if isAlphaAsBlack(g) {
				m.lead -= 400
			}
		},
	} {
		for _, count := range []int{30, 400} {
			const players = 40
			alarms := 0
			for seed := range uint64(players) {
				alarms += min(1, len(topicsOf(simulate(seed, count, adjust))))
			}
			if alarms > 2*falseAlarms*players {
				t.Errorf("%s, %d games: %d of %d players have a finding", name, count, alarms, players)
			}
		}
	}
}

func TestAWeaknessIsFoundAndNothingElseIsBlamed(t *testing.T) {
	for want, adjust := range map[Topic]func(*Game, *model){
		OpeningTopic: func(g *Game, m *model) {
			if isAlphaAsBlack(g) {
				m.hidden = -500
			}
		},
		SideTopic:  func(g *Game, m *model) { m.hidden = 125 - 250*float64(g.Side) },
		SpeedTopic: func(g *Game, m *model) { m.hidden = 250*float64(g.speed-Bullet) - 125 },
		PhaseTopic: func(_ *Game, m *model) { m.errors[Endgame] = 1.6 },
		ClockTopic: func(_ *Game, m *model) { m.hurry = 2.5 },
		SlipTopic:  func(_ *Game, m *model) { m.slips = 0.3 },
	} {
		games := simulate(1, 600, adjust)
		if got := topicsOf(games); !slices.Equal(got, []Topic{want}) {
			t.Errorf("topic %d gives %v", want, got)
		}
		if got := topicsOf(games[:MinGames-1]); len(got) > 0 {
			t.Errorf("topic %d gives %v from a handful of games", want, got)
		}
	}
}

func TestTheCostliestThreeAreNamedInOrder(t *testing.T) {
	found := reportOf(simulate(1, 1000, func(g *Game, m *model) {
		m.errors[Middlegame], m.hurry, m.slips = 3, 1.6, 0.15
		if isAlphaAsBlack(g) {
			m.hidden = -500
		}
	})).Findings
	if len(found) != MostFindings || found[0].Topic != PhaseTopic || found[0].Phase != Middlegame || found[1].Cost > found[0].Cost || found[2].Cost > found[1].Cost {
		t.Errorf("found %d things, the first of them topic %d", len(found), found[0].Topic)
	}
}

func TestAKindOfMistakeCostsNoMoreThanItsGamesLost(t *testing.T) {
	var games Group
	for i := range 3 * MinGames {
		game := &Game{Points: Won, play: &play{}}
		kinds := []explain.Kind{explain.BadTrade, explain.BadTrade}
		if i < MinGames {
			game.Points, kinds = Drawn, []explain.Kind{"allows-fork", "allows-fork", explain.Unexplained, explain.LosesMaterial}
		}
		for _, kind := range kinds {
			game.play.faults = append(game.play.faults, fault{Fault: review.Fault{Kind: kind}, drop: 40})
		}
		games = append(games, game)
	}
	r := reportOf(games)
	// Ten half points in 30 games, halved for coming from only ten.
	if found := recurringKinds(r, games); len(found) != 1 || found[0].Kind != "allows-fork" || math.Abs(float64(found[0].Cost)-100*2.5/30) > 1e-9 {
		t.Errorf("found %+v", found)
	}
	if len(r.Kinds) != 3 || r.Kinds[0].Kind != explain.BadTrade || len(r.Kinds[0].Mistakes.Games()) != 2*MinGames {
		t.Errorf("the kinds are %v", r.Kinds)
	}
}

func TestTheWorstOpeningIsNotTheOneWithFewestGames(t *testing.T) {
	games := simulate(2, 600, func(g *Game, m *model) {
		if isAlphaAsBlack(g) {
			m.hidden = -500
		}
	})
	for _, game := range games.Ending(Lost)[:MinGames-1] {
		game.Opening = "E00 Rare"
	}
	openings := openingsOf(games)
	worst := worstOf(slices.Concat(openings[:]...), games)
	if worst[0].Name != "Alpha" || worst[0].Side != board.Black || !worst[0].Clear {
		t.Errorf("the worst is %s", worst[0].Name)
	}
	if slices.ContainsFunc(worst[1:], func(o WeakOpening) bool { return o.Clear || o.Name == "Rare" }) {
		t.Error("another opening is blamed")
	}
}

func TestTheExpectedScoreStaysAChanceForExtremeRecords(t *testing.T) {
	for _, points := range []Points{Won, Drawn, Lost} {
		games := simulate(1, 200, func(_ *Game, m *model) { m.lead = 1400 })
		for _, game := range games {
			game.Points = points
		}
		setExpected(games)
		if got := games.Expected(); !(math.Abs(float64(got-points)) < 0.15) {
			t.Errorf("a score of %v is expected to be %v", points, got)
		}
	}
}

func TestWithNoWeaknessTheLargestLossesTakeThePlaces(t *testing.T) {
	games := simulate(2, 200, func(*Game, *model) {})
	for i, game := range games.Ending(Lost) {
		game.lostOnTime, game.play.lastChance = i < 20, 40
		game.play.faults = []fault{{phase: Endgame, drop: 90}, {phase: Endgame, drop: 90}, {phase: Middlegame, drop: 20}}
	}
	r, lost := reportOf(games), len(games.Ending(Lost))
	if len(r.Findings) != 0 || len(r.Losses) != MostFindings {
		t.Fatalf("%d findings and %d losses", len(r.Findings), len(r.Losses))
	}
	// Each lost game is charged its one point, and no more.
	if first, want := r.Losses[0], shrunk(Points(lost), lost)/2; first.Phase != Endgame || math.Abs(float64(first.Cost-want)) > 1e-9 {
		t.Errorf("first is topic %d, phase %d, at %v; want the endgame at %v", first.Topic, first.Phase, first.Cost, want)
	}
	if got := reportOf(games[:2*MinGames-1]).Losses; len(got) > 0 {
		t.Errorf("%d losses are named from a handful of games", len(got))
	}
}
