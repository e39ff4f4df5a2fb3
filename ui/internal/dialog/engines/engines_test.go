package engines

import (
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/core/uci"
	"rookery/core/uci/ucitest"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

type driver struct {
	uitest.User
	settings *settings.File
	computer *apptest.Script
}

func open(t *testing.T) driver {
	t.Helper()
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	window := test.NewTempWindow(t, widget.NewLabel(""))
	window.Resize(fyne.NewSize(800, 600))
	program := apptest.Open(t, t.TempDir())
	d := driver{uitest.At(t, window), program.Settings, program.Script}
	Show(window, program.Tasks, d.settings, program.Prober)
	return d
}

func (d driver) add(path string) {
	d.Fill("engines.path", path)
	d.Press("engines.add")
	d.computer.Deliver()
}

func TestAnEngineIsAddedWithItsRulesAndRemoved(t *testing.T) {
	d := open(t)
	d.WantWords(text.Get("engines.empty"))
	d.add(ucitest.File(t, ucitest.Plain))
	d.WantWords("Scripted plain", text.Rules(board.Standard))
	d.WantNoWords(text.Rules(board.Chess960))

	d.Press("engines.remove")
	d.Press("engines.remove")
	d.WantWords(text.Get("engines.empty"))
	if len(d.settings.Engines()) != 0 {
		t.Errorf("still there: %+v", d.settings.Engines())
	}
}

func TestAFileIsNotAddedTwiceUnasked(t *testing.T) {
	d, path := open(t), ucitest.File(t, ucitest.Plain)
	d.add(path)
	paths := []string{path}
	if link := filepath.Join(t.TempDir(), "link"); os.Symlink(path, link) == nil {
		paths = append(paths, link)
	}
	for _, again := range paths {
		d.Fill("engines.path", again)
		d.Press("engines.add")
		d.WantWords(text.Format("engines.already", text.Args{"Engine": "Scripted plain"}))
	}
	if got := d.settings.Engines(); len(got) != 1 {
		t.Errorf("the engines are %+v", got)
	}
}

func TestAProgramThatIsNoEngineIsRefused(t *testing.T) {
	d, path := open(t), ucitest.File(t, ucitest.NotAnEngine)
	d.add(path)
	d.WantWords(text.Explain(&uci.NotEngineError{Path: path}), text.Get("engines.empty"))
}

func TestOptionsAreCheckedAndOnlyChangesAreKept(t *testing.T) {
	d := open(t)
	d.add(ucitest.File(t, ucitest.Healthy))
	d.Press("engines.options")
	d.computer.Deliver()
	d.WantNoWords("UCI_Chess960")

	d.Fields()[2].SetText("many")
	d.Press("action.save")
	d.WantWords(text.Explain(&uci.OptionError{Name: "Hash", Value: "many"}))
	d.Fields()[2].SetText("7")
	d.Choose(text.Format("engines.seconds", text.Args{"Seconds": "5"}))
	d.Press("action.save")
	got := d.settings.Engines()[0]
	if !maps.Equal(got.Options, map[string]string{"Hash": "7"}) || got.MoveTime() != 5*time.Second {
		t.Errorf("saved %+v", got)
	}
}

func TestAnEngineIsAddedAgainWithItsOwnNameAndLimits(t *testing.T) {
	d := open(t)
	d.add(ucitest.File(t, ucitest.Plain))
	d.Press("engines.copy")
	d.computer.Deliver()
	name, nodes, depth := d.Fields()[0], d.Fields()[1], d.Fields()[2]
	name.SetText("Maia 1100")
	nodes.SetText("1,000")
	depth.SetText("deep")
	d.Press("action.save")
	d.WantWords(text.Format("engines.bad-limit", text.Args{"Text": text.Quote("deep"), "Most": "99"}))
	depth.SetText("3")
	d.Press("action.save")
	got := d.settings.Engines()
	if len(got) != 2 || got[0].Nodes != 0 || got[1].Name != "Maia 1100" || got[1].Nodes != 1000 || got[1].Depth != 3 || got[1].Path != got[0].Path {
		t.Errorf("the engines are %+v", got)
	}
}
