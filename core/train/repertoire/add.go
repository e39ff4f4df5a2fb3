package repertoire

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// ErrOtherColour refuses an export of the other colour's repertoire.
var ErrOtherColour = errors.New("it is the other colour's repertoire")

// Added is what Add did.
type Added struct {
	// Moves counts the new ones.
	Moves int
	// Unreached counts the games that begin at a position which the repertoire does not reach.
	Unreached int
}

// Add merges the lines and comments of some games into a repertoire's study, and saves it. A line
// that transposes goes on where the study has that position already. A game that was played to a result gives only its opening.
func Add(study *library.Study, games ...*record.Tree) (added Added, err error) {
	own, _ := SideOf(study)
	for _, game := range games {
		if side, tagged := sideOf(game); tagged && side != own {
			return Added{}, ErrOtherColour
		}
	}
	err = study.Edit(func(e record.Editor) error {
		m := merger{to: e.Tree, first: firstNodes(e.Tree)}
		// A chapter may begin where a later one ends.
		for waiting := slices.Clone(games); len(waiting) != added.Unreached; {
			added.Unreached = len(waiting)
			if waiting = slices.DeleteFunc(waiting, m.addGame); len(waiting) == 0 {
				added.Unreached = 0
			}
		}
		added.Moves = m.moves
		return nil
	})
	return added, cmp.Or(err, study.SaveError())
}

// firstNodes gives, for each position of a tree, the first node that goes on from it, or else the first.
func firstNodes(tree *record.Tree) map[board.Hash]record.NodeID {
	first := map[board.Hash]record.NodeID{}
	var visit func(id record.NodeID, position board.Position)
	visit = func(id record.NodeID, position board.Position) {
		if earlier, seen := first[position.Hash()]; !seen || tree.Next(earlier) == record.Root && tree.Next(id) != record.Root {
			first[position.Hash()] = id
		}
		for child := range tree.Children(id) {
			after := position
			record.Advance(&after, tree.Move(child))
			visit(child, after)
		}
	}
	visit(record.Root, *tree.Position(record.Root))
	return first
}

// Transposition returns the node at which a tree goes on from the position of another, if there is one.
func Transposition(tree *record.Tree, at record.NodeID) (record.NodeID, bool) {
	first := firstNodes(tree)[tree.Position(at).Hash()]
	return first, first != at && tree.Next(first) != record.Root
}

type merger struct {
	to    *record.Tree
	first map[board.Hash]record.NodeID
	moves int
	// onlyOpening is set while a finished game is added.
	onlyOpening bool
}

func (m *merger) addGame(game *record.Tree) (reached bool) {
	start := game.Position(record.Root)
	at, reached := m.first[start.Hash()]
	if reached = reached && game.Rules() == board.Standard && pgn.UnplayedVariant(game.Tags) == ""; reached {
		m.onlyOpening = game.Tags.Result() != record.Unfinished
		m.addNotes(at, game.Notes(record.Root))
		m.addLines(game, record.Root, at, start)
	}
	return reached
}

func (m *merger) addLines(game *record.Tree, from, at record.NodeID, position *board.Position) {
	for child := range game.Children(from) {
		move, after := game.Move(child), *position
		if move == board.NoMove || m.onlyOpening && position.FullMove() > proposedPlies/2 {
			continue
		}
		after.PlayUnchecked(move)
		same := m.to.ChildWith(at, move)
		if same == record.Root {
			same, m.moves = m.to.AddUnchecked(at, move), m.moves+1
		}
		m.addNotes(same, game.Notes(child))
		if _, seen := m.first[after.Hash()]; !seen {
			m.first[after.Hash()] = same
		}
		m.addLines(game, child, m.first[after.Hash()], &after)
	}
}

// addNotes takes the prose, arrows and marks, but no clock times or evaluations.
func (m *merger) addNotes(at record.NodeID, more record.Notes) {
	notes := m.to.Notes(at)
	if prose := joined(notes.After.Prose(), joined(more.Before.Prose(), more.After.Prose())); prose != notes.After.Prose() {
		notes.After = notes.After.WithProse(prose)
	}
	if shapes := more.After.Shapes(); len(shapes) > 0 && len(notes.After.Shapes()) == 0 {
		notes.After = notes.After.WithShapes(shapes)
	}
	if len(notes.NAGs) == 0 {
		notes.NAGs = slices.Clone(more.NAGs)
	}
	m.to.SetNotes(at, notes)
}

// joined adds a comment to another, unless that has it already.
func joined(comment, more string) string {
	if strings.Contains(comment, more) {
		return comment
	}
	return strings.TrimSpace(comment + " " + more)
}

// LineTo returns a game that has only the moves and notes up to a node of another.
func LineTo(tree *record.Tree, end record.NodeID) *record.Tree {
	line, at := record.NewTree(*tree.Position(record.Root)), record.Root
	for _, id := range tree.Path(end) {
		at = line.AddUnchecked(at, tree.Move(id))
		line.SetNotes(at, record.Notes{After: tree.Notes(id).After})
	}
	return line
}

// MostGames is how many games or chapters can be added at once. More would be a database, and no repertoire.
const MostGames = 5000

// ErrTooManyGames refuses more.
var ErrTooManyGames = errors.New("too many games for a repertoire")

// ReadFile returns the games of a PGN file, and the first problem of each that could not be read to its end.
func ReadFile(ctx context.Context, path string, encoding pgn.Encoding) (games []*record.Tree, problems []pgn.Problem, err error) {
	file, size, err := library.OpenFile(path)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	err = pgn.Unpack(path, file, size, func(source pgn.Source) error {
		return pgn.Read(source.Text, encoding, func(game *pgn.Parsed) error {
			if games = append(games, game.Tree.Clone()); len(games) > MostGames {
				return ErrTooManyGames
			}
			if at := slices.IndexFunc(game.Problems, func(p pgn.Problem) bool { return p.Kind < pgn.ConflictingResult }); at >= 0 {
				problems = append(problems, game.Problems[at])
			}
			return ctx.Err()
		})
	})
	return games, problems, err
}

// ReadImport returns the games of one of the library's imports, in their order.
func ReadImport(ctx context.Context, in *library.Library, source store.ImportID) ([]*record.Tree, error) {
	listing, err := in.List(ctx, library.Query{Source: source, Reversed: true})
	if err != nil {
		return nil, err
	}
	games := make([]*record.Tree, listing.Len())
	err = in.ReadGames(ctx, listing, nil, func(row int, tree *record.Tree, _ *review.Summary) { games[row] = tree.Clone() })
	return slices.DeleteFunc(games, func(tree *record.Tree) bool { return tree == nil }), err
}
