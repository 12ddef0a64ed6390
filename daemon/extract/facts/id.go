package facts

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"pith/daemon/paper"
)

const idLength = 6

// assignIDs makes each id from the content of its fact, so that it is the same in every extraction.
func assignIDs(facts []paper.Fact) {
	taken := map[string]bool{}
	for i := range facts {
		fact := &facts[i]
		hash := sha256.Sum256([]byte(strings.Join([]string{string(fact.Type), paper.Squash(fact.Name), fact.Value, paper.Squash(fact.Quote)}, "|")))
		for fact.ID = ""; fact.ID == ""; hash = sha256.Sum256(hash[:]) {
			if id := strings.ToLower(base32.StdEncoding.EncodeToString(hash[:])[:idLength]); !taken[id] {
				fact.ID, taken[id] = id, true
			}
		}
	}
}
