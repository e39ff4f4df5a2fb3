// Package display lets the program end in order when its display goes away.
package display
