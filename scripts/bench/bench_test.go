package main

import (
	"slices"
	"testing"
)

func TestTargetsAreJudgedOnMedians(t *testing.T) {
	peer := samples{90, 1, 110, 500}
	for _, c := range []struct {
		ours samples
		goal target
		met  bool
	}{
		{samples{900, 59, 1}, target{atLeast, 0.6}, false},
		{samples{1, 61, 60}, target{atLeast, 0.6}, true},
		{samples{900, 125, 1}, target{atMost, 1.25}, true},
		{samples{126, 1, 127}, target{atMost, 1.25}, false},
	} {
		if met := (comparison{ours: c.ours, peer: peer, target: c.goal}).meetsTarget(); met != c.met {
			t.Errorf("%v beside %v with target %v: met = %t, want %t", c.ours, peer, c.goal, met, c.met)
		}
	}
}

func TestSidesSwapPlacesAndKeepTheirOwnResults(t *testing.T) {
	var order string
	results, err := takeTurns(3, sides[string]{ours: "o", peer: "p"}, func(side string) (int, error) {
		order += side
		return len(order), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if order != "oppoop" || !slices.Equal(results.ours, []int{1, 4, 5}) || !slices.Equal(results.peer, []int{2, 3, 6}) {
		t.Errorf("order %q gave %+v", order, results)
	}
}

func TestAWrongNodeCountIsAnError(t *testing.T) {
	right, wrong := perftResult{nodes: 400}, perftResult{nodes: 399}
	peer := []perftResult{right, right}
	if err := checkCountsAgree(sides[[]perftResult]{ours: peer, peer: peer}); err != nil {
		t.Errorf("equal counts: %v", err)
	}
	if checkCountsAgree(sides[[]perftResult]{ours: []perftResult{right, wrong}, peer: peer}) == nil {
		t.Error("a wrong count passed")
	}
}

func TestMemoryIsJudgedOnTheTenGamesUpToEachMark(t *testing.T) {
	var swinging, leaking memoryByGame
	for game := 1; game <= 200; game++ {
		swinging, leaking = append(swinging, 200), append(leaking, 200+float64(game)/4)
	}
	swinging[199] = 260
	if !swinging.compare(200, 100, steadyTarget).meetsTarget() {
		t.Error("one high reading was taken for a leak")
	}
	if leaking.compare(200, 100, steadyTarget).meetsTarget() {
		t.Error("a quarter of a MiB each game was taken for flat")
	}
}
