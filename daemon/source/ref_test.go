package source

import (
	"errors"
	"strings"
	"testing"

	"pith/daemon/fault"
)

var pastedForms = map[string][]string{
	"arxiv:2401.01230": {
		"2401.01230", " 2401.01230\r\n", "\ufeff2401.01230", "2401.01230\u200b", "２４０１．０１２３０", "arXiv:2401.01230", "ARXIV: 2401.01230.",
		"arXiv\u00a02401.01230", "arXiv：2401.01230", "arXiv preprint arXiv:2401.01230 (2024)", "arXiv:2401.01230, 2024.", "[2401.01230]", `"2401.01230",`,
		"arXiv:2401.01230 [cs.CL]", "CoRR abs/2401.01230", "arxiv.org/abs/2401.01230", "http://www.arxiv.org/abs/2401.01230?context=cs#top",
		"https://arxiv.org/pdf/2401.01230.pdf", "<https://export.arxiv.org/abs/2401.01230>", "[the paper](https://arxiv.org/abs/2401.01230)",
		"HTTPS://ARXIV.ORG/ABS/2401.01230", "https://arxiv.org/abs/arXiv:2401.01230", "https://www.alphaxiv.org/overview/2401.01230",
		"https://huggingface.co/papers/2401.01230", "https://ar5iv.labs.arxiv.org/html/2401.01230", "https://scirate.com/arxiv/2401.01230",
		"10.48550/arXiv.2401.01230", "https://doi.org/10.48550/ARXIV.2401.01230",
	},
	"arxiv:2401.01230v12": {
		"2401.01230v12", "2401.01230V12", "arXiv:2401.01230v12 [cs.CL] 6 Dec 2024", "https://arxiv.org/html/2401.01230v12/", "arxiv.org/pdf/2401.01230v12.pdf?download=1",
	},
	"arxiv:0704.0001":                     {"0704.0001"},
	"arxiv:math/0611800":                  {"math/0611800", "math.CA/0611800", "https://arxiv.org/abs/math.CA/0611800"},
	"arxiv:hep-th/9901001v2":              {"hep-th/9901001v2", "arXiv:hep–th/9901001v2", "https://arxiv.org/pdf/hep-th/9901001v2"},
	"arxiv:cond-mat/0301001":              {"cond-mat.str-el/0301001"},
	"doi:10.1234/ab-c(24)5.6":             {"10.1234/AB-C(24)5.6", "DOI: 10.1234/ab‑c(24)5.6.", "(doi:10.1234/ab-c(24)5.6)", "dx.doi.org/10.1234/ab-c(24)5.6", "https://doi.org/10.1234%2Fab-c%2824%295.6"},
	"https://papers.example/forum?id=Xy":  {"https://Papers.example/forum?id=Xy#reviews", "papers.example/forum?id=Xy"},
	"https://notarxiv.org/abs/2401.01230": {"https://notarxiv.org/abs/2401.01230"},
}

func TestParseReadsPastedForms(t *testing.T) {
	for want, forms := range pastedForms {
		for _, form := range forms {
			if ref, err := Parse(form); err != nil || ref.String() != want {
				t.Errorf("Parse(%q) = %v, %v; want %s", form, ref, err, want)
			}
		}
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"2401.0123":                           "5 digits",
		"1301.01234":                          "4 digits",
		"704.0001":                            "looks like",
		"2413.01234":                          "looks like",
		"2401.01234v0":                        "count from v1",
		"2401.01234 2401.05555":               "not an arXiv id",
		"https://arxiv.org/list/cs.LG/recent": "not the page of one paper",
		"/home/mina/paper.pdf":                "not an arXiv id",
		"file:///home/mina/paper.pdf":         "not an arXiv id",
		"":                                    "not an arXiv id",
	} {
		if _, err := Parse(text); !errors.Is(err, fault.BadSource) || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v; want a message with %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, forms := range pastedForms {
		f.Add(forms[len(forms)-1])
	}
	f.Fuzz(func(t *testing.T, text string) {
		ref, err := Parse(text)
		switch {
		case err != nil:
		case ref.ArxivID != "":
			if again, err := Parse(ref.String()); err != nil || again != ref {
				t.Errorf("%q gave %v, which reads back as %v, %v", text, ref, again, err)
			}
		case !strings.HasPrefix(ref.DOI, "10.") && !strings.HasPrefix(ref.URL, "http"):
			t.Errorf("%q gave %+v", text, ref)
		}
	})
}
