package study

import (
	"slices"
	"strings"

	"rookery/ui/internal/text"
)

// pageLetters is as much as Fyne is given to wrap, since its time for that is quadratic.
const pageLetters = 600

// pagedText is a text of which one page is open for editing.
type pagedText struct {
	pages []string
	open  int
}

func paginate(words string) pagedText { return pagedText{pages: text.Pages(words, pageLetters)} }

func (p *pagedText) page() string  { return p.pages[p.open] }
func (p *pagedText) whole() string { return strings.Join(p.pages, "") }

func (p *pagedText) turnTo(page int) { p.open = max(0, min(page, len(p.pages)-1)) }

// pageAt returns the page that holds a byte of the whole.
func (p *pagedText) pageAt(offset int) int {
	for i, page := range p.pages {
		offset -= len(page)
		if offset < 0 {
			return i
		}
	}
	return len(p.pages) - 1
}

// split replaces the open page with two texts of any length, and opens the page on which the first ends.
func (p *pagedText) split(first, second string) {
	pages := text.Pages(first, pageLetters)
	last := p.open + len(pages) - 1
	if second != "" {
		pages = append(pages, text.Pages(second, pageLetters)...)
	}
	p.pages, p.open = slices.Replace(p.pages, p.open, p.open+1, pages...), last
}
