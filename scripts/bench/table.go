package main

import (
	"fmt"
	"io"
	"text/tabwriter"
)

func printTable(out io.Writer, s section, comparisons []comparison) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "\n%s\tRookery\t%s\tratio\ttarget\n", s.name, s.peer)
	for _, c := range comparisons {
		verdict := "MISSED"
		if c.meetsTarget() {
			verdict = "met"
		}
		fmt.Fprintf(table, "%s\t%v\t%v\t%.2f×\t%v %s\n", c.figure, c.ours, c.peer, c.ratio(), c.target, verdict)
	}
	return table.Flush()
}
