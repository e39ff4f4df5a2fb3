package library

import "rookery/core/library/internal/shelf"

// ErrDamaged reports stored games that cannot be read.
var ErrDamaged = shelf.ErrDamaged
