package play

import (
	"cmp"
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
	saved   *settings.File // has the added engines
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

// newOpponentOptions leaves the choice with its owner, who applies each edit and draws again.
func newOpponentOptions(saved *settings.File, change func(edit func(*settings.Opponent))) *opponentOptions {
	o := &opponentOptions{saved: saved, randomSide: opponent.Toss()}
	o.who = controls.NewSegments([]string{aFriend: text.Get("opponent.friend"), theComputer: text.Get("opponent.computer")}, func(i int) {
		change(func(choice *settings.Opponent) { choice.Computer = i == theComputer })
	})
	o.strength = controls.NewSelect([]string{""}, func(i int) {
		picked := o.opponents[i]
		change(func(choice *settings.Opponent) {
			choice.Engine, choice.Level = picked.Engine, cmp.Or(picked.Level, choice.Level)
		})
	})
	var colours []string
	for _, colour := range settings.Colours() {
		colours = append(colours, text.Get("colour."+text.Key(colour)))
	}
	o.colour = controls.NewSegments(colours, func(i int) {
		change(func(choice *settings.Opponent) { choice.Colour = settings.Colours()[i] })
	})
	o.details = controls.Column(theme.Gap, nil,
		controls.Labelled(text.Get("options.level"), o.strength), controls.Labelled(text.Get("options.colour"), o.colour))
	o.content = controls.Column(theme.Gap, nil, controls.Labelled(text.Get("options.opponent"), o.who), o.details)
	return o
}

func (o *opponentOptions) draw(choice settings.Opponent, rules board.Rules) {
	controls.SetVisible(o.details, choice.Computer)
	if !choice.Computer {
		o.who.Choose(aFriend)
		return
	}
	o.who.Choose(theComputer)
	o.colour.Choose(slices.Index(settings.Colours(), choice.Colour))
	o.listOpponents(rules)
	chosen, _ := o.chosen(choice, rules).Opponent()
	o.strength.Choose(slices.Index(o.opponents, chosen))
}

// listOpponents lists the levels, full strength, and the added engines that know the rules.
func (o *opponentOptions) listOpponents(rules board.Rules) {
	var names []string
	o.opponents = nil
	for level := record.Level(1); level <= record.FullStrength; level++ {
		o.opponents, names = append(o.opponents, record.AtLevel(level)), append(names, text.LevelChoice(level))
	}
	for _, added := range o.saved.Engines() {
		if added.Plays(rules) {
			o.opponents, names = append(o.opponents, record.Added(added.Name)), append(names, text.OneLine(added.Name))
		}
	}
	o.strength.UpdateOptions(names)
}

func (o *opponentOptions) chosen(choice settings.Opponent, rules board.Rules) record.Players {
	return opponent.Chosen(o.saved, choice, rules, o.randomSide)
}

// preview gives the computer Black if its side is random, so that the board does not reveal the side before Start.
func (o *opponentOptions) preview(choice settings.Opponent, rules board.Rules) record.Players {
	return opponent.Chosen(o.saved, choice, rules, board.Black)
}
