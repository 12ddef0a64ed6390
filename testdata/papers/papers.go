// Package papers embeds the made-up papers that ship inside the binary.
//
// Patterns such as ./... skip a folder named testdata, but an import of it works like any other.
package papers

import "embed"

// Welcome is the paper that a new user sees first: Sample without its arXiv id, which a real paper has.
//
//go:embed welcome.pdf
var Welcome []byte

// Sample is the PDF of "Gated Routing", stamped as arXiv would.
//
//go:embed sample.pdf
var Sample []byte

// Sequel is the PDF of "RelayNet", which builds on Sample.
//
//go:embed sequel.pdf
var Sequel []byte

// Golden holds every paper's PDF and its truth.
//
//go:embed *.pdf *.truth.json
var Golden embed.FS
