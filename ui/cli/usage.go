package cli

import (
	"fmt"
	"strings"

	"rookery/ui/internal/text"
)

func usage(program Program) string {
	lines := []string{text.Format("cli.about", text.Args{"Name": program.Name}), "", text.Get("cli.usage")}
	for _, c := range append([]command{window, windowOnFiles}, commands...) {
		lines = append(lines, usageRow("rookery "+strings.TrimSpace(c.name+" "+c.operands), c.summary))
	}
	lines = append(lines, "", text.Get("cli.flags"))
	for _, f := range flags {
		lines = append(lines, usageRow(string(f.name)+" "+f.value, f.summary))
	}
	return strings.Join(lines, "\n") + "\n"
}

func usageRow(form string, summary text.Key) string {
	return fmt.Sprintf("  %-22s %s", strings.TrimSpace(form), text.Get(summary))
}
