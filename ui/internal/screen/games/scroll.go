package games

// scrollPos is a scroll position in a list of any length. It counts rows, because a float32
// offset cannot tell pixels apart in a list of a million.
type scrollPos struct {
	top int
	// hidden is how much of the top row is above the view.
	hidden float32
}

// viewport is a list's rows and the height that is visible.
type viewport struct {
	rows   int
	height func(row int) float32
	view   float32
}

func (s scrollPos) before(other scrollPos) bool {
	return s.top < other.top || s.top == other.top && s.hidden < other.hidden
}

// endingAt returns the position with a row at the bottom edge, or the top if all rows up to it fit.
func (e viewport) endingAt(row int) scrollPos {
	for left := e.view; row >= 0; row-- {
		left -= e.height(row)
		if left <= 0 {
			return scrollPos{row, -left}
		}
	}
	return scrollPos{}
}

func (e viewport) end() scrollPos { return e.endingAt(e.rows - 1) }

// moved goes down by a distance, and stays within the list.
func (e viewport) moved(s scrollPos, distance float32) scrollPos {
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

// revealing moves as little as it takes to have all of a row in view.
func (e viewport) revealing(s scrollPos, row int) scrollPos {
	if row <= s.top {
		return scrollPos{top: row}
	}
	if needed := e.endingAt(row); s.before(needed) {
		return needed
	}
	return s
}

func (e viewport) inRows(s scrollPos) float64 {
	return float64(s.top) + float64(s.hidden/e.height(s.top))
}

// fraction says how far down a position is, from 0 to 1, in a list that does not fit.
func (e viewport) fraction(s scrollPos) float64 { return e.inRows(s) / e.inRows(e.end()) }

// at is the inverse of fraction.
func (e viewport) at(fraction float64) scrollPos {
	if fraction >= 1 {
		return e.end()
	}
	rows := max(0, fraction) * e.inRows(e.end())
	return scrollPos{int(rows), float32(rows-float64(int(rows))) * e.height(int(rows))}
}
