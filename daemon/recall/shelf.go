package recall

import (
	"context"
	"slices"
	"sync"

	"pith/daemon/library"
	"pith/daemon/recall/claim"
)

const shelfSize = 40

// shelf keeps the papers that claims were last checked against, since a paragraph is checked at every pause.
type shelf struct {
	mutex sync.Mutex
	// books has the latest last.
	books []shelved
}

type shelved struct {
	paper, revision int64
	source          *claim.Source
}

func (s *shelf) get(ctx context.Context, lib *library.Library, id int64) (*claim.Source, error) {
	entry, err := lib.Entry(ctx, id)
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at := slices.IndexFunc(s.books, func(b shelved) bool { return b.paper == id && b.revision == entry.Revision })
	if at >= 0 {
		return s.books[at].source, nil
	}
	p, err := lib.Paper(ctx, entry)
	if err != nil {
		return nil, err
	}
	book := shelved{id, entry.Revision, claim.NewSource(p)}
	s.books = append(slices.Clone(s.books[max(0, len(s.books)-shelfSize+1):]), book)
	return book.source, nil
}

func (s *shelf) clear() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.books = nil
}
