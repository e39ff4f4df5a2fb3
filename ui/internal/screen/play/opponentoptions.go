package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// opponentOptions chooses a friend or the computer. Level and colour show only for the computer.
type opponentOptions struct {
	parent  *Screen
	content *fyne.Container

	who, colour *controls.Segments
	strength    *controls.Select
	opponents   []record.Player // in the order of strength's options
	details     *fyne.Container
	randomSide  board.Color // the computer's side in the next game, if that is left to chance
}

// The segments of who.
const (
	aFriend = iota
	theComputer
)

func newOpponentOptions(parent *Screen) *opponentOptions {
	o := &opponentOptions{parent: parent, randomSide: opponent.Toss()}
	o.who = controls.NewSegments([]string{aFriend: text.Get("opponent.friend"), theComputer: text.Get("opponent.computer")}, func(i int) {
		parent.changeSettings(func(chosen *settings.Settings) { chosen.Opponent.Computer = i == theComputer })
	})
	o.strength = controls.NewSelect([]string{""}, o.pick)
	var colours []string
	for _, colour := range settings.Colours() {
		colours = append(colours, text.Get("colour."+text.Key(colour)))
	}
	o.colour = controls.NewSegments(colours, func(i int) {
		parent.changeSettings(func(chosen *settings.Settings) { chosen.Opponent.Colour = settings.Colours()[i] })
	})
	o.details = controls.Column(theme.Gap, nil,
		controls.Labelled(text.Get("options.level"), o.strength), controls.Labelled(text.Get("options.colour"), o.colour))
	o.content = controls.Column(theme.Gap, nil, controls.Labelled(text.Get("options.opponent"), o.who), o.details)
	return o
}

func (o *opponentOptions) pick(index int) {
	picked := o.opponents[index]
	o.parent.changeSettings(func(chosen *settings.Settings) {
		chosen.Opponent.Engine = picked.Engine
		if picked.Level != 0 {
			chosen.Opponent.Level = picked.Level
		}
	})
}

func (o *opponentOptions) draw() {
	current := o.parent.Settings.Current()
	controls.SetVisible(o.details, current.Opponent.Computer)
	if !current.Opponent.Computer {
		o.who.Choose(aFriend)
		return
	}
	o.who.Choose(theComputer)
	o.colour.Choose(slices.Index(settings.Colours(), current.Opponent.Colour))
	o.listOpponents(current.Rules)
	chosen, _ := o.chosen(current.Rules).Opponent()
	o.strength.Choose(slices.Index(o.opponents, chosen))
}

// listOpponents lists the levels, then the added engines that know the rules.
func (o *opponentOptions) listOpponents(rules board.Rules) {
	var names []string
	o.opponents = nil
	for level := record.Level(1); level <= opponent.TopLevel; level++ {
		o.opponents, names = append(o.opponents, record.AtLevel(level)), append(names, text.LevelChoice(level))
	}
	for _, added := range o.parent.Settings.Engines() {
		if added.Plays(rules) {
			o.opponents, names = append(o.opponents, record.Added(added.Name)), append(names, text.OneLine(added.Name))
		}
	}
	o.strength.UpdateOptions(names)
}

func (o *opponentOptions) chosen(rules board.Rules) record.Players {
	return opponent.Chosen(o.parent.Settings, rules, o.randomSide)
}

// preview gives the computer Black if its side is random, so that the board does not reveal the side before Start.
func (o *opponentOptions) preview() record.Players {
	return opponent.Chosen(o.parent.Settings, o.parent.Settings.Current().Rules, board.Black)
}
