// Package service holds the operations that users have, each written once for the command line and the daemon.
package service

import (
	"context"
	"os"
	"runtime"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"pith/daemon/config"
	"pith/daemon/library"
	"pith/daemon/recall"
	"pith/daemon/recall/answer"
	"pith/daemon/source"
	vaultsync "pith/vault-sync"
)

// Service is a library with its sources and its vault. It is safe for concurrent use, also by several processes.
type Service struct {
	settings *config.Settings
	library  *library.Library
	sources  *source.Client
	// readers bounds the PDFs being read at once, and with them the memory in use.
	readers *semaphore.Weighted
	// vault is found at first use, so that a command that writes no note makes no vault.
	vault      *vaultsync.Vault
	vaultMutex sync.Mutex

	bibliography bibliography

	index    *recall.Index
	answers  *lru.Cache[string, []answer.Evidence]
	wordings *lru.Cache[string, wording]
	// dismissals counts those made in this process.
	dismissals atomic.Int64
	// isDaemon says that someone may be typing or clicking while jobs run.
	isDaemon atomic.Bool
}

// Open opens the library of a home.
func Open(ctx context.Context, settings *config.Settings) (*Service, error) {
	if err := os.MkdirAll(settings.Locks(), 0o700); err != nil {
		return nil, err
	}
	lib, err := library.Open(ctx, settings.Home)
	if err != nil {
		return nil, err
	}
	return &Service{
		settings: settings,
		library:  lib,
		index:    recall.NewIndex(lib),
		answers:  newCache[[]answer.Evidence](),
		wordings: newCache[wording](),
		sources:  source.NewClient(settings),
		readers:  semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
	}, nil
}

// Close closes the library.
func (s *Service) Close() error { return s.library.Close() }
