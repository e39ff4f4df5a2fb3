// Package faults holds only tests. They run the built program on a real
// database, and kill it, crowd it, fill its disk and damage its files.
package faults
