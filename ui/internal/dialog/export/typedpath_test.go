package export

import (
	"path/filepath"
	"testing"

	"rookery/ui/internal/text"
)

func TestEitherFieldTakesAPastedPath(t *testing.T) {
	for _, fields := range []func(folder string) [2]string{
		func(folder string) [2]string { return [2]string{` "` + folder + `" `, `"new.pgn"`} },
		func(folder string) [2]string { return [2]string{"", " '" + filepath.Join(folder, "new") + "'"} },
		func(folder string) [2]string {
			return [2]string{filepath.Dir(folder), filepath.Base(folder) + "/new.pgn"}
		},
	} {
		d := ask(t, pgn, nil)
		typed := fields(d.folder)
		d.Fields()[0].SetText(typed[0])
		d.saveAs(typed[1])
		d.want(false, files{"old.pgn": earlier, "new.pgn": pgn})
	}
}

func TestAPathThatNamesNoFileSaysWhy(t *testing.T) {
	d := ask(t, pgn, nil)
	d.saveAs("missing/new.pgn")
	d.WantWords(text.Format("export.no-folder", text.Args{"Text": text.Quote(filepath.Join(d.folder, "missing"))}))
	d.saveAs(d.folder)
	d.WantWords(text.Get("export.bad-name"))
	d.saveAs("new")
	d.want(false, files{"old.pgn": earlier, "new.pgn": pgn})
}
