// Command pages serves the layout network's training, so that it sees what pith does.
//
//	pages label PDF...   prints, for each PDF, its blocks and each page's picture and areas
//	pages find           reads pictures, and prints the regions that pith finds in each
//
// Both speak JSON, one value a line.
package main

import (
	"context"
	"encoding/json"
	"image"
	"log"
	"os"

	"pith/daemon/extract"
	"pith/daemon/extract/vision"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

func main() {
	defer pdf.StopWorkers()
	if len(os.Args) > 1 && os.Args[1] == "label" {
		for _, path := range os.Args[2:] {
			check(label(context.Background(), path))
		}
		return
	}
	for in := json.NewDecoder(os.Stdin); in.More(); {
		var page image.Gray
		check(in.Decode(&page))
		regions, err := vision.Regions(context.Background(), []*image.Gray{&page})
		check(err)
		check(json.NewEncoder(os.Stdout).Encode(regions[0]))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func label(ctx context.Context, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	p, err := extract.Structure(ctx, data)
	if err != nil {
		return err
	}
	whole := make([]pdf.Region, len(p.Pages))
	for i := range whole {
		whole[i] = pdf.Region{Place: paper.Place{Page: i + 1}, MaxPixels: vision.SheetPixels}
	}
	pictures, err := pdf.RenderGrey(ctx, data, whole)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(map[string]any{
		"blocks": p.Blocks, "sizes": p.Pages, "pictures": pictures, "areas": vision.Areas(p),
	})
}
