package cite

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pith/daemon/paper"
)

func referenceBlocks(texts ...string) []paper.Block {
	var blocks []paper.Block
	for i, text := range texts {
		blocks = append(blocks, paper.Block{ID: fmt.Sprint("r", i), Type: paper.ReferenceBlock, Rich: paper.Rich{Text: text}})
	}
	return blocks
}

func parsed(texts ...string) []paper.Reference {
	p := paper.Paper{Blocks: referenceBlocks(texts...)}
	Resolve(&p)
	return p.References
}

// entries pairs a printed entry with "authors | year | title | venue".
var entries = [][2]string{
	{"Mina K. Aho, Luis van Brandt, and Yu Li. 2020. Gates that learn. In Proceedings of the 3rd Workshop on Gates, pages 1–9.",
		"Mina K. Aho; Luis van Brandt; Yu Li | 2020 | Gates that learn | Proceedings of the 3rd Workshop on Gates"},
	{"Mina Aho and Luis Brandt. Do gates learn? Advances in imagined processing systems, 30, 2017.",
		"Mina Aho; Luis Brandt | 2017 | Do gates learn? | Advances in imagined processing systems"},
	{"M. Aho, J.-L. Brandt, et al., “Gates, doors and locks,” IEEE Trans. Imag. Syst., vol. 2, no. 1, pp. 1998–2004, Sep. 2011.",
		"M. Aho; J.-L. Brandt | 2011 | Gates, doors and locks | IEEE Trans. Imag. Syst."},
	{"Aho, M., de la Cruz, L. P., & Li, Y. (2019b). Growth of E. coli vs. yeast. Journal of Cells, 12(3), 45–67.",
		"M. Aho; L. P. de la Cruz; Y. Li | 2019 | Growth of E. coli vs. yeast | Journal of Cells"},
	{"van Aho MK, Brandt L Jr, Li Y-H, et al. A trial in 2004 adults. N Imag J Med. 2013;16(1):1987–99.",
		"M. K. van Aho; L. Brandt; Y.-H. Li | 2013 | A trial in 2004 adults | N Imag J Med"},
	{"Aho M (1988) Seeds of the north. Part II. Cold soils. Bot J 10:13–19",
		"M. Aho | 1988 | Seeds of the north. Part II. Cold soils | Bot J"},
	{"Aho M, Brandt L: Why do gates rust? A study of old hinges. Corros Lett 2004, 16:130-135.",
		"M. Aho; L. Brandt | 2004 | Why do gates rust? A study of old hinges | Corros Lett"},
	{"Aho, M. & Brandt, L. Brittle glasses. Imag. Mater. 9, 2010–2017 (2009).",
		"M. Aho; L. Brandt | 2009 | Brittle glasses | Imag. Mater."},
	{"Aho, M.K.; Brandt, L. Cooling Rates of Steel Gates. Acta Imag. 1956, 4, 1972–1975. [CrossRef]",
		"M.K. Aho; L. Brandt | 1956 | Cooling Rates of Steel Gates | Acta Imag"},
	{"Aho, M., Brandt, L.: Sparse gates. In: Li, Y. (ed.) Imagined Vision, pp. 3–9. Northmere Press (2016)",
		"M. Aho; L. Brandt | 2016 | Sparse gates | Imagined Vision"},
	{"M.K. Aho, L. Brandt, Gates, doors and locks: a review, J. Hypoth. Res. 72 (2000) 1–20.",
		"M.K. Aho; L. Brandt | 2000 | Gates, doors and locks: a review | J. Hypoth. Res."},
	{"M. Aho and L. Brandt, Imag. Rev. B 12, 2045 (1999).", "M. Aho; L. Brandt | 1999 |  | Imag. Rev. B"},
	{"a) M. Aho, L. Brandt, J. Imag. Chem. 2017, 121, 10 – 19; b) Y. Li, Gates 2001, 4, 5.", "M. Aho; L. Brandt | 2017 |  | J. Imag. Chem."},
	{"Aho, M., & Brandt, L. 2003, ApJ, 590, 1999", "M. Aho; L. Brandt | 2003 |  | ApJ"},
	{"Aho M. K., Brandt L., 2012, MNRAS, 420, 12", "M. K. Aho; L. Brandt | 2012 |  | MNRAS"},
	{"Aho, Mina, Luis Brandt, and Yu Li. 2005. Gates in cities. Urban Fiction 23:2–7.",
		"Mina Aho; Luis Brandt; Yu Li | 2005 | Gates in cities | Urban Fiction"},
	{"[Aho et al.2016] Ben Aho, Di Li, Erik F. Okafor Mensah, Sunai, and Hong Yu. 2016. Gates. In NIPS.",
		"Ben Aho; Di Li; Erik F. Okafor Mensah; Sunai; Hong Yu | 2016 | Gates | NIPS"},
	{"Aho M, Sunai, Li Y; Gate Study Group. Gate statistics, 2018. Gate Med. 2019;3:1.",
		"M. Aho; Sunai; Y. Li | 2019 | Gate statistics, 2018 | Gate Med"},
	{"Aho, M.; Li, Y.; Rao, J. Light Gates, 4th ed.; Northmere Press: Eastwick, UK, 2006; p. 421.",
		"M. Aho; Y. Li; J. Rao | 2006 | Light Gates | Northmere Press"},
	{"Aho, M., Li, Y., 2010. Do gates rust?, in: Proc. Workshop on Gates, pp. 3–9.", "M. Aho; Y. Li | 2010 | Do gates rust? | Proc. Workshop on Gates"},
	{"Berg, S. van der. (2024). Old gates (Northmere Press, Eastwick, 2024).", "S. van der Berg | 2024 | Old gates | Northmere Press"},
	{"World Gate Council (2013) Gates of the world. Available at: http://example.org/2021/gates",
		"World Gate Council | 2013 | Gates of the world | "},
}

func TestEntriesInEveryStyle(t *testing.T) {
	for _, entry := range entries {
		r := parsed(entry[0])[0]
		if got := fmt.Sprintf("%s | %d | %s | %s", strings.Join(r.Authors, "; "), r.Year, r.Title, r.Venue); got != entry[1] {
			t.Errorf("%s\n got %s\nwant %s", entry[0], got, entry[1])
		}
	}
}

func TestIdentifiers(t *testing.T) {
	for ending, want := range map[string]string{
		"arXiv preprint arXiv:2401.01234v2.":          "2401.01234",
		"CoRR, abs/1409. 0001, 2014.":                 "1409.0001",
		"https://arxiv.org/pdf/2401.01234.pdf":        "2401.01234",
		"arXiv:cond-mat/0101001 (2001).":              "cond-mat/0101001",
		"Gates 3, 1 (2020). doi: 10.5555/g.2020. 17.": "10.5555/g.2020.17",
		"Gates 3, 2401.01234.":                        "",
	} {
		if r := parsed("M. Aho. Sparse gates. " + ending)[0]; r.ArxivID+r.DOI != want || r.Title != "Sparse gates" {
			t.Errorf("%s gives %+v, want %s", ending, r, want)
		}
	}
}

func TestKeysAreUniqueAndPlain(t *testing.T) {
	var keys []string
	for _, r := range parsed("Łoś, M. (2020). One.", "Łoś, M. (2020). Two.", "Li, Y. (2019a). Three.", "———. (2019b). Four.", "van Aho, M. Five.", "[7]", "[8]", "Competing interests: none.") {
		keys = append(keys, r.Key)
	}
	if want := []string{"Los2020", "Los2020b", "Li2019a", "Li2019b", "VanAho", "Ref", "Refb"}; !slices.Equal(keys, want) {
		t.Errorf("got %v, want %v", keys, want)
	}
}
