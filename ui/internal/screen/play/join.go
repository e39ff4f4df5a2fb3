package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/remote"
	"rookery/core/store"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// JoinEntry lists the screen on which a friend's room is joined.
var JoinEntry = screen.Entry{
	Name: screen.Join, Parent: screen.Play, Transient: true,
	New: func(env *screen.Env) screen.Screen { return &joiner{Env: env} },
}

// browseInterval is the rest between two looks for rooms.
const browseInterval = time.Second

// joiner lists the rooms nearby, and takes a code or an invitation. It looks for rooms only while it is shown.
type joiner struct {
	screen.Base
	*screen.Env

	browsing task.Latest
	message  controls.Message
	// joinedBefore has the newest game of each shared room in which the player was the guest.
	joinedBefore map[store.ShareID]store.ID
	// cancelJoin is set while a room is being joined.
	cancelJoin func()

	column     *fyne.Container
	rooms      *nearbyList
	code, name *controls.Field
	notice     *controls.Notice
	join       *controls.Button
}

// Build implements screen.Screen.
func (j *joiner) Build(ctx context.Context) fyne.CanvasObject {
	pane := boardpane.New(ctx, j.Session, j.Window.Canvas(), boardpane.Config{OnMove: func(board.Request) {}, OnStep: func(int) {}})
	pane.SetView(boardview.ViewOf(record.New(board.Start(board.Standard)), 0))
	for side, strip := range pane.Strips {
		strip.Set(boardpane.Player{Name: text.Side(board.Color(side))})
	}
	j.rooms = newNearbyList(func() {
		j.edited()
		j.Window.Canvas().Focus(j.code)
	})
	j.code, j.name = newField(text.Get("join.code-hint"), j.edited, j.submit), newNameField(j.Session)
	j.name.OnSubmitted = j.code.OnSubmitted
	j.notice, j.join = controls.NewNotice(), controls.NewMainButton("", j.submit)
	list := container.NewVScroll(j.rooms.content)
	// The fields come first, so that neither the rooms nor a notice moves them.
	j.column = controls.Column(theme.Gap, list, controls.NewLine(j.Headline(), controls.Headline), widget.NewSeparator(),
		controls.Labelled(text.Get("join.code"), j.code), controls.Labelled(text.Get("remote.name"), j.name), widget.NewSeparator(), list, j.notice,
		container.NewGridWithRows(1, controls.NewButton(text.Get("action.cancel"), j.Router.Back), j.join))
	return pane.Place(controls.NewPanel(j.column), boardpane.Extras{})
}

// Enter implements screen.Screen.
func (j *joiner) Enter(_ context.Context, route screen.Route) error {
	invited, _ := route.(screen.JoinInvited)
	j.code.Fill(text.OneLine(strings.TrimSpace(invited.Invitation)))
	j.name.Fill(j.Name())
	j.rooms.clear()
	j.readLinks()
	j.edited()
	j.Window.Canvas().Focus(j.code)
	j.browse()
	return nil
}

// Leave implements screen.Screen.
func (j *joiner) Leave() {
	j.browsing.Cancel()
	j.stopJoining()
}

// Headline implements screen.Screen.
func (*joiner) Headline() string { return text.Get("join.title") }

// TypedKey joins with Enter, and cancels with Escape.
func (j *joiner) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		j.submit()
	case fyne.KeyEscape:
		j.Router.Back()
	default:
	}
}

func (j *joiner) readLinks() {
	links, err := j.Room.Links()
	j.Complain(err)
	j.joinedBefore = map[store.ShareID]store.ID{}
	for _, game := range slices.Backward(links) {
		if game.Link.Role == store.Guest {
			j.joinedBefore[game.Link.Share] = game.ID
		}
	}
}

// ownGame returns the player's copy of the room that is chosen, which needs no code. It is empty if they have none, or have typed one.
func (j *joiner) ownGame() store.ID {
	if room, chosen := j.rooms.chosenRoom(); chosen && j.code.Text == "" {
		return j.joinedBefore[room.Share]
	}
	return ""
}

func (j *joiner) browse() {
	look := j.Remote.Browser()
	j.browsing.Start(j.Tasks, func(ctx context.Context) func() {
		found := look(ctx)
		return func() {
			j.rooms.update(found)
			j.draw()
			j.browsing.After(j.Tasks, browseInterval, j.browse)
		}
	})
}

func (j *joiner) stopJoining() {
	if j.cancelJoin != nil {
		j.cancelJoin()
		j.cancelJoin = nil
	}
}

func (j *joiner) edited() {
	j.stopJoining()
	j.show(controls.Message{})
}

func (j *joiner) show(message controls.Message) {
	j.message = message
	j.draw()
}

func (j *joiner) draw() {
	j.notice.SetMessage(j.message)
	label := text.Key("join.join")
	if j.ownGame() != "" {
		label = "action.continue"
	} else if j.meansToWatch() {
		label = "join.watch"
	}
	j.join.Set(text.Get(label), true)
	controls.SetEnabled(j.join, j.cancelJoin == nil)
	controls.Arrange(j.column)
}

func (j *joiner) meansToWatch() bool {
	room, chosen := j.rooms.chosenRoom()
	return chosen && !room.Open && j.joinedBefore[room.Share] == "" && !j.hasInvitation()
}

func (j *joiner) hasInvitation() bool { return strings.ContainsAny(j.code.Text, "/:") }

var errNoRoomChosen, errNoCode = errors.New("no room is chosen"), errors.New("no code is typed")

func (j *joiner) invitation() (remote.Invitation, error) {
	room, chosen := j.rooms.chosenRoom()
	switch {
	case j.hasInvitation():
		return remote.ParseInvitation(j.code.Text)
	case !chosen:
		return remote.Invitation{}, errNoRoomChosen
	case strings.TrimSpace(j.code.Text) == "":
		return remote.Invitation{}, errNoCode
	}
	code, err := remote.ParseCode(j.code.Text)
	return remote.Invitation{Addresses: slices.Clone(room.Addresses), Code: code, Share: room.Share}, err
}

func (j *joiner) submit() {
	switch invitation, err := j.invitation(); {
	case j.cancelJoin != nil:
	case j.ownGame() != "":
		j.joined(j.OpenRoom(j.ownGame()))
	case errors.Is(err, errNoRoomChosen):
		j.show(controls.Message{Text: text.Get("join.pick")})
	case errors.Is(err, errNoCode):
		j.show(controls.Message{Text: text.Get("join.type-code")})
		j.Window.Canvas().Focus(j.code)
	case err != nil:
		j.show(controls.Complaint(err))
	default:
		j.cancelJoin = j.Remote.Join(invitation, j.joined)
		j.show(controls.Message{Text: text.Get("join.joining")})
	}
}

func (j *joiner) joined(err error) {
	j.cancelJoin = nil
	if err != nil {
		j.show(controls.Complaint(err))
		return
	}
	j.Window.Canvas().Unfocus()
	j.Router.Go(screen.Play)
	if j.Room.Link().Role == store.Watcher && !j.meansToWatch() {
		j.Tell(text.Get("join.seat-taken"))
	}
}
