package corpus

import "strings"

// parser divides PGN into games, and those into tags and moves.
type parser struct {
	each       func(Game) error
	game       draft
	inComment  bool
	variations int // how many are open
}

func (p *parser) readLine(line string) error {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
	// An unclosed comment must not swallow the games after it.
	if p.inComment && !strings.HasPrefix(line, `[Event "`) {
		return p.readMoves(line)
	}
	switch {
	case strings.HasPrefix(line, "%"):
		return nil
	case strings.HasPrefix(line, "["):
		return p.readTag(line)
	default:
		return p.readMoves(line)
	}
}

func (p *parser) readTag(line string) error {
	if p.game.begun || p.inComment || p.variations > 0 {
		if err := p.finish(); err != nil {
			return err
		}
	}
	name, rest, _ := strings.Cut(line[1:], `"`)
	value, _, _ := strings.Cut(rest, `"`)
	p.game.setTag(strings.TrimSpace(name), value)
	return nil
}

func (p *parser) readMoves(text string) error {
	for text != "" {
		if p.inComment {
			_, after, closed := strings.Cut(text, "}")
			text, p.inComment = after, !closed
			continue
		}
		length := 1
		switch text[0] {
		case ' ', '\t', '.':
		case ';':
			return nil
		case '{':
			p.inComment = true
		case '(':
			p.variations++
		case ')':
			p.variations = max(0, p.variations-1)
		default:
			for length < len(text) && !endsWord(text[length]) {
				length++
			}
			if err := p.readWord(text[:length]); err != nil {
				return err
			}
		}
		text = text[length:]
	}
	return nil
}

func endsWord(c byte) bool { return strings.IndexByte(" \t.;{()$", c) >= 0 }

func (p *parser) readWord(word string) error {
	switch {
	case p.variations > 0:
	case isResult(word):
		p.game.end(word)
		return p.finish()
	case strings.Trim(word, "0123456789$!?") != "":
		p.game.play(word)
	}
	return nil
}

func isResult(word string) bool {
	return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*"
}

func (p *parser) finish() error {
	game, whole := p.game, !p.inComment && p.variations == 0
	*p = parser{each: p.each}
	if !whole || !game.begun || game.damaged {
		return nil
	}
	if game.Result == "" {
		game.Result = "*"
	}
	return p.each(game.Game)
}
