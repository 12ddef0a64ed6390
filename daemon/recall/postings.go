package recall

import (
	"encoding/binary"
	"iter"
)

// postings lists, for each term, the documents that use it. Documents are numbered in the order they are added.
type postings map[term]*postingList

// postingList takes about two bytes for a document: its distance from the one before, and its tally.
type postingList struct {
	data []byte
	last int32
}

func (p postings) add(t term, document int, use tally) {
	list := p[t]
	if list == nil {
		list = &postingList{}
		p[t] = list
	}
	list.data = append(binary.AppendUvarint(list.data, uint64(document-int(list.last))), byte(use))
	list.last = int32(document)
}

func (p postings) of(t term) iter.Seq2[int, tally] {
	var data []byte
	if list := p[t]; list != nil {
		data = list.data
	}
	return func(yield func(int, tally) bool) {
		for at, document := 0, 0; at < len(data); at++ {
			distance, size := binary.Uvarint(data[at:])
			at, document = at+size, document+int(distance)
			if !yield(document, tally(data[at])) {
				return
			}
		}
	}
}
