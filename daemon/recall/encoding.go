package recall

import (
	"encoding/binary"
	"iter"
	"math"

	"pith/models"
)

// stream is terms in reading order, four bytes each. A mark ends each passage.
type stream []byte

// The marks of a stream. Those that end a passage are any sum of the first three.
const (
	citesOthers term = 1 << iota
	holdsFact
	tableRow
	// citedHere stands for the citation in what one paper says of another.
	citedHere
)

func (s stream) with(terms ...term) stream {
	for _, t := range terms {
		s = binary.LittleEndian.AppendUint32(s, uint32(t))
	}
	return s
}

func (s stream) len() int { return len(s) / 4 }

func (s stream) at(i int) term { return term(binary.LittleEndian.Uint32(s[4*i:])) }

// tally is how often a paper uses a term, as far as a byte can count.
type tally uint8

// counts is the tally of each term of a paper, five bytes each.
type counts []byte

func (c counts) with(t term, use tally) counts {
	return append(binary.LittleEndian.AppendUint32(c, uint32(t)), byte(use))
}

func (c counts) all() iter.Seq2[term, tally] {
	return func(yield func(term, tally) bool) {
		for ; len(c) >= 5; c = c[5:] {
			if !yield(term(binary.LittleEndian.Uint32(c)), tally(c[4])) {
				return
			}
		}
	}
}

// vector is a unit vector with a signed byte for each component.
type vector [models.EmbeddingSize]byte

// vectorScale spends the bytes on components up to one half, which a unit vector of this size hardly passes.
const vectorScale = 254

func quantise(direction []float32) (v vector) {
	var squares float64
	for _, x := range direction {
		squares += float64(x * x)
	}
	for i, x := range direction {
		v[i] = byte(int8(max(-127, min(127, math.Round(float64(x)*vectorScale/math.Sqrt(squares+1e-12))))))
	}
	return v
}

func (v *vector) cosine(other *vector) float64 {
	var even, odd int32
	for i := 0; i < len(v); i += 2 {
		even += int32(int8(v[i])) * int32(int8(other[i]))
		odd += int32(int8(v[i+1])) * int32(int8(other[i+1]))
	}
	return float64(even+odd) / (vectorScale * vectorScale)
}

// embeddings holds the vectors of some of a paper's passages.
type embeddings []byte

// embedding is a passage's vector. The hash of its text lets a later digest keep it.
type embedding struct {
	passage int
	text    uint64
	*vector
}

const embeddingBytes = 4 + 8 + models.EmbeddingSize

func (e embeddings) with(one embedding) embeddings {
	return append(binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint32(e, uint32(one.passage)), one.text), one.vector[:]...)
}

func (e embeddings) all() iter.Seq[embedding] {
	return func(yield func(embedding) bool) {
		for ; len(e) >= embeddingBytes; e = e[embeddingBytes:] {
			if !yield(embedding{int(binary.LittleEndian.Uint32(e)), binary.LittleEndian.Uint64(e[4:]), (*vector)(e[12:])}) {
				return
			}
		}
	}
}
