package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/settings"
	"rookery/ui/internal/text"
)

func onlineConfig(in invocation) online.Config {
	config := online.NewConfig(in.program.Name, in.program.Version, in.system.getenv)
	if in.options.has(serverFlag) {
		return config.WithServer(in.options.flags[serverFlag])
	}
	return config
}

func chosenRequest(given options) (online.Request, error) {
	words := given.words[1:]
	if len(words) < 2 {
		return online.Request{}, usageError(text.Get("cli.fetch-needs-name"))
	}
	site := online.Site(strings.TrimSuffix(strings.ToLower(words[0]), ".org"))
	request, err := online.ParseRequest(site, words[1])
	mine, opponent := given.has(mineFlag), given.has(opponentFlag)
	switch {
	case !slices.Contains(online.Sites(), site):
		return request, mistakeIn("cli.unknown-site", words[0])
	case len(words) > 2:
		return request, mistakeIn("cli.extra-argument", words[2])
	case err != nil:
		return request, usageError(text.FetchFailure(err))
	case request.Site != site:
		return request, mistakeIn("cli.other-site", words[1])
	case mine && opponent, (mine || opponent) && request.Study != "":
		return request, usageError(text.Get("cli.mine-or-opponent"))
	case mine:
		request.Owner = online.Me
	case opponent:
		request.Owner = online.Opponent
	}
	return request, nil
}

func checkFetch(in invocation) error {
	request, err := chosenRequest(in.options)
	if err != nil {
		return err
	}
	if _, err := onlineConfig(in).Server(request.Site); err != nil {
		return usageError(text.FetchFailure(err))
	}
	return nil
}

func runFetch(in invocation) error {
	request, err := chosenRequest(in.options)
	if err != nil {
		return err
	}
	ctx, stop := in.begin()
	defer stop()
	client := &online.Client{Config: onlineConfig(in), Folder: in.dataFolder(), Library: library.New(in.dataFolder())}
	known, line := len(client.Accounts().List()), in.system.progressLine()
	var waited time.Duration
	report, failure := client.Fetch(ctx, request, func(p online.Progress) {
		if p.Wait == 0 {
			line.draw(float64(min(p.Done, p.Total))/float64(max(p.Total, 1)), text.Fetching(request, p))
		} else if waited == 0 {
			// A script's log should show why nothing happens, so this is a line of its own.
			line.erase()
			in.system.warn(text.Fetching(request, p))
		}
		waited = p.Wait
	})
	line.erase()
	client.Library.Close()

	name := text.OneLine(report.Name())
	for _, problem := range text.ImportProblems(name, &report.Report) {
		fmt.Fprintln(in.system.stderr, problem)
	}
	for _, note := range text.FetchNotes(&report) {
		in.system.warn(name + ": " + note)
	}
	if failure != nil {
		in.system.warn(name + ": " + text.FetchFailure(failure))
		failure = errReported
	} else if in.system.errorsOnTerminal && request.Owner == online.AsBefore && report.Account != nil && report.Namesake == "" && len(client.Accounts().List()) > known {
		in.system.warn(text.Format("cli.offer-mine", text.Args{"Name": report.Account.Name}))
	}
	return cmp.Or(printTotal(in, &report.Report), failure, settings.Open(in.dataFolder()).Update(report.UpdateOwnNames))
}
