package play

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/remote"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// missesAllowed is how many queries in a row a room may leave unanswered and stay listed, since wireless networks lose many.
const missesAllowed = 2

// nearbyList shows the rooms that have announced themselves. A row keeps its place, so that none moves under the pointer.
type nearbyList struct {
	content *fyne.Container
	empty   *controls.Text
	rows    []*nearbyRow
	chosen  store.ShareID
	// byHand is set once the player has chosen. Until then a room that is alone is chosen for them.
	byHand bool
	picked func()
}

type nearbyRow struct {
	room   remote.NearbyRoom
	misses int
	choice *controls.Choice
}

func newNearbyList(picked func()) *nearbyList {
	l := &nearbyList{empty: controls.NewParagraph("", controls.Quiet), picked: picked}
	l.content = controls.Column(2, nil, l.empty)
	return l
}

func (l *nearbyList) clear() {
	l.rows, l.chosen, l.byHand = nil, "", false
	l.empty.Set(text.Get("join.looking"))
	l.draw()
}

func (l *nearbyList) update(found []remote.NearbyRoom) {
	for _, row := range l.rows {
		row.misses++
	}
	for _, room := range found {
		at := slices.IndexFunc(l.rows, func(row *nearbyRow) bool { return row.room.Share == room.Share })
		switch {
		case at < 0:
			l.rows = append(l.rows, l.newRow(room))
		case l.rows[at].room.Listing != room.Listing:
			l.rows[at] = l.newRow(room)
		default:
			l.rows[at].room, l.rows[at].misses = room, 0
		}
	}
	l.rows = slices.DeleteFunc(l.rows, func(row *nearbyRow) bool { return row.misses > missesAllowed })
	if _, listed := l.chosenRoom(); !listed || !l.byHand {
		l.chosen, l.byHand = "", false
		if len(l.rows) == 1 {
			l.chosen = l.rows[0].room.Share
		}
	}
	l.empty.Set(text.Get("join.none"))
	l.draw()
}

func (l *nearbyList) newRow(room remote.NearbyRoom) *nearbyRow {
	facts := []string{text.Rules(room.Rules)}
	if room.Allowance.Base > 0 {
		facts = append(facts, text.Allowance(room.Allowance))
	}
	if !room.Open {
		facts = append(facts, text.Get("join.playing"))
	}
	if room.Version != remote.Version {
		facts = []string{text.Get("join.other-version")}
	}
	host, _, _ := strings.Cut(room.Addresses[0], ":")
	title := cmp.Or(room.Name, text.Join(host, text.ListedRoom(room.Number))) // The guest's copy gets another number.
	return &nearbyRow{room: room, choice: controls.NewChoice(title, text.Join(facts...), func() {
		l.chosen, l.byHand = room.Share, true
		l.draw()
		l.picked()
	})}
}

func (l *nearbyList) draw() {
	objects := []fyne.CanvasObject{l.empty}
	for _, row := range l.rows {
		row.choice.SetChosen(row.room.Share == l.chosen)
		objects = append(objects, row.choice)
	}
	controls.SetVisible(l.empty, len(l.rows) == 0)
	if !slices.Equal(objects, l.content.Objects) {
		l.content.Objects = objects
		l.content.Refresh()
	}
}

func (l *nearbyList) chosenRoom() (remote.NearbyRoom, bool) {
	for _, row := range l.rows {
		if row.room.Share == l.chosen {
			return row.room, true
		}
	}
	return remote.NearbyRoom{}, false
}
