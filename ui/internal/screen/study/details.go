package study

import (
	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/app"
	"rookery/ui/internal/dialog/details"
)

func (s *Screen) editDetails() {
	s.do(s.cursor.endPreview)
	study := s.cursor.study
	game := study.Summary()
	details.Edit{
		Games: []library.GameSummary{game}, Shared: library.DetailsOf(study.Tree().Tags),
		Save: func(changed library.Details, done func(error)) {
			if game.Room != nil {
				s.editRoomDetails(app.ChangeOf(changed, game), done)
				return
			}
			s.do(func() {
				done(s.cursor.edit(func(e record.Editor) error {
					changed.Apply(&e.Tree.Tags)
					return nil
				}))
				study.Keep()
				study.SetEntering(study.Entering()) // A result protects the main line.
			})
		},
	}.Show(s.Window, s.Session)
}

// editRoomDetails reads the study again afterwards, since the names belong to the room.
func (s *Screen) editRoomDetails(change app.DetailChange, done func(error)) {
	s.Games.EditDetails(change, func(_ app.DetailChange, err error) {
		if done(err); s.active {
			s.Router.Refresh()
		}
	})
}
