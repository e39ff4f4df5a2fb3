package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/text"
)

// OpenRepertoire finds a colour's study in the background, and makes it if need be.
func (s *Session) OpenRepertoire(side board.Color, done func(library.GameRef, error)) {
	s.Games.Change(func(ctx context.Context) func() {
		study, err := repertoire.Open(ctx, s.Library, side, text.Repertoire(side))
		if err != nil {
			return func() { done(library.GameRef{}, err) }
		}
		return func() { done(study.Ref(), nil) }
	})
}

// AddToRepertoire queues some lines for a colour's repertoire. The tree must not be changed afterwards.
func (s *Session) AddToRepertoire(side board.Color, lines *record.Tree) {
	s.extendRepertoire(side, text.Repertoire(side), func(context.Context) ([]*record.Tree, []pgn.Problem, error) {
		return []*record.Tree{lines}, nil, nil
	})
}

// ImportRepertoire is AddToRepertoire for a PGN file. If that is not Unicode, the player is asked how to read it.
func (s *Session) ImportRepertoire(side board.Color, path string) {
	name := filepath.Base(path)
	read := func(encoding pgn.Encoding, _ bool) {
		s.extendRepertoire(side, name, func(ctx context.Context) ([]*record.Tree, []pgn.Problem, error) {
			return repertoire.ReadFile(ctx, path, encoding)
		})
	}
	s.Tasks.Go(func(ctx context.Context) func() {
		if sample := importqueue.SampleOf(ctx, path); !sample.Empty() {
			return func() {
				s.EncodingAsked.Publish(importqueue.EncodingQuestion{Name: name, Sample: sample, Answer: read, Cancel: func() {}})
			}
		}
		return func() { read(pgn.Encoding{}, false) }
	})
}

// FetchRepertoire is AddToRepertoire for a Lichess study, whose chapters also join the library.
func (s *Session) FetchRepertoire(side board.Color, study online.Request) {
	s.extendRepertoire(side, study.String(), func(ctx context.Context) ([]*record.Tree, []pgn.Problem, error) {
		report, err := s.Online.Fetch(ctx, study, func(online.Progress) {})
		if err != nil {
			return nil, nil, &fetchError{err}
		}
		if report.Source == 0 {
			return nil, nil, nil
		}
		chapters, err := repertoire.ReadImport(ctx, s.Library, report.Source)
		return chapters, nil, err
	})
}

// fetchError is worded as a site's failure, and not as a file's.
type fetchError struct{ error }

func (s *Session) extendRepertoire(side board.Color, name string, read func(context.Context) ([]*record.Tree, []pgn.Problem, error)) {
	const listed = 2
	s.Jobs.add(job{text.Format("repertoire.adding", text.Args{"Name": text.OneLine(name)}), func(ctx context.Context, _ func(JobStatus)) JobResult {
		games, problems, err := read(ctx)
		if fetching, failed := errors.AsType[*fetchError](err); failed {
			return JobResult{Words: text.FetchFailure(fetching.error), Failed: ctx.Err() == nil}
		} else if err != nil {
			return JobResult{Words: text.ImportFailure(name, err), Failed: ctx.Err() == nil}
		}
		study, err := repertoire.Open(ctx, s.Library, side, text.Repertoire(side))
		var added repertoire.Added
		if err = cmp.Or(err, ctx.Err()); err == nil {
			added, err = repertoire.Add(study, games...)
		}
		if err != nil {
			return JobResult{Words: text.ImportFailure(name, err), Failed: ctx.Err() == nil}
		}
		lines := []string{text.AddedToRepertoire(side, added)}
		for _, problem := range problems[:min(len(problems), listed)] {
			lines = append(lines, text.AtLine(name, problem.Line, problem))
		}
		result := JobResult{Words: strings.Join(lines, "\n"), Failed: len(problems)+added.Unreached > 0}
		if added.Moves > 0 {
			result.Undo = func() { s.undoAddition(side, study) }
		}
		return result
	}})
}

// undoAddition takes back a study's last edit, unless the repertoire has been changed since.
func (s *Session) undoAddition(side board.Color, study *library.Study) {
	s.Flush()
	s.Jobs.add(job{text.Repertoire(side), func(context.Context, func(JobStatus)) JobResult {
		stored, err := s.Library.Open(study.Ref(), nil)
		if err == nil && !study.Matches(stored) {
			return JobResult{Words: text.Get("repertoire.changed-since"), Failed: true}
		}
		if err == nil {
			study.Undo()
			err = study.SaveError()
		}
		if err != nil {
			return JobResult{Words: text.Explain(err), Failed: true}
		}
		return JobResult{Words: text.Get("repertoire.undone")}
	}})
}
