package online

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// lichessGame is one line of an export.
type lichessGame struct {
	ID, Variant, Status string
	CreatedAt           timestamp
	PGN                 string

	// The rest is read only if PGN is missing.
	Rated                     bool
	Speed, Winner, InitialFEN string
	Moves                     string
	Players                   struct{ White, Black lichessPlayer }
	Opening                   struct{ ECO, Name string }
	Clock                     *struct{ Initial, Increment int }
	// Clocks are in centiseconds, and Eval in centipawns for White.
	Clocks   []int
	Analysis []struct{ Eval, Mate *int }
}

type lichessPlayer struct {
	User            struct{ Name string }
	Rating, AILevel int
}

func (p *lichessPlayer) name() string {
	if p.AILevel > 0 {
		return "lichess AI level " + strconv.Itoa(p.AILevel)
	}
	return cmp.Or(p.User.Name, "Anonymous")
}

func (p *lichessPlayer) rating() string {
	if p.Rating == 0 {
		return ""
	}
	return strconv.Itoa(p.Rating)
}

func (g *lichessGame) link() string { return lichessServer + "/" + url.PathEscape(g.ID) }

var tagEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")

// text returns the game as PGN, or "" if it has no moves.
func (g *lichessGame) text() string {
	if g.PGN != "" || g.Moves == "" {
		return g.PGN
	}
	var out strings.Builder
	for _, tag := range g.tags() {
		if tag[1] != "" {
			fmt.Fprintf(&out, "[%s \"%s\"]\n", tag[0], tagEscapes.Replace(tag[1]))
		}
	}
	out.WriteString("\n")
	for ply, move := range strings.Fields(g.Moves) {
		fmt.Fprint(&out, move, " ")
		if comment := g.comment(ply); comment != "" {
			fmt.Fprint(&out, "{", comment, "} ")
		}
	}
	return out.String() + g.result() + "\n"
}

func (g *lichessGame) tags() [][2]string {
	began, mode, control := time.UnixMilli(int64(g.CreatedAt)).UTC(), "casual", "-"
	if g.Rated {
		mode = "rated"
	}
	if g.Clock != nil {
		control = fmt.Sprintf("%d+%d", g.Clock.Initial, g.Clock.Increment)
	}
	termination := "Normal"
	if g.Status == "outoftime" {
		termination = "Time forfeit"
	}
	white, black, day := &g.Players.White, &g.Players.Black, began.Format("2006.01.02")
	return [][2]string{
		{"Event", mode + " " + g.Speed + " game"}, {"Site", g.link()}, {"Date", day},
		{"White", white.name()}, {"Black", black.name()}, {"Result", g.result()},
		{"UTCDate", day}, {"UTCTime", began.Format(time.TimeOnly)}, {"WhiteElo", white.rating()}, {"BlackElo", black.rating()},
		{"Variant", g.Variant}, {"FEN", g.InitialFEN}, {"TimeControl", control},
		{"ECO", g.Opening.ECO}, {"Opening", g.Opening.Name}, {"Termination", termination},
	}
}

func (g *lichessGame) result() string {
	switch {
	case g.Winner == "white":
		return "1-0"
	case g.Winner == "black":
		return "0-1"
	case g.Status == "unknownFinish":
		return "*"
	default:
		return "1/2-1/2"
	}
}

func (g *lichessGame) comment(ply int) string {
	var commands []string
	if ply < len(g.Analysis) {
		if score := g.Analysis[ply]; score.Mate != nil {
			commands = append(commands, fmt.Sprintf("[%%eval #%d]", *score.Mate))
		} else if score.Eval != nil {
			commands = append(commands, fmt.Sprintf("[%%eval %.2f]", float64(*score.Eval)/100))
		}
	}
	if ply < len(g.Clocks) {
		seconds := (g.Clocks[ply] + 50) / 100
		commands = append(commands, fmt.Sprintf("[%%clk %d:%02d:%02d]", seconds/3600, seconds/60%60, seconds%60))
	}
	return strings.Join(commands, " ")
}
