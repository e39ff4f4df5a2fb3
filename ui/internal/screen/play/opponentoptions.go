package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// opponentOptions chooses a friend or the computer. Strength and colour show only for the computer.
type opponentOptions struct {
	session *app.Session
	content *fyne.Container

	who, colour *controls.Segments
	strength    *controls.Select
	opponents   []record.Player // in the order of strength's options
	rating      *ratingSlider
	coach       *controls.Check
	details     *fyne.Container
	randomSide  board.Color // the computer's side in the next game, if that is left to chance
}

// The segments of who.
const (
	aFriend = iota
	theComputer
)

// matchOption is the place of Match my level among strength's options.
const matchOption = 0

// newOpponentOptions leaves the choice with its owner, who applies each edit and draws again.
func newOpponentOptions(session *app.Session, change func(edit func(*settings.Opponent))) *opponentOptions {
	o := &opponentOptions{session: session, randomSide: opponent.Toss()}
	o.who = controls.NewSegments([]string{aFriend: text.Get("opponent.friend"), theComputer: text.Get("opponent.computer")}, func(i int) {
		change(func(choice *settings.Opponent) { choice.Computer = i == theComputer })
	})
	choose := func(picked record.Player) { change(func(choice *settings.Opponent) { choice.Choose(picked) }) }
	o.strength = controls.NewSelect([]string{""}, func(i int) {
		if i == matchOption {
			change((*settings.Opponent).ChooseMatch)
		} else {
			choose(o.opponents[i])
		}
	})
	o.rating = newRatingSlider(func(picked record.Rating) { choose(record.AtRating(picked)) })
	var colours []string
	for _, colour := range settings.Colours() {
		colours = append(colours, text.Get("colour."+text.Key(colour)))
	}
	o.colour = controls.NewSegments(colours, func(i int) {
		change(func(choice *settings.Opponent) { choice.Colour = settings.Colours()[i] })
	})
	o.coach = controls.NewCheck(text.Get("coach.option"), func(on bool) {
		change(func(choice *settings.Opponent) { choice.Coach = on })
	})
	o.details = controls.Column(theme.Gap, nil,
		controls.Labelled(text.Get("options.level"), o.strength), o.rating.content, controls.Labelled(text.Get("options.colour"), o.colour), o.coach)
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
	if o.coach.Checked != choice.Coach { // SetChecked would report it as an edit.
		o.coach.Checked = choice.Coach
		o.coach.Refresh()
	}
	o.colour.Choose(slices.Index(settings.Colours(), choice.Colour))
	chosen, _ := o.chosen(choice, rules).Opponent()
	o.listOpponents(choice.Strength.Rating(), rules)
	if choice.Match && chosen.IsRated() {
		o.strength.Choose(matchOption)
	} else {
		o.strength.Choose(slices.Index(o.opponents, chosen))
	}
	controls.SetVisible(o.rating.content, chosen.IsRated())
	o.rating.show(chosen.Rating)
}

// listOpponents lists the levels with the rating last chosen among them, full strength, and the added engines that know the rules.
func (o *opponentOptions) listOpponents(last record.Rating, rules board.Rules) {
	ratings := []record.Rating{last, record.FullStrength}
	for level := range record.TopLevel {
		ratings = append(ratings, (level + 1).Rating())
	}
	slices.Sort(ratings)
	names := []string{matchOption: text.Get("rating.match")}
	o.opponents = []record.Player{matchOption: {}}
	for _, rating := range slices.Compact(ratings) {
		o.opponents, names = append(o.opponents, record.AtRating(rating)), append(names, text.RatingChoice(rating))
	}
	for _, added := range o.session.Settings.Engines() {
		if added.Plays(rules) {
			o.opponents, names = append(o.opponents, record.Added(added.Name)), append(names, text.OneLine(added.Name))
		}
	}
	o.strength.UpdateOptions(names)
}

func (o *opponentOptions) chosen(choice settings.Opponent, rules board.Rules) record.Players {
	return opponent.Chosen(o.session.Settings, choice, o.session.OwnRating, rules, o.randomSide)
}

// preview gives the computer Black if its side is random, so that the board does not reveal the side before Start.
func (o *opponentOptions) preview(choice settings.Opponent, rules board.Rules) record.Players {
	return opponent.Chosen(o.session.Settings, choice, o.session.OwnRating, rules, board.Black)
}
