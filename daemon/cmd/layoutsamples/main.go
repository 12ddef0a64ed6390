// Command layoutsamples prints the layout models' samples for each PDF named, as one line of JSON a
// file. models/train/train_layout.py runs it, so that training sees the very features that pith does.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"pith/daemon/extract"
	"pith/daemon/pdf"
)

func main() {
	for _, path := range os.Args[1:] {
		if err := printSamples(path); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
	pdf.StopWorkers()
}

func printSamples(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	samples, err := extract.LayoutSamples(context.Background(), data)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(samples)
}
