package play

import (
	"log"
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

// opponentOptions chooses a friend, here or at another computer, or the computer. Each shows only its own details.
type opponentOptions struct {
	session *app.Session
	content *fyne.Container

	who, colour   *controls.Segments
	strength      *controls.Select
	opponents     []record.Player // in the order of strength's options
	rating        *ratingSlider
	coach, remote *controls.Check
	name          *controls.Field
	// These are the rows for the computer, for either opponent, and for a friend at another computer.
	computerRows, colourRow, remoteRows *fyne.Container
	randomSide                          board.Color // the opponent's side in the next game, if that is left to chance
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
	o.remote = controls.NewCheck(text.Get("remote.option"), func(on bool) {
		change(func(choice *settings.Opponent) { choice.Remote = on })
	})
	o.name = newNameField(session)
	o.computerRows = controls.Column(theme.Gap, nil, controls.Labelled(text.Get("options.level"), o.strength), o.rating.content)
	o.colourRow = controls.Labelled(text.Get("options.colour"), o.colour)
	o.remoteRows = controls.Column(theme.Gap, nil, controls.Labelled(text.Get("remote.name"), o.name))
	o.content = controls.Column(theme.Gap, nil, controls.Labelled(text.Get("options.opponent"), o.who), o.computerRows, o.remote, o.remoteRows, o.colourRow, o.coach)
	return o
}

// newNameField keeps the player's name as it is typed.
func newNameField(session *app.Session) (field *controls.Field) {
	field = controls.NewField(text.Get("remote.name-hint"), func() {
		if err := session.SetName(field.Text); err != nil {
			log.Print(err) // The name still holds for this run.
		}
	})
	return field
}

func (o *opponentOptions) draw(choice settings.Opponent, rules board.Rules) {
	controls.SetVisible(o.computerRows, choice.Computer)
	controls.SetVisible(o.coach, choice.Computer)
	controls.SetVisible(o.remote, !choice.Computer)
	controls.SetVisible(o.remoteRows, choice.IsRemote())
	controls.SetVisible(o.colourRow, choice.Computer || choice.Remote)
	o.colour.Choose(slices.Index(settings.Colours(), choice.Colour))
	if choice.Computer {
		o.who.Choose(theComputer)
		o.drawComputer(choice, rules)
		return
	}
	o.who.Choose(aFriend)
	showChecked(o.remote, choice.Remote)
	if o.name.Text != o.session.Name() {
		o.name.Fill(o.session.Name())
	}
}

// showChecked does not report an edit, as SetChecked would.
func showChecked(box *controls.Check, checked bool) {
	if box.Checked != checked {
		box.Checked = checked
		box.Refresh()
	}
}

func (o *opponentOptions) drawComputer(choice settings.Opponent, rules board.Rules) {
	showChecked(o.coach, choice.Coach)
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

// preview gives the opponent Black if its side is random, so that the board does not reveal the side before Start.
func (o *opponentOptions) preview(choice settings.Opponent, rules board.Rules) record.Players {
	return opponent.Chosen(o.session.Settings, choice, o.session.OwnRating, rules, board.Black)
}
