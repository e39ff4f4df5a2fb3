package train

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/record"
	"rookery/core/train"
	"rookery/core/train/lessons"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// lessonsPractice begins with a task or, for nil, with the first that is not done.
func lessonsPractice(first *lessons.Task) practice {
	return practice{source: &lessons.Course{First: first}}
}

func (s *Screen) lessonsPage() page {
	const columns = 3
	log, all := s.overview.Log, lessons.All()
	shown := page{headline: text.Get("lessons.title"), caption: text.Get("lessons.about"), main: action("lessons.first-game", s.playFirstGame)}
	if len(lessons.Remaining(log)) > 0 {
		shown.main, shown.others = action("action.start", func() { s.begin(lessonsPractice(nil)) }), []controls.Action{shown.main}
	}
	var cards []fyne.CanvasObject
	for at, first := range all {
		if at > 0 && all[at-1].Topic == first.Topic {
			continue
		}
		state := text.Get("lessons.done")
		if slices.ContainsFunc(lessons.Remaining(log), func(t *lessons.Task) bool { return t.Topic == first.Topic }) {
			state = ""
		}
		cards = append(cards, s.pages.card(topicName(first), "", state, func() { s.begin(lessonsPractice(first)) }))
	}
	shown.body = []fyne.CanvasObject{section(text.Get("lessons.topics"), columns, cards, "")}
	return shown
}

func topicName(task *lessons.Task) string { return text.Get("lessons.topic." + text.Key(task.Topic)) }

func isLastLesson(e *exercise) bool {
	all := lessons.All()
	task, isLesson := e.Exercise.(*lessons.Task)
	return isLesson && task == all[len(all)-1]
}

func (s *Screen) playFirstGame() {
	s.leaveBoard(todayTab)
	s.Router.Go(screen.FirstGame{})
}

// ofLesson uses no notation, which a beginner cannot read yet.
func (d *description) ofLesson(e *exercise, task *lessons.Task) {
	const green = 'G'
	all, key := lessons.All(), "lesson."+text.Key(task.Name)
	place := text.Format("train.place", text.Args{"Number": text.Number(slices.Index(all, task) + 1), "Total": text.Number(len(all))})
	d.title, d.facts, d.task, d.explanation = topicName(task), text.Join(text.Get("lessons.title"), place), text.Get(key), text.Get(key+".how")
	d.line, d.outcome = "", ""
	switch {
	case e.came(train.Wrong) && e.stage != judging:
		d.feedback.Text = text.Get("lessons.wrong")
		if e.line.OutcomeByRules().Reason == record.Stalemate {
			d.feedback.Text = text.Get("lessons.stalemate")
		}
	case e.verdict == nil && (e.hint == train.MoveHint || e.stage == revealed):
		d.feedback = note("lessons.arrow", nil)
	case e.verdict != nil:
		d.feedback = controls.Message{}
	}
	if !e.over() {
		for square := range task.Marked(e.line.Position(e.at)).All() {
			d.shapes = append(d.shapes, record.Shape{Color: green, From: square, To: square})
		}
	}
}
