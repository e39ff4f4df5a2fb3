package fetch

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/online"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// accountList is the part of the dialog that shows the names fetched before.
type accountList struct {
	form          *form
	content, rows *fyne.Container
	scroll        *container.Scroll
	all           *controls.Pressable
}

func newAccountList(f *form) *accountList {
	l := &accountList{form: f, rows: controls.Column(theme.Gap, nil)}
	l.scroll = container.NewVScroll(l.rows)
	l.all = controls.NewLink(text.Get("fetch.all"), func() {
		f.dialog.Close()
		f.session.FetchAll()
	})
	heading := controls.NewLine(text.Get("fetch.accounts"), controls.Strong)
	l.content = controls.Column(theme.Gap, nil, controls.Row(theme.Gap, heading, heading, l.all), l.scroll, widget.NewSeparator())
	return l
}

func (l *accountList) draw() {
	const maxHeight = 150 // With a notice, the dialog still fits the smallest window.
	accounts := l.form.session.Accounts()
	l.rows.RemoveAll()
	for _, account := range accounts {
		l.rows.Add(l.row(&account))
	}
	if len(accounts) == 0 {
		l.rows.Add(controls.NewParagraph(text.Get("fetch.no-accounts"), controls.Quiet))
	}
	controls.SetVisible(l.all, len(accounts) > 1)
	l.scroll.SetMinSize(fyne.NewSize(0, min(controls.HeightAt(l.rows, dialogWidth), maxHeight)))
	l.scroll.Refresh()
}

func (l *accountList) row(account *online.Account) fyne.CanvasObject {
	whose, when := text.Get("fetch.opponents"), text.Get("fetch.incomplete")
	if account.Own {
		whose = text.Get("games.mine")
	}
	if !account.Fetched.IsZero() {
		when = text.Format("fetch.last", text.Args{"When": account.Fetched.Local().Format("2006-01-02 15:04")})
	}
	words := controls.Column(0, nil,
		controls.NewLine(account.Name, controls.Body), controls.NewLine(text.Join(account.Site.Title(), whose, when), controls.Caption))
	return controls.Row(theme.Gap, words, words,
		controls.NewLink(text.Get("fetch.new"), func() {
			l.form.dialog.Close()
			l.form.session.Fetch(account.Request())
		}),
		controls.NewLink(text.Get("fetch.forget"), func() { l.forget(account) }))
}

func (l *accountList) forget(account *online.Account) {
	if err := l.form.session.ForgetAccount(account); err != nil {
		l.form.say(controls.Complaint(err))
	} else {
		l.form.say(controls.Message{Text: text.Format("fetch.forgotten", text.Args{"Name": account.Name})})
	}
}
