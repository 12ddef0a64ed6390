package models

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	unknownID   = 100
	startID     = 101
	separatorID = 102

	maxWordLetters = 100
)

//go:embed weights/vocab.txt
var vocabularyText string

// vocabulary maps the pieces that start a word, and those that continue one, to their ids.
var vocabulary = sync.OnceValues(func() (starts, continuations map[string]int64) {
	starts, continuations = make(map[string]int64, 25000), make(map[string]int64, 6000)
	for id, piece := range strings.Fields(vocabularyText) {
		if rest, ok := strings.CutPrefix(piece, "##"); ok {
			continuations[rest] = int64(id)
		} else {
			starts[piece] = int64(id)
		}
	}
	return starts, continuations
})

// Token is a piece of BERT's uncased vocabulary and the bytes [Start, End) of the text it stands for.
type Token struct {
	ID         int64
	Start, End int
	Continues  bool // it is not the first piece of its word
}

// Tokenize splits text as BERT's uncased WordPiece does, except that a literal "[SEP]" is just text.
func Tokenize(text string) []Token {
	var w wordSplitter
	for start, r := range text {
		end := start + utf8.RuneLen(r)
		switch {
		case unicode.IsSpace(r):
			w.flush()
		case r < utf8.RuneSelf:
			w.add(r, start, end)
		case r != utf8.RuneError:
			for _, part := range norm.NFD.String(text[start:end]) {
				w.add(part, start, end)
			}
		}
	}
	w.flush()
	return w.tokens
}

// wordSplitter gathers a word in normal form, remembering where each of its bytes came from.
type wordSplitter struct {
	word    []byte
	origins [][2]int
	tokens  []Token
}

func (w *wordSplitter) add(r rune, start, end int) {
	if r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Mn) {
		return
	}
	alone := standsAlone(r)
	if alone {
		w.flush()
	}
	w.word = utf8.AppendRune(w.word, unicode.ToLower(r))
	for len(w.origins) < len(w.word) {
		w.origins = append(w.origins, [2]int{start, end})
	}
	if alone {
		w.flush()
	}
}

func standsAlone(r rune) bool {
	if r < utf8.RuneSelf {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	return unicode.IsPunct(r) || unicode.Is(unicode.Ideographic, r)
}

// flush cuts the word into its longest known pieces. A word that cannot be cut is one unknown token.
func (w *wordSplitter) flush() {
	pieces, continuations := vocabulary()
	first, tooLong := len(w.tokens), utf8.RuneCount(w.word) > maxWordLetters
	for start := 0; start < len(w.word); pieces = continuations {
		id, length := int64(0), 0
		if !tooLong {
			id, length = longestPiece(w.word[start:], pieces)
		}
		if length == 0 {
			w.tokens = append(w.tokens[:first], Token{ID: unknownID, Start: w.origins[0][0], End: w.origins[len(w.word)-1][1]})
			break
		}
		w.tokens = append(w.tokens, Token{id, w.origins[start][0], w.origins[start+length-1][1], start > 0})
		start += length
	}
	w.word, w.origins = w.word[:0], w.origins[:0]
}

func longestPiece(word []byte, pieces map[string]int64) (id int64, length int) {
	for length = len(word); length > 0; length-- {
		if id, ok := pieces[string(word[:length])]; ok {
			return id, length
		}
	}
	return 0, 0
}

func appendIDs(ids []int64, tokens []Token, limit int) []int64 {
	for _, token := range tokens[:min(len(tokens), limit)] {
		ids = append(ids, token.ID)
	}
	return ids
}
