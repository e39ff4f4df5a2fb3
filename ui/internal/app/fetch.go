package app

import (
	"log"

	"rookery/core/online"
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
	}
	if len(reports) > 0 {
		s.accountsChanged()
	}
}
