package record

// Players holds the two names, indexed by board.Color. A name may be empty.
type Players [2]string
