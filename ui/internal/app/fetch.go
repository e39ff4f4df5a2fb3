package app

import (
	"context"
	"log"

	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/rating"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/importqueue"
)

// Fetch queues games from a site, as Import does files.
func (s *Session) Fetch(requests ...online.Request) { s.Import(s.Imports.Fetches(requests...)...) }

// FetchAll queues the new games of every known account.
func (s *Session) FetchAll() {
	var requests []online.Request
	for _, account := range s.Accounts() {
		requests = append(requests, account.Request())
	}
	s.Fetch(requests...)
}

// Accounts lists the online accounts. They may differ after AccountsChanged or StorageChanged.
func (s *Session) Accounts() []online.Account {
	if s.accounts == nil {
		s.accounts = new(s.Online.Accounts().List())
	}
	return *s.accounts
}

// ForgetAccount takes an account off the list, and keeps its games.
func (s *Session) ForgetAccount(account *online.Account) error {
	defer s.accountsChanged()
	return s.Online.Accounts().Forget(account)
}

func (s *Session) accountsChanged() {
	s.accounts = nil
	s.AccountsChanged.Publish()
}

func (s *Session) fetchesEnded(outcome *importqueue.Outcome) {
	reports := outcome.Fetches()
	for _, report := range reports {
		if err := s.Settings.Update(report.UpdateOwnNames); err != nil {
			log.Print(err) // The name is in force, and the next fetch adds it again.
		}
		if report.Account != nil && report.Account.Own && report.Imported > 0 {
			s.adoptRating(report.Source)
		}
	}
	if len(reports) > 0 {
		s.accountsChanged()
	}
}

// adoptRating sets the computer to the rating in the player's latest online game, unless they have chosen its strength or have a rating here.
func (s *Session) adoptRating(account store.ImportID) {
	games, me := s.Library, s.Me()
	s.Tasks.Go(func(ctx context.Context) func() {
		var elo library.Elo
		if found, err := games.List(ctx, library.Query{Source: account, Player: me}); err == nil && found.Len() > 0 {
			latest := found.Game(0)
			if sides := me.Sides(&latest); len(sides) == 1 {
				elo = latest.Elo[sides[0]]
			}
		}
		return func() {
			if elo == 0 || s.OwnRating().Rated() || s.Settings.Current().Opponent.Strength != settings.Defaults().Opponent.Strength {
				return
			}
			strength := rating.Guess(record.Rating(elo)).Match().Stored()
			if err := s.Settings.Update(func(chosen *settings.Settings) { chosen.Opponent.Strength = strength }); err != nil {
				log.Print(err) // It holds for this run.
			}
		}
	})
}
