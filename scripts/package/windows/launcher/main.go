// Launcher becomes rookery.com, which runs the rookery.exe beside it and waits.
//
// A shell does not wait for a program that has no console window, so both would
// read the keyboard at once. Given the bare name, cmd and PowerShell prefer a .com.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
)

func main() {
	err := launch()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "rookery:", err)
		os.Exit(1)
	}
}

func launch() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	// Ctrl+C reaches the program too, and the prompt must wait until it has saved.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	program := exec.Command(filepath.Join(filepath.Dir(self), "rookery.exe"), os.Args[1:]...)
	program.Stdin, program.Stdout, program.Stderr = os.Stdin, os.Stdout, os.Stderr
	return program.Run()
}
