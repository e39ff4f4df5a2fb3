package play

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// options is the form whose choices apply to the next Start.
type options struct {
	parent  *Screen
	content fyne.CanvasObject

	rules          map[board.Rules]*controls.Choice
	opponent       *opponentOptions
	clock          *clockOptions
	number         *controls.Field
	arrangement    *controls.Field
	arrangementRow *fyne.Container
	ownRating      *controls.Text
	ratingLink     fyne.CanvasObject
	lessonsLink    fyne.CanvasObject
	shuffled       board.Position // the random Chess960 position that Start will use
}

func newOptions(parent *Screen) *options {
	o := &options{parent: parent, rules: map[board.Rules]*controls.Choice{}, shuffled: board.Start(board.Chess960)}
	choices := controls.Column(2, nil)
	for _, rules := range board.AllRules() {
		o.rules[rules] = controls.NewChoice(text.Rules(rules), text.RulesSummary(rules), func() {
			parent.changeSettings(func(chosen *settings.Settings) { chosen.Rules = rules })
		})
		choices.Add(o.rules[rules])
	}
	o.arrangement = newField(text.Get("options.arrangement-hint"), o.edited, parent.start)
	o.arrangementRow = controls.Labelled(text.Get("options.arrangement"), o.arrangement)
	o.opponent = newOpponentOptions(parent.Session, func(edit func(*settings.Opponent)) {
		parent.changeSettings(func(chosen *settings.Settings) { edit(&chosen.Opponent) })
	})
	o.opponent.remoteRows.Objects = slices.Insert(o.opponent.remoteRows.Objects, 0,
		fyne.CanvasObject(controls.NewButton(text.Get("remote.join-room"), func() { parent.Router.Go(screen.Join) })))
	o.clock = newClockOptions(parent.Settings.Current().Clock.Control(), clockForm{edited: o.edited, chosen: o.saveClock, submitted: parent.start})
	o.number = newField(text.Get("options.room-hint"), o.edited, parent.start)

	link := controls.Body
	link.Color = theme.AccentText
	linkTo := func(label *controls.Text, route screen.Route) fyne.CanvasObject {
		return controls.NewPressable(controls.Inset(6, 5, label), func() { parent.Router.Go(route) })
	}
	o.ownRating = controls.NewLine("", link)
	o.ratingLink = linkTo(o.ownRating, screen.Rating)
	o.lessonsLink = linkTo(controls.NewLine(text.Get("lessons.link"), link), screen.BeginLessons{})
	links := controls.Column(0, nil, o.lessonsLink, o.ratingLink,
		linkTo(controls.NewLine(text.Get("action.choose-opening"), link), screen.Openings),
		linkTo(controls.NewLine(text.Get("action.set-up"), link), screen.Editor))
	controls.SetVisible(o.lessonsLink, !parent.Room.Has(1)) // Someone who has played here finds them in Help.
	o.content = controls.BarInMargin(container.NewVScroll(controls.Column(theme.Gap, nil,
		choices, o.arrangementRow, o.opponent.content, o.clock.content, controls.Labelled(text.Get("options.room"), o.number), links)))
	return o
}

func newField(hint string, edited, submitted func()) *controls.Field {
	field := controls.NewField(hint, edited)
	field.OnSubmitted = func(string) { submitted() }
	return field
}

func (o *options) saveClock() { o.clock.save(o.parent.Settings) }

func (o *options) players(rules board.Rules) record.Players {
	return o.opponent.chosen(o.parent.Settings.Current().Opponent, rules)
}

func (o *options) edited() {
	o.parent.showRefusal(nil)
	o.parent.CheckStorage() // Looking up a room number may find damage.
}

func (o *options) draw() {
	chosen := o.parent.Settings.Current().Rules
	for rules, choice := range o.rules {
		choice.SetChosen(rules == chosen)
	}
	controls.SetVisible(o.arrangementRow, chosen == board.Chess960)
	o.opponent.draw(o.parent.Settings.Current().Opponent, chosen)
	o.clock.draw()
	computer := o.parent.Settings.Current().Opponent.Computer
	controls.SetVisible(o.ratingLink, computer)
	if o.parent.Room.Record().Exists() {
		o.lessonsLink.Hide()
	}
	if computer {
		words := text.Get("rating.link-none")
		if own := o.parent.OwnRating(); own.Rated() {
			words = text.Format("rating.link", text.Args{"Rating": text.OwnRating(own)})
		}
		o.ownRating.Set(words)
	}
}

func (o *options) room() (store.Number, error) {
	if strings.TrimSpace(o.number.Text) == "" {
		return 0, nil
	}
	return store.ParseNumber(o.number.Text)
}

// continues reports whether the number typed is that of a saved game.
func (o *options) continues() bool {
	number, err := o.room()
	return err == nil && o.parent.Room.Has(number)
}

// summary names the choices in a few words.
func (o *options) summary() string {
	rules := o.parent.Settings.Current().Rules
	parts := []string{text.Rules(rules)}
	if against, _ := o.players(rules).Opponent(); against.IsRated() && o.parent.Settings.Current().Opponent.Match {
		parts = append(parts, text.Get("rating.match"))
	} else if against.IsComputer() {
		parts = append(parts, text.ComputerInShort(against))
	} else if against.Kind == record.Remote {
		parts = append(parts, text.Get("remote.option-short"))
	}
	if o.players(rules).IsCoached() {
		parts = append(parts, text.Get("coach.short"))
	}
	if control, err := o.clock.control(); err == nil && control.Timed() {
		parts = append(parts, text.Control(control))
	}
	if o.continues() {
		parts = nil
	}
	if number, _ := o.room(); number != 0 {
		parts = append(parts, text.Room(number))
	}
	return text.Join(parts...)
}

// position returns the shuffled position along with an error, so that there is always one to preview.
func (o *options) position() (board.Position, error) {
	rules, typed := o.parent.Settings.Current().Rules, strings.TrimSpace(o.arrangement.Text)
	switch {
	case rules != board.Chess960:
		return board.Start(rules), nil
	case typed == "":
		return o.shuffled, nil
	}
	arrangement, err := board.ParseArrangement(typed)
	if err != nil {
		return o.shuffled, err
	}
	return board.Start960(arrangement)
}

func (o *options) preview() board.Position {
	position, _ := o.position() // Start reports a bad number.
	return position
}

func (o *options) plan() (room.Plan, error) {
	position, badPosition := o.position()
	control, badClock := o.clock.control()
	number, badNumber := o.room()
	plan := room.Plan{Start: position, Room: number, Control: control, Players: o.players(position.Rules())}
	if o.continues() {
		return plan, nil // The saved game has its own position and clock.
	}
	return plan, cmp.Or(badPosition, badClock, badNumber)
}

// resetAfterStart resets the choices that were for one game only, and saves the clock.
func (o *options) resetAfterStart() {
	o.shuffled = board.Start(board.Chess960)
	o.number.Fill("")
	o.saveClock()
	o.opponent.randomSide = opponent.Toss()
}
