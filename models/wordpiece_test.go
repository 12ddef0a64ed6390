package models

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

// The expected pieces are those of Hugging Face's tokenizers 0.23.2.
func TestTokenizeAgreesWithTheReference(t *testing.T) {
	data, err := os.ReadFile("testdata/wordpiece.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Text   string
		IDs    []int64
		Pieces []string
	}
	if err := json.Unmarshal(data, &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		var ids []int64
		var pieces []string
		for _, token := range Tokenize(c.Text) {
			ids, pieces = append(ids, token.ID), append(pieces, c.Text[token.Start:token.End])
		}
		if !slices.Equal(ids, c.IDs) || !slices.Equal(pieces, c.Pieces) {
			t.Errorf("%q:\n got %v %q\nwant %v %q", c.Text, ids, pieces, c.IDs, c.Pieces)
		}
	}
}

func FuzzTokenize(f *testing.F) {
	f.Add("naïve 한국어 10⁻⁴ \xff [SEP]")
	f.Fuzz(func(t *testing.T, text string) {
		previous := 0
		for _, token := range Tokenize(text) {
			if token.Start < previous || token.End <= token.Start || token.End > len(text) || token.ID == separatorID {
				t.Fatalf("bad token %+v in %q", token, text)
			}
			previous = token.Start
		}
	})
}
