package games

// scroll is a place in a list of any length. It counts rows, because a float32
// offset cannot tell pixels apart in a list of a million.
type scroll struct {
	top int
	// hidden is how much of the top row is above the view.
	hidden float32
}

// extent is a list's rows and the height that shows them.
type extent struct {
	rows   int
	height func(row int) float32
	view   float32
}

func (s scroll) before(other scroll) bool {
	return s.top < other.top || s.top == other.top && s.hidden < other.hidden
}

// endingAt has a row at the foot of the view, or is the top if the rows up to it fit.
func (e extent) endingAt(row int) scroll {
	for left := e.view; row >= 0; row-- {
		left -= e.height(row)
		if left <= 0 {
			return scroll{row, -left}
		}
	}
	return scroll{}
}

func (e extent) end() scroll { return e.endingAt(e.rows - 1) }

// moved goes down by a distance, and stays within the list.
func (e extent) moved(s scroll, distance float32) scroll {
	if s.top >= e.rows {
		return e.end()
	}
	s.hidden += distance
	for s.hidden < 0 && s.top > 0 {
		s.top--
		s.hidden += e.height(s.top)
	}
	for s.top < e.rows-1 && s.hidden >= e.height(s.top) {
		s.hidden -= e.height(s.top)
		s.top++
	}
	s.hidden = max(0, s.hidden)
	if e.end().before(s) {
		return e.end()
	}
	return s
}

// showing moves as little as it takes to have all of a row in view.
func (e extent) showing(s scroll, row int) scroll {
	if row <= s.top {
		return scroll{top: row}
	}
	if needed := e.endingAt(row); s.before(needed) {
		return needed
	}
	return s
}

func (e extent) inRows(s scroll) float64 { return float64(s.top) + float64(s.hidden/e.height(s.top)) }

// share says how far down a place is, from 0 to 1, in a list that does not fit.
func (e extent) share(s scroll) float64 { return e.inRows(s) / e.inRows(e.end()) }

// at is the reverse of share.
func (e extent) at(share float64) scroll {
	if share >= 1 {
		return e.end()
	}
	rows := max(0, share) * e.inRows(e.end())
	return scroll{int(rows), float32(rows-float64(int(rows))) * e.height(int(rows))}
}
