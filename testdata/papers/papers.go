// Package papers embeds the made-up papers that ship inside the binary.
//
// Patterns such as ./... skip a folder named testdata, but an import of it works like any other.
package papers

import _ "embed"

// Sample is the PDF of "Gated Routing", the paper that a new user sees first.
//
//go:embed sample.pdf
var Sample []byte
