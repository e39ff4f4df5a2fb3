package server

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
)

const (
	maxMultiPV               = board.MoveCapacity
	defaultElo record.Rating = 1500
)

type options struct {
	engineOptions
	multiPV               int
	chess960, kingCapture bool
}

func defaultOptions() options {
	config := engine.Config{Threads: 1, TableMB: engine.DefaultTableMB}
	return options{engineOptions: engineOptions{Config: config, elo: defaultElo, variety: engine.FullVariety}, multiPV: 1}
}

// rules gives King capture priority: UCI_Chess960 is only about castling, which it does not have.
func (o options) rules() board.Rules {
	switch {
	case o.kingCapture:
		return board.KingCapture
	case o.chess960:
		return board.Chess960
	default:
		return board.Standard
	}
}

func declarations() []string {
	const spin = "option name %s type spin default %d min %d max %d"
	return []string{
		fmt.Sprintf(spin, "Threads", 1, 1, engine.MaxThreads),
		fmt.Sprintf(spin, "Hash", engine.DefaultTableMB, 1, engine.MaxTableMB),
		"option name Clear Hash type button",
		"option name Ponder type check default false",
		fmt.Sprintf(spin, "MultiPV", 1, 1, maxMultiPV),
		fmt.Sprintf(spin, "Level", noLevel, noLevel, record.TopLevel),
		"option name UCI_LimitStrength type check default false",
		fmt.Sprintf(spin, "UCI_Elo", defaultElo, record.MinRating, record.MaxRating),
		fmt.Sprintf(spin, "Variety", engine.FullVariety, 0, engine.FullVariety),
		"option name UCI_Chess960 type check default false",
		"option name UCI_Variant type combo default chess var chess var kingcapture",
	}
}

func (s *server) setOption(arguments []string) error {
	nameWords, valueWords := cutAt(arguments, "value")
	if len(nameWords) < 2 || nameWords[0] != "name" {
		return errors.New("setoption needs: name NAME value VALUE")
	}
	name, value := strings.Join(nameWords[1:], " "), strings.ToLower(strings.Join(valueWords, " "))
	if strings.EqualFold(name, "Clear Hash") {
		s.queue.runBrief(s.engine.clear)
		return nil
	}
	before := s.options.rules()
	err := s.options.set(name, value)
	if err != nil || s.options.rules() == before {
		return err
	}
	return s.rereadPosition()
}

func (o *options) set(name, value string) error {
	switch strings.ToLower(name) {
	case "threads":
		return setNumber(&o.Threads, "Threads", value, 1, engine.MaxThreads)
	case "hash":
		return setNumber(&o.TableMB, "Hash", value, 1, engine.MaxTableMB)
	case "multipv":
		return setNumber(&o.multiPV, "MultiPV", value, 1, maxMultiPV)
	case "level":
		return setNumber(&o.level, "Level", value, noLevel, record.TopLevel)
	case "uci_limitstrength":
		return setSwitch(&o.limitStrength, "UCI_LimitStrength", value, "true", "false")
	case "uci_elo":
		return setNumber(&o.elo, "UCI_Elo", value, record.MinRating, record.MaxRating)
	case "variety":
		return setNumber(&o.variety, "Variety", value, 0, engine.FullVariety)
	case "ponder": // it only tells a GUI that go ponder is understood
		return setSwitch(new(bool), "Ponder", value, "true", "false")
	case "uci_chess960":
		return setSwitch(&o.chess960, "UCI_Chess960", value, "true", "false")
	case "uci_variant":
		return setSwitch(&o.kingCapture, "UCI_Variant", value, "kingcapture", "chess")
	default:
		return fmt.Errorf("unknown option %.80q", name)
	}
}

func setNumber[T ~int](option *T, name, value string, least, most T) error {
	number, err := strconv.Atoi(value)
	if err != nil || T(number) < least || T(number) > most {
		return fmt.Errorf("%s must be from %d to %d, not %.80q", name, least, most, value)
	}
	*option = T(number)
	return nil
}

func setSwitch(option *bool, name, value, on, off string) error {
	if value != on && value != off {
		return fmt.Errorf("%s must be %s or %s, not %.80q", name, on, off, value)
	}
	*option = value == on
	return nil
}

// cutAt returns the words before and after a keyword.
func cutAt(words []string, keyword string) (before, after []string) {
	if at := slices.Index(words, keyword); at >= 0 {
		return words[:at], words[at+1:]
	}
	return words, nil
}
