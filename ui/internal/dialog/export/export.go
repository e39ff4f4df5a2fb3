// Package export asks where to save games, a report or a picture. It takes a folder and
// a name, because Fyne's save dialog empties the chosen file before anything is written.
package export

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"rookery/core/library"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const extension = ".pgn"

// NameFor suggests a file name for one room's game, or for several if it is zero.
func NameFor(room store.Number) string {
	if room == 0 {
		return "rookery-games" + extension
	}
	return "rookery-room-" + room.String() + extension
}

// NameOf suggests a file name for a game, from the letters and digits of what it is called.
func NameOf(title string) string {
	const maxWords, maxLetters = 8, 60
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(append([]string{"rookery"}, words[:min(len(words), maxWords)]...), "-"))
	return string(name[:min(len(name), maxLetters)]) + extension
}

// Exporter opens the dialog in a window.
type Exporter struct {
	Window fyne.Window
	Tasks  *task.Runner
	// Settings remembers the folder and the content, and knows the data folder, where nothing is replaced.
	Settings *settings.File
	// Tell says that the export worked, once the dialog has closed.
	Tell func(words string)
}

type form struct {
	Exporter
	// source is nil for a file that toFile writes by itself.
	source app.Export
	// toFile puts the finished file in place.
	toFile    func(j *job, path string) error
	extension string
	running   bool

	progress     *controls.Progress
	startButtons []*controls.Button
	dialog       *controls.Dialog
	folder, name *controls.Field
	contents     []*controls.Choice
	notice       *controls.Notice
}

// Ask lets the player choose how much of some games to export, and then save or copy that.
func (e Exporter) Ask(name string, games app.GameExport) {
	f := e.newForm(name, nil, (*job).toFile)
	f.show(text.Get("export.title"), true, f.newContentChoice(games))
}

// AskFor lets the player save what a source writes, or copy it, which works even on a full
// disk. The name's extension gives the kind of text file.
func (e Exporter) AskFor(title, name string, source app.Export) {
	e.newForm(name, source, (*job).toFile).show(title, true)
}

// AskForPath saves a file that write creates itself, completely or not at all. It cannot be copied as text.
func (e Exporter) AskForPath(title, name string, write func(ctx context.Context, path string) error) {
	e.newForm(name, nil, func(j *job, path string) error { return write(j.ctx, path) }).show(title, false)
}

func (e Exporter) newForm(name string, source app.Export, toFile func(*job, string) error) *form {
	f := &form{Exporter: e, source: source, toFile: toFile, extension: filepath.Ext(name), notice: controls.NewNotice(), progress: controls.NewProgress()}
	f.progress.Hide()
	f.folder, f.name = f.newField(e.firstFolder()), f.newField(name)
	return f
}

// show puts any questions above the folder. It offers to copy only text, since Fyne's clipboard holds nothing else.
func (f *form) show(title string, isText bool, questions ...fyne.CanvasObject) {
	const width = 460
	folder := controls.Row(theme.Gap, f.folder, f.folder, controls.NewButton(text.Get("export.browse"), f.browse))
	f.dialog = controls.NewDialog(f.Window, title, width, controls.Column(theme.Gap, nil, append(questions,
		controls.Labelled(text.Get("export.folder"), folder), controls.Labelled(text.Get("export.name"), f.name), f.progress, f.notice)...))
	f.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, f.dialog.Close)
	if isText {
		f.startButtons = append(f.startButtons, f.dialog.AddButton(text.Get("export.copy"), widget.MediumImportance, f.copy))
	}
	f.startButtons = append(f.startButtons, f.dialog.AddButton(text.Get("action.save"), widget.HighImportance, f.save))
	f.dialog.Show(f.name)
	f.name.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // Fill leaves the caret at the start.
}

func (f *form) newField(value string) *controls.Field {
	field := controls.NewField("", func() { f.notice.SetMessage(controls.Message{}) })
	field.OnSubmitted = func(string) { f.save() }
	field.Fill(value)
	return field
}

func (e Exporter) firstFolder() string {
	for _, path := range []string{e.Settings.Current().ExportFolder, xdg.UserDirs.Documents} {
		if folder, err := os.Stat(path); err == nil && folder.IsDir() {
			return path
		}
	}
	return xdg.Home
}

func (e Exporter) remember(folder string) {
	if err := e.Settings.Update(func(s *settings.Settings) { s.ExportFolder = folder }); err != nil {
		log.Print(err) // The export itself worked.
	}
}

func (f *form) browse() {
	chooser.Folder(f.Window, f.Tasks, text.Get("export.choose-folder"), f.folder.Text, f.folder.Fill)
}

func (f *form) showError(words string) {
	f.notice.SetMessage(controls.Message{Text: words, Problem: true})
	f.dialog.Fit()
}

func (f *form) copy() {
	var copied clipboardBuffer
	f.run(text.Get("export.copied"), func(j *job) error { return j.write(&copied) }, func() error {
		if !f.dialog.Shown() {
			return context.Canceled // The dialog was cancelled after the text was ready.
		}
		fyne.CurrentApp().Clipboard().SetContent(copied.text.String())
		return nil
	})
}

func (f *form) save() {
	f.resolveFields()
	name := strings.TrimSpace(f.name.Text)
	if name == "" || strings.ContainsAny(name, `/\`) {
		f.showError(text.Get("export.bad-name"))
		return
	}
	if folder, err := os.Stat(f.folder.Text); err != nil || !folder.IsDir() {
		f.showError(text.Format("export.no-folder", text.Args{"Text": text.Quote(f.folder.Text)}))
		return
	}
	if !strings.EqualFold(filepath.Ext(name), f.extension) {
		name += f.extension
	}
	path, err := filepath.Abs(filepath.Join(f.folder.Text, name))
	if err != nil {
		f.showError(text.Explain(err))
		return
	}
	replace := func() {
		f.run(text.Format("export.saved", text.Args{"Path": text.OneLine(path)}), func(j *job) error { return f.toFile(j, path) }, func() error {
			f.remember(filepath.Dir(path))
			return nil
		})
	}
	if _, err := os.Lstat(path); err != nil {
		replace()
		return
	}
	if why := whyNotReplace(path, f.Settings.Folder()); why != "" {
		f.showError(text.Get(why))
		return
	}
	controls.Confirm(f.Window, text.Get("export.replace"), text.Format("export.exists", text.Args{"Path": path}),
		text.Get("action.replace"), text.Get("action.cancel"), replace)
}

// AskRoom is Ask for a room's game.
func (e Exporter) AskRoom(from *library.Library, game store.Game) {
	e.Ask(NameFor(game.Room), Room(from, game).export)
}
