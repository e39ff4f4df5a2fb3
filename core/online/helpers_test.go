package online_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/online/onlinetest"
	"rookery/core/pgn"
	"rookery/core/store"
)

const (
	profilePath  = "/api/user/adaplays"
	exportPath   = "/api/games/user/AdaPlays"
	playerPath   = "/pub/player/adaplays"
	archivesPath = playerPath + "/games/archives"
	januaryPath  = playerPath + "/games/2024/01"
	studyPath    = "/api/study/" + onlinetest.Study + ".pgn"

	withEvals = "1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... e5 { [%eval #-3] [%clk 0:02:58] }"
)

var (
	lichess  = online.Request{Site: online.Lichess, Name: "adaplays"}
	chessCom = online.Request{Site: online.ChessCom, Name: "adaplays"}
	study    = online.Request{Site: online.Lichess, Study: onlinetest.Study}
)

type fixture struct {
	*online.Client
	server *onlinetest.Server
	t      *testing.T
	// sent counts the games that the last fetch downloaded.
	sent *int
}

func newFixture(t *testing.T, games ...onlinetest.Game) fixture {
	t.Helper()
	return fixture{server: onlinetest.New(t, games...), t: t, sent: new(0)}.inNewFolder()
}

func (f fixture) inNewFolder() fixture {
	folder := f.t.TempDir()
	f.Client = &online.Client{Config: f.server.Config(), Folder: folder, Library: library.New(folder)}
	f.t.Cleanup(f.Library.Close)
	return f
}

func onBothSites(t *testing.T, test func(*testing.T, online.Request)) {
	t.Helper()
	for _, request := range []online.Request{lichess, chessCom} {
		t.Run(string(request.Site), func(t *testing.T) { test(t, request) })
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f fixture) try(request online.Request) (online.Report, error) {
	*f.sent = 0
	return f.Fetch(f.t.Context(), request, func(p online.Progress) { *f.sent = p.Games })
}

func (f fixture) wantNew(request online.Request, games int) online.Report {
	f.t.Helper()
	report, err := f.try(request)
	if err != nil || report.Imported != games || report.Damaged != 0 {
		f.t.Fatalf("got %+v and %v, want %d new games", report, err, games)
	}
	return report
}

func (f fixture) wantProblem(request online.Request, want online.Problem) online.Report {
	f.t.Helper()
	report, err := f.try(request)
	if failure, ok := errors.AsType[*online.Error](err); !ok || failure.Problem != want {
		f.t.Fatalf("got %v, want %q", err, want)
	}
	return report
}

func (f fixture) wantSources(want string) {
	f.t.Helper()
	sources, err := f.Library.Sources()
	must(f.t, err)
	var got []string
	for _, source := range sources {
		got = append(got, fmt.Sprint(source.Name, " ", source.Games))
	}
	if strings.Join(got, ", ") != want {
		f.t.Errorf("the sources are %q, want %s", got, want)
	}
}

func (f fixture) importText(text string) library.Report {
	f.t.Helper()
	report, err := f.Library.Import(f.t.Context(), "mine.pgn", strings.NewReader(text), int64(len(text)), pgn.Encoding{}, nil)
	must(f.t, err)
	return report
}

func (f fixture) exported() string {
	f.t.Helper()
	var out strings.Builder
	must(f.t, f.Library.ExportAll(f.t.Context(), &out, store.New(f.t.TempDir())))
	return strings.Join(strings.Fields(out.String()), " ")
}

func (f fixture) wantExported(all ...string) {
	f.t.Helper()
	text := f.exported()
	for _, want := range all {
		if !strings.Contains(text, want) {
			f.t.Errorf("%q is not in %s", want, text)
		}
	}
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func answer(content string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, content) }
}

// dropAfter closes the connection in the middle of the answer.
func dropAfter(content string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(content)+100))
		fmt.Fprint(w, content)
	}
}

func hangAfter(content string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if content != "" {
			fmt.Fprint(w, content)
			w.(http.Flusher).Flush()
		}
		<-r.Context().Done()
	}
}

func lines(games ...onlinetest.Game) string {
	var out strings.Builder
	for _, game := range games {
		out.WriteString(game.Line())
	}
	return out.String()
}
