// Package fetch is the dialog that brings games from Lichess and Chess.com.
package fetch

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/online"
	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const dialogWidth = 500

// NewGames is the command that fetches what is new for every known account. It is possible while
// there is one, which may change with the Session's AccountsChanged and StorageChanged.
func NewGames(session *app.Session) controls.Command {
	return controls.Command{Possible: func() bool { return len(session.Accounts()) > 0 }, Do: session.FetchAll}
}

// Show opens the dialog with an empty form.
func Show(window fyne.Window, session *app.Session) {
	ShowFor(window, session, online.Request{Site: online.Lichess})
}

var owners = []online.Owner{online.Me, online.Opponent}

type form struct {
	session *app.Session
	site    online.Site
	// owner is AsBefore until the player chooses.
	owner online.Owner

	dialog       *controls.Dialog
	sites, whose *controls.Segments
	whoseRow     *fyne.Container
	name         *controls.Field
	about        *controls.Text
	notice       *controls.Notice
	token        *controls.Button
	accounts     *accountList
}

// ShowFor opens the dialog with a request filled in.
func ShowFor(window fyne.Window, session *app.Session, request online.Request) {
	f := &form{session: session, site: request.Site, owner: request.Owner, notice: controls.NewNotice()}
	f.dialog = controls.NewDialog(window, text.Get("fetch.title"), dialogWidth, f.build(window))
	f.dialog.AddButton(text.Get("fetch.close"), widget.MediumImportance, f.dialog.Close)
	f.dialog.AddButton(text.Get("fetch.go"), widget.HighImportance, f.submit)
	f.name.Fill(request.Typed())
	f.name.CursorColumn = len(f.name.Text)

	open, closed := context.WithCancel(context.Background())
	f.dialog.OnClosed = closed
	session.AccountsChanged.Subscribe(open, func() {
		f.accounts.draw()
		f.draw()
	})
	f.accounts.draw()
	f.draw()
	f.dialog.Show(f.name)
	f.dialog.Fit()
}

func (f *form) build(window fyne.Window) fyne.CanvasObject {
	var titles []string
	for _, site := range online.Sites() {
		titles = append(titles, site.Title())
	}
	// After a choice, typing and Enter go on in the field.
	chosen := func() {
		f.edited()
		window.Canvas().Focus(f.name)
	}
	f.sites = controls.NewSegments(titles, func(i int) {
		if link, isLink := online.ParseLink(f.name.Text); isLink && link.Site != online.Sites()[i] {
			f.name.Fill(link.Name)
		}
		f.site = online.Sites()[i]
		chosen()
	})
	f.whose = controls.NewSegments([]string{text.Get("games.mine"), text.Get("fetch.opponents")}, func(i int) {
		f.owner = owners[i]
		chosen()
	})
	f.name = controls.NewField(text.Get("fetch.name-hint"), f.edited)
	f.name.OnSubmitted = func(string) { f.submit() }
	f.about, f.whoseRow = controls.NewParagraph("", controls.Caption), controls.Labelled(text.Get("fetch.whose"), f.whose)
	// A link would act on the press, and the release would then take the focus from the new dialog.
	f.token = controls.NewButton(text.Get("fetch.token"), func() { askForToken(window, f.session.Online) })
	f.token.Importance = widget.LowImportance
	f.accounts = newAccountList(f)
	return controls.Column(theme.Margin, nil,
		f.accounts.content,
		controls.Column(theme.Gap, nil,
			controls.Labelled(text.Get("fetch.site"), f.sites), controls.Labelled(text.Get("fetch.name"), f.name), f.whoseRow,
			controls.Row(theme.Gap, f.about, f.about, f.token), f.notice))
}

// request is what the form asks for. Until the player says, a known account keeps its
// owner, and a new one is the player's own unless they have one on that site.
func (f *form) request() (online.Request, error) {
	request, err := online.ParseRequest(f.site, f.name.Text)
	if err != nil {
		request.Site = f.site
	}
	request.Owner = f.owner
	if f.owner != online.AsBefore {
		return request, err
	}
	request.Owner = online.Me
	for _, account := range f.session.Accounts() {
		switch {
		case account.Site != request.Site:
		case strings.EqualFold(account.Name, request.Name):
			request.Owner = account.Owner()
			return request, err
		case account.Own:
			request.Owner = online.Opponent
		}
	}
	return request, err
}

func (f *form) edited() {
	f.notice.SetMessage(controls.Message{})
	f.draw()
}

func (f *form) draw() {
	request, _ := f.request() // A mistake is shown when the form is submitted.
	f.site = request.Site
	f.sites.Choose(slices.Index(online.Sites(), f.site))
	f.whose.Choose(slices.Index(owners, request.Owner))
	controls.SetVisible(f.whoseRow, request.Study == "")
	controls.SetVisible(f.token, f.site == online.Lichess)
	switch {
	case request.Study != "":
		f.about.Set(text.Get("fetch.about-study"))
	case request.Owner == online.Me:
		f.about.Set(text.Get("fetch.about-mine"))
	case f.staysOwnName(request):
		f.about.Set(text.Get("fetch.about-own-name"))
	default:
		f.about.Set(text.Get("fetch.about-opponent"))
	}
	f.dialog.Fit()
}

// staysOwnName reports whether a name will be one of the player's after it has been fetched as an opponent's.
func (f *form) staysOwnName(request online.Request) bool {
	accounts := f.session.Accounts()
	disowned := slices.ContainsFunc(accounts, func(account online.Account) bool {
		return account.Own && account.Site == request.Site && strings.EqualFold(account.Name, request.Name)
	})
	chosen := f.session.Settings.Current()
	return chosen.HasOwnName(request.Name) && (!disowned || online.Namesake(accounts, &online.Account{Site: request.Site, Name: request.Name}) != "")
}

func (f *form) say(message controls.Message) {
	f.notice.SetMessage(message)
	f.dialog.Fit()
}

func (f *form) submit() {
	switch request, err := f.request(); {
	case strings.TrimSpace(f.name.Text) == "":
		f.say(controls.Message{Text: text.Get("fetch.needs-name"), Problem: true})
	case err != nil:
		f.say(controls.Message{Text: text.FetchFailure(err), Problem: true})
	default:
		f.dialog.Close()
		f.session.Fetch(request)
	}
}
