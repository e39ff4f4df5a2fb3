package online

import (
	"regexp"
	"strings"
	"sync"

	"rookery/core/library"
)

// Site is a service that games are fetched from. Its value is stored, and typed on the command line.
type Site string

// The sites.
const (
	Lichess  Site = "lichess"
	ChessCom Site = "chess.com"
)

// Sites lists the sites in the order that they are offered.
func Sites() []Site { return []Site{Lichess, ChessCom} }

// Title is the site's own name for itself.
func (s Site) Title() string {
	if s == ChessCom {
		return "Chess.com"
	}
	return "Lichess"
}

// Owner says whose an account is.
type Owner string

// The owners. AsBefore leaves a known account as it is, and takes a new one for an opponent's.
const (
	AsBefore Owner = ""
	Me       Owner = "me"
	Opponent Owner = "opponent"
)

// Request is an account's games, or a Lichess study.
type Request struct {
	Site  Site
	Name  string
	Owner Owner
	// Study is a study's ID, and is set instead of Name.
	Study string
}

// String names what is asked for, much as the list of imports will.
func (r Request) String() string { return library.AccountFeed(r.Site.Title(), r.Name+r.Study) }

// Typed returns what ParseRequest would read as this request.
func (r Request) Typed() string {
	if r.Study != "" {
		return lichessServer + "/study/" + r.Study
	}
	return r.Name
}

const namePattern, linkEnd = `([\w-]{1,50})`, `(?:[/?#]\S*)?$`

var (
	userName    = pattern(`^` + namePattern + `$`)
	studyLink   = pattern(`(?i)^(?:https?://)?(?:\w+\.)?lichess\.org/study/(?:embed/)?([a-z0-9]{8})(?:\.pgn)?` + linkEnd)
	lichessLink = pattern(`(?i)^(?:https?://)?(?:\w+\.)?lichess\.org/@/` + namePattern + linkEnd)
	chessLink   = pattern(`(?i)^(?:https?://)?(?:\w+\.)?chess\.com/(?:[a-z-]{2,5}/)?(?:member|games/archive)/` + namePattern + linkEnd)
)

// ParseLink reads the address of a profile or a study. A chapter's stands for its whole study.
func ParseLink(typed string) (Request, bool) {
	typed = strings.TrimSpace(typed)
	if found := studyLink().FindStringSubmatch(typed); found != nil {
		return Request{Site: Lichess, Study: found[1]}, true
	}
	if found := lichessLink().FindStringSubmatch(typed); found != nil {
		return Request{Site: Lichess, Name: found[1]}, true
	}
	if found := chessLink().FindStringSubmatch(typed); found != nil {
		return Request{Site: ChessCom, Name: found[1]}, true
	}
	return Request{}, false
}

// ParseRequest reads a user name on a site, or a link, which names its own site.
func ParseRequest(site Site, typed string) (Request, error) {
	if request, isLink := ParseLink(typed); isLink {
		return request, nil
	}
	name := strings.TrimPrefix(strings.TrimSpace(typed), "@")
	if !userName().MatchString(name) {
		return Request{}, &Error{Site: site, Problem: BadName, Text: typed}
	}
	return Request{Site: site, Name: name}, nil
}

// pattern waits until it is used, since compiling counted repeats would delay every launch.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
