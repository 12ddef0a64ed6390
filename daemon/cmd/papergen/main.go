// Command papergen typesets made-up papers. It needs pdflatex, BibTeX and the publishers' classes.
//
//	papergen -out DIR -count 60   generated papers, each with its truth, for training
//	papergen -golden DIR          remakes the PDFs of testdata/papers
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"pith/daemon/eval/texgen"
	"pith/daemon/eval/truth"
)

// golden are the generated papers of testdata/papers. Their seeds give bracketed, raised and author-year citations a turn.
var golden = map[string]texgen.Options{
	"article":  {Class: "article", Seed: 24, Sections: 4},
	"ieee":     {Class: "ieee", Seed: 2, Sections: 4},
	"acm":      {Class: "acm", Seed: 3, Sections: 4},
	"revtex":   {Class: "revtex", Seed: 4, Sections: 4},
	"lncs":     {Class: "lncs", Seed: 5, Sections: 4},
	"elsevier": {Class: "elsevier", Seed: 6, Sections: 4},
	"long":     {Class: "article", Seed: 20, Sections: 14},
}

func main() {
	out := flag.String("out", ".", "folder for the generated papers")
	count := flag.Int("count", 6, "how many papers to generate")
	seed := flag.Uint64("seed", 1000, "seed of the first paper")
	classes := flag.String("classes", strings.Join(texgen.Classes(), ","), "the document classes to take in turn")
	goldenDir := flag.String("golden", "", "remake the golden papers in this folder instead")
	flag.Parse()

	var err error
	if *goldenDir != "" {
		err = remakeGolden(*goldenDir)
	} else {
		err = generate(*out, series(strings.Split(*classes, ","), *seed, *count))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// series takes the classes in turn.
func series(classes []string, seed uint64, count int) map[string]texgen.Options {
	papers := map[string]texgen.Options{}
	for i := range count {
		class := classes[i%len(classes)]
		papers[fmt.Sprintf("%s-%d", class, seed)] = texgen.Options{Class: class, Seed: seed, Sections: 4 + i/len(classes)%4}
		seed++
	}
	return papers
}

func remakeGolden(dir string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	written, err := filepath.Glob(filepath.Join(dir, "*.tex"))
	if err != nil {
		return err
	}
	for _, path := range written {
		tex, err := os.ReadFile(filepath.Clean(path))
		if err != nil {
			return err
		}
		if err := typeset(strings.TrimSuffix(path, ".tex"), texgen.Source{TeX: string(tex), Inputs: dir}); err != nil {
			return err
		}
	}
	return generate(dir, golden)
}

func generate(dir string, papers map[string]texgen.Options) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	for name, options := range papers {
		source, err := texgen.Generate(options)
		if err != nil {
			return err
		}
		stem := filepath.Join(dir, name)
		if err := typeset(stem, source); err != nil {
			return err
		}
		if err := writeTruth(stem, source.Truth); err != nil {
			return err
		}
	}
	return nil
}

func typeset(stem string, source texgen.Source) error {
	pdf, err := source.Typeset(context.Background())
	if err != nil {
		return fmt.Errorf("%s: %w", stem, err)
	}
	return os.WriteFile(stem+".pdf", pdf, 0o600)
}

func writeTruth(stem string, known truth.Paper) error {
	text, err := json.MarshalIndent(known, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(stem+truth.Suffix, append(text, '\n'), 0o600)
}
