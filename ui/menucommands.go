package ui

import (
	"rookery/ui/internal/screen/study"
	"rookery/ui/internal/screen/train"
	"rookery/ui/internal/widget/controls"
)

// inPlay is a command of the Play screen. It must never act on a game out of
// sight, as Undo would while a name is being typed.
func (m *menus) inPlay(command controls.Command) controls.Command {
	w := m.window
	return controls.Command{Possible: func() bool { return w.current == w.play && command.Possible() }, Do: command.Do}
}

// onBoard is a command for whichever of the Play and study boards is in view.
func (m *menus) onBoard(inPlay controls.Command, inStudy func(study.Commands) controls.Command) controls.Command {
	w := m.window
	return either(w.studying, func() controls.Command { return inStudy(w.study.Commands()) }, m.inPlay(inPlay))
}

// orInTraining gives a command a meaning on the Train screen too.
func (m *menus) orInTraining(elsewhere controls.Command, inTraining func(train.Commands) controls.Command) controls.Command {
	w := m.window
	return either(w.training, func() controls.Command { return inTraining(w.train.Commands()) }, elsewhere)
}

// either asks for a screen's command only while that is in view, since it may not have been made.
func either(inView func() bool, ofScreen func() controls.Command, otherwise controls.Command) controls.Command {
	now := func() controls.Command {
		if inView() {
			return ofScreen()
		}
		return otherwise
	}
	return controls.Command{Possible: func() bool { return now().Possible() }, Do: func() { now().Do() }}
}
