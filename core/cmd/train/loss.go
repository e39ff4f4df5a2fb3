package main

import (
	"fmt"
	"math"
)

// commonWeight is how much the error that a group's positions share counts, beside their
// differences. The shared part is one fact seen several times, and at full weight it is
// learnt by heart. The differences are also what a search decides by.
const commonWeight = 0.25

// loss adds up squared errors.
type loss struct {
	total, withinGroups float64
	count               int
}

// squash makes an error count for less in a decided position. The slope never falls
// below tail, so that one more piece counts even in a rout.
func squash(score float32) (value, slope float64) {
	const tail = 0.03
	x := float64(score)
	shrink := 1 / math.Sqrt(1+x*x)
	return (1-tail)*x*shrink + tail*x, (1-tail)*shrink*shrink*shrink + tail
}

// addGroup sets the gradient of each leaf's output.
func (l *loss) addGroup(leaves []leaf) {
	var misses, slopes [chunk]float64
	var mean float64
	for i := range leaves {
		output, slope := squash(leaves[i].output)
		target, _ := squash(leaves[i].target)
		forWhite := 1 - 2*float64(leaves[i].turn)
		misses[i], slopes[i] = forWhite*(output-target), forWhite*slope
		mean += misses[i] / float64(len(leaves))
	}
	for i, miss := range misses[:len(leaves)] {
		l.total += miss * miss
		l.withinGroups += (miss - mean) * (miss - mean)
		leaves[i].gradient = float32((miss - (1-commonWeight)*mean) * slopes[i])
	}
	l.count += len(leaves)
}

func (l *loss) add(other loss) {
	*l = loss{l.total + other.total, l.withinGroups + other.withinGroups, l.count + other.count}
}

// String gives the root mean square errors, as they would be in a level position.
func (l *loss) String() string {
	centipawns := func(sum float64) float64 { return outputUnit * math.Sqrt(sum/float64(max(1, l.count))) }
	return fmt.Sprintf("%.2f cp (%.2f within groups)", centipawns(l.total), centipawns(l.withinGroups))
}
