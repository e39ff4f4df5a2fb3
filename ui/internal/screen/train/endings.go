package train

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/record"
	"rookery/core/train"
	"rookery/core/train/endings"
	"rookery/ui/internal/text"
)

func endingName(ending endings.Ending) string { return text.Get("ending." + text.Key(ending.Name)) }

func (s *Screen) endingsPage() page {
	const columns = 3
	log, all := s.overview.Log, endings.All()
	back, fresh := endings.Due(log)
	practise := func(chosen []endings.Ending) func() {
		return func() { s.begin(practice{source: new(endings.Source(chosen))}) }
	}
	shown, learned := page{headline: text.Get("endings.title")}, 0
	if due := slices.Concat(back, fresh); len(due) > 0 {
		shown.main = action("train.practise", practise(due))
	}
	var cards []fyne.CanvasObject
	for at, ending := range all {
		state := text.Get("endings.new")
		switch schedule, tried := log.Schedule(ending.Key()); {
		case schedule.Learned():
			state, learned = text.Get("train.learned"), learned+1
		case tried && schedule.IsDue(log.Now):
			state = text.Get("train.due")
		case tried:
			state = text.Format("endings.back", text.Args{"When": formatDue(schedule.Due, log.Now)})
		}
		cards = append(cards, s.pages.card(endingName(ending), text.Join(text.Get("goal."+text.Key(ending.Goal)), state), "", practise(all[at:])))
		if at == len(all)-1 || all[at+1].Group != ending.Group {
			shown.body, cards = append(shown.body, section(text.Get("endings.group."+text.Key(ending.Group)), columns, cards, "")), nil
		}
	}
	shown.caption = text.Get("endings.about") + " " + counted(len(back), learned, len(all))
	return shown
}

func (s *Screen) describeEnding(d *description, e *exercise, ending *endings.Exercise) {
	goal := text.Key(ending.Goal)
	d.title, d.facts = endingName(ending.Ending), text.Get("endings.group."+text.Key(ending.Group))
	d.task, d.detail = text.Format("endings.task."+goal, text.Args{"Side": text.Side(e.solver())}), text.Get("ending."+text.Key(ending.Name)+".idea")
	d.players[e.solver().Other()] = text.Get("endings.opponent")
	// A long ending's moves would push the idea out of sight.
	d.line = numberedLine(e.line, e.game.Len())
	outcome := e.line.OutcomeByRules()
	switch {
	case e.stage == solved && outcome.Decided():
		d.feedback.Text = text.Reason(e.line.WithOutcome(outcome))
	case e.stage == solved:
		d.feedback = note("endings.done."+goal, nil)
	case e.came(train.Wrong) && e.stage != judging:
		d.feedback.Text = text.Format("endings.thrown."+goal, text.Args{"Move": e.move()})
		if draw := e.verdict.Reason.Draw; draw != record.Undecided {
			d.feedback.Text += " " + text.Get("endings.drawn."+text.Key(draw))
		}
	case e.came(train.Right) || e.stage == judging:
		d.feedback.Text = ""
	}
	if !e.over() && ending.Goal == endings.Hold {
		d.outcome = text.Format("endings.held", text.Args{"Count": text.Number(int(e.game.Len() / 2)), "Needed": text.Number(endings.HoldMoves)})
	}
	if e.over() || e.stage == refuted {
		d.other = action("endings.another", func() {
			s.do(func() { s.practice.current = newExercise(ending.Another(), true, e.after) })
		})
	}
}
