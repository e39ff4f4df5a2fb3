package library

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"rookery/core/library/internal/block"
	"rookery/core/pgn"
	"rookery/core/store"
)

// feedSeparator tells a feed's import from a file's, whose name cannot have a slash.
const feedSeparator = " / "

// AccountFeed names the import that holds the games of a user of a site.
func AccountFeed(site, user string) string { return site + feedSeparator + user }

// StudyFeed names the import that holds a study's chapters. It has the ID, since many studies share a title.
func StudyFeed(site, title, id string) string {
	return fmt.Sprintf("%s%s%.80s (%s)", site, feedSeparator, title, id)
}

func isFeed(imp store.Import) bool { return strings.Contains(imp.Name, feedSeparator) }

func isAccountFeed(imp store.Import) bool { return isFeed(imp) && !strings.HasSuffix(imp.Name, ")") }

// Feed adds games from a site to one import, however often it is opened. It belongs to one goroutine.
type Feed struct {
	library *Library
	writer  blockWriter
	builder block.Builder
	queued  *batch
	// links holds the addresses of the queued games, and repeats counts those that came twice.
	links   map[string]bool
	repeats int
}

// Origin says which game of a site a game is.
type Origin struct {
	// Link is the game's address. Without one, only an identical game is a duplicate.
	Link string
	// Revisable is set for a study's chapter. A revision replaces the stored one, unless the player has worked on that.
	Revisable bool
	// Seen is set for a game that an earlier fetch has counted. It does not count as a duplicate.
	Seen bool
}

// Feed returns the feed with a name from AccountFeed or StudyFeed. Its import is made when a game is stored.
func (l *Library) Feed(name string) *Feed {
	f := &Feed{library: l, writer: blockWriter{file: l.file, name: name, links: &linkIndex{}}}
	f.clear()
	return f
}

func (f *Feed) clear() { f.queued, f.links, f.repeats = &batch{}, map[string]bool{}, 0 }

// Add queues a game for Commit. It gives the tree a Link tag if no tag has the game's address.
func (f *Feed) Add(game *pgn.Parsed, origin Origin) {
	if origin.Link != "" && !origin.Revisable {
		if f.links[origin.Link] {
			if !origin.Seen {
				f.repeats++
			}
			return
		}
		f.links[origin.Link] = true
	}
	if !slices.ContainsFunc(linkTags, func(name string) bool { return game.Tree.Tags.Get(name) == origin.Link }) && origin.Link != "" {
		game.Tree.Tags.Set("Link", origin.Link)
	}
	f.queued.file = f.writer.name
	f.queued.add(game, f.builder.Entry(game.Tree.Renumbered()))
	f.queued.origins = append(f.queued.origins, origin)
}

// Queued counts the games that wait for Commit.
func (f *Feed) Queued() int { return len(f.queued.entries) }

// Commit stores the queued games, all or none. They are on the disk when it returns.
func (f *Feed) Commit() error {
	defer f.clear()
	if f.Queued() == 0 {
		return nil
	}
	if err := f.Prepare(context.Background()); err != nil {
		return err
	}
	removed, err := f.removed()
	if err != nil {
		return err
	}
	f.writer.removed = map[block.Digest]bool{}
	for _, game := range removed {
		for _, link := range game.Links {
			address, _ := linkDigest([]byte(link))
			f.writer.removed[address] = true
		}
	}
	dropSharedLinks(f.queued.origins)
	f.writer.pending = []*batch{f.queued}
	if err := f.writer.commit(true); err != nil {
		return err
	}
	f.writer.report.Duplicates += f.repeats
	return nil
}

// dropSharedLinks keeps chapters that have only their study's address from replacing one another.
func dropSharedLinks(origins []Origin) {
	uses := map[string]int{}
	for _, origin := range origins {
		uses[origin.Link]++
	}
	for i := range origins {
		if uses[origins[i].Link] > 1 {
			origins[i].Link = ""
		}
	}
}

func (f *Feed) removed() ([]removedGame, error) {
	return read(f.library, func(tx store.LibraryTx) ([]removedGame, error) { return f.library.removedFrom(tx, f.writer.name) })
}

// Prepare reads the addresses of the stored games, which Commit does otherwise. It
// takes a block at a time, so that a large library stays usable meanwhile.
func (f *Feed) Prepare(ctx context.Context) error {
	blocks, err := read(f.library, f.writer.links.unread)
	for _, blk := range blocks {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := f.library.file.Read(func(tx store.LibraryTx) error { return f.writer.links.addBlock(tx, blk.ID) }); err != nil {
			return err
		}
	}
	return err
}

// Report covers all that has been committed.
func (f *Feed) Report() Report { return f.writer.report }

// Stored counts the whole games that the feed's import has now, and those that the
// player has removed from it one by one. So it falls only if games are lost.
func (f *Feed) Stored() (int, error) { return read(f.library, f.count) }

func (f *Feed) count(tx store.LibraryTx) (int, error) {
	imp, found, err := feedImport(tx, f.writer.name)
	if !found {
		return 0, err
	}
	removed, badRemoved := f.library.removedFrom(tx, f.writer.name)
	gameSets, badSets := gamesByImport(tx)
	games := len(removed)
	for id, members := range gameSets[imp.ID] {
		headers, err := block.Load(tx, id, block.HeadersPart, block.ReadHeaders)
		if err != nil {
			return 0, err
		}
		for slot := 0; headers != nil && slot < len(headers.Games); slot++ {
			if members.Has(slot) && headers.Games[slot].Flags&(block.Removed|block.Partial) == 0 {
				games++
			}
		}
	}
	return games, cmp.Or(badRemoved, badSets)
}

func feedImport(tx store.LibraryTx, name string) (imp store.Import, found bool, err error) {
	imports, err := tx.Imports()
	at := slices.IndexFunc(imports, func(imp store.Import) bool { return sameImport(imp, store.Import{Name: name}) })
	if at < 0 || err != nil {
		return imp, false, err
	}
	return imports[at], true, nil
}
