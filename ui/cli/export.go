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
	lib := library.New(in.dataFolder())
	lib.DescribeMove = text.MoveComment
	err = cmp.Or(export(out, games, lib, number), out.Flush(), games.Close())
	lib.Close()
	// Games may be missing until the damage is restored or dismissed. Exit with
	// a failure, so that a script does not take the output for a full copy.
	if damage := damageNotice(in); damage != "" && (number == 0 || err != nil) {
		return wordedFailure(damage)
	} else if damage != "" {
		in.system.warn(damage)
	}
	return err
}

func export(out io.Writer, games *store.Store, lib *library.Library, number store.Number) error {
	if number == 0 {
		return lib.ExportAll(context.Background(), out, games)
	}
	game, err := games.Load(number)
	if err != nil {
		return err
	}
	return lib.ExportRoom(out, game)
}
