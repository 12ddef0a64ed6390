// Command describe gives the training scripts papers and features exactly as pith sees them.
//
//	describe blocks PDF...            each paper's structure
//	describe facts PDF...             each paper's facts, with the inputs of their confidence
//	describe skim FOLDER  PAPER...    the inputs of the shallow models, for papers in JSON
//	describe read FOLDER  PAPER...    those and the inputs of the last layer
//
// FOLDER holds the weights folder to use. It prints one line of JSON for each paper.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"

	"pith/daemon/extract"
	"pith/daemon/extract/facts"
	"pith/daemon/paper"
	"pith/models"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) < 2 {
		return errors.New("describe takes blocks or facts and PDFs, or skim or read, a folder and papers")
	}
	if args[0] == "blocks" {
		return each(args[1:], func(pdf []byte) (any, error) { return extract.Structure(ctx, pdf) })
	}
	if args[0] == "facts" {
		return each(args[1:], func(pdf []byte) (any, error) { return candidates(ctx, pdf) })
	}
	shallow, err := models.LoadShallow(os.DirFS(args[1]))
	if err != nil {
		return err
	}
	return each(args[2:], func(data []byte) (any, error) {
		var p paper.Paper
		if err := json.Unmarshal(data, &p); err != nil {
			return nil, err
		}
		if args[0] == "skim" {
			return facts.Describe(facts.Skim(&p, shallow)), nil
		}
		sentences, err := facts.Read(ctx, &p, shallow)
		return facts.Describe(sentences), err
	})
}

func candidates(ctx context.Context, pdf []byte) ([]facts.Candidate, error) {
	p, err := extract.Structure(ctx, pdf)
	if err != nil {
		return nil, err
	}
	sentences, err := facts.Read(ctx, p, models.Shipped())
	return facts.Candidates(p, sentences), err
}

func each(paths []string, describe func([]byte) (any, error)) error {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		description, err := describe(data)
		if err != nil {
			return err
		}
		if err := json.NewEncoder(os.Stdout).Encode(description); err != nil {
			return err
		}
	}
	return nil
}
