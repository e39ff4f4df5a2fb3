package repertoire

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// sideTag makes a study a repertoire. Its value is the colour.
const sideTag = "Repertoire"

var sideNames = [2]string{board.White: "White", board.Black: "Black"}

// SideOf returns the colour whose repertoire a study is, if it is one. An imported copy is not.
func SideOf(study *library.Study) (board.Color, bool) {
	side, tagged := sideOf(study.Tree())
	return side, tagged && study.Summary().MadeHere
}

func sideOf(tree *record.Tree) (board.Color, bool) {
	at := slices.Index(sideNames[:], tree.Tags.Get(sideTag))
	return board.Color(max(at, 0)), at >= 0 && isUsualStart(tree)
}

func isUsualStart(tree *record.Tree) bool {
	return tree.Rules() == board.Standard && tree.Position(record.Root).Hash() == new(board.Start(board.Standard)).Hash()
}

type stored struct {
	row  int
	ref  library.GameRef
	tree *record.Tree
}

// find returns each colour's studies, oldest first. There are several only after a restore or a conflict between two running copies.
func find(ctx context.Context, in *library.Library) (found [2][]stored, err error) {
	sources, err := in.Sources()
	at := slices.IndexFunc(sources, func(source library.Source) bool { return source.Name == "" })
	if at < 0 {
		return found, err
	}
	own, err := in.List(ctx, library.Query{Source: sources[at].ID, Reversed: true})
	if err != nil {
		return found, err
	}
	var mu sync.Mutex
	err = in.ReadGames(ctx, own, nil, func(row int, tree *record.Tree, _ *review.Summary) {
		if side, tagged := sideOf(tree); tagged {
			mu.Lock()
			defer mu.Unlock()
			found[side] = append(found[side], stored{row, own.Ref(row), tree.Clone()})
		}
	})
	for _, studies := range found {
		slices.SortFunc(studies, func(a, b stored) int { return cmp.Compare(a.row, b.row) })
	}
	return found, err
}

// Read returns both colours' books, which may be empty.
func Read(ctx context.Context, in *library.Library) (books [2]*Book, err error) {
	found, err := find(ctx, in)
	for side, studies := range found {
		var trees []*record.Tree
		for _, study := range studies {
			trees = append(trees, study.tree)
		}
		books[side] = NewBook(board.Color(side), trees...)
	}
	return books, err
}

// opening keeps two callers from each making a study.
var opening sync.Mutex

// Open returns a colour's one study. If there is none it makes one with a name, and if there are several it joins them.
func Open(ctx context.Context, in *library.Library, side board.Color, name string) (*library.Study, error) {
	opening.Lock()
	defer opening.Unlock()
	found, err := find(ctx, in)
	if err != nil {
		return nil, err
	}
	if len(found[side]) == 0 {
		study := in.Analyse(board.Start(board.Standard))
		err := study.Amend(func(e record.Editor) error {
			e.Tree.Tags.Set("Event", name)
			e.Tree.Tags.Set(sideTag, sideNames[side])
			return nil
		})
		return study, cmp.Or(err, study.SaveError())
	}
	study, err := in.Open(found[side][0].ref, nil)
	for _, other := range found[side][1:] {
		if err == nil {
			_, err = Add(study, other.tree)
		}
		if err == nil {
			err = in.Remove(other.ref)
		}
	}
	return study, err
}
