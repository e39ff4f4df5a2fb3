package online

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
)

// studyBytes bounds a study, which has at most 64 chapters.
const studyBytes = 32 << 20

// study stores all of a study's chapters, or none.
func (f *fetch) study(ctx context.Context) error {
	text, err := f.downloadStudy(ctx)
	if err != nil {
		return err
	}
	err = pgn.Read(bytes.NewReader(text), pgn.Encoding{}, func(chapter *pgn.Parsed) error {
		tags := chapter.Tree.Tags
		if f.feed == nil {
			f.report.studyName = f.studyName(tags)
			f.feed = f.client.Library.Feed(f.report.studyName)
		}
		if variant := pgn.UnplayedVariant(tags); variant != "" {
			f.report.Variants[variant]++
		} else {
			f.feed.Add(chapter, library.Origin{Link: chapterLink(tags), Revisable: true})
		}
		return ctx.Err()
	})
	if err != nil || f.feed == nil {
		return cmp.Or[error](ctx.Err(), f.conn.failure(Malformed, err))
	}
	if err := f.feed.Prepare(ctx); err != nil {
		return err
	}
	return f.feed.Commit()
}

func (f *fetch) downloadStudy(ctx context.Context) ([]byte, error) {
	answer, err := f.conn.get(ctx, resource{path: []string{"api", "study", f.report.Request.Study + ".pgn"}, accept: "application/x-chess-pgn"})
	if isMissing(err) || hasProblem(err, Forbidden) {
		return nil, f.conn.failure(UnknownStudy, nil)
	} else if err != nil {
		return nil, err
	}
	defer answer.close()
	answer.allowed = studyBytes
	text, err := io.ReadAll(answer)
	if err == nil && !bytes.HasPrefix(bytes.TrimLeft(text, "\uFEFF \r\n"), []byte("[")) {
		err = f.conn.failure(Malformed, nil) // such as a network's sign-in page
	}
	return text, err
}

func (f *fetch) studyName(tags record.Tags) string {
	event, _, _ := strings.Cut(tags.Get("Event"), ": ")
	return library.StudyFeed(Lichess.Title(), cmp.Or(tags.Get("StudyName"), event, "?"), f.report.Request.Study)
}

func chapterLink(tags record.Tags) string {
	link := cmp.Or(tags.Get("ChapterURL"), tags.Get("Site"))
	if !studyLink().MatchString(link) {
		return ""
	}
	return link
}
