package cli

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

// chosenRoom returns zero for every room.
func chosenRoom(in invocation) (store.Number, error) {
	if !in.options.has(roomFlag) {
		return 0, nil
	}
	number, err := store.ParseNumber(in.options.flags[roomFlag])
	if err != nil {
		return 0, usageError(text.Explain(err))
	}
	return number, nil
}

func checkExport(in invocation) error {
	_, err := chosenRoom(in)
	return err
}

func runExport(in invocation) error {
	number, err := chosenRoom(in)
	if err != nil {
		return err
	}
	in.mentionCrash()
	games, out := store.New(in.dataFolder()), bufio.NewWriter(in.system.stdout)
	shelved := library.New(in.dataFolder())
	shelved.DescribeMove = text.MoveComment
	err = cmp.Or(export(out, games, shelved, number), out.Flush(), games.Close())
	shelved.Close()
	// Until the damage is answered games may be missing, and a script that
	// takes the output for a full copy must not be told that all went well.
	if damage := unansweredDamage(in); damage != "" && (number == 0 || err != nil) {
		return wordedFailure(damage)
	} else if damage != "" {
		in.system.warn(damage)
	}
	return err
}

func export(out io.Writer, games *store.Store, shelved *library.Library, number store.Number) error {
	if number == 0 {
		return shelved.ExportAll(context.Background(), out, games)
	}
	game, err := games.Load(number)
	if err != nil {
		return err
	}
	return shelved.ExportRoom(out, game)
}
