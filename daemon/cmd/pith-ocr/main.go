//go:build tesseract

// Command pith-ocr reads lines of print for pith, which starts it and talks to it over its standard
// streams. It is a program of its own so that pith starts fast, and runs without Tesseract.
package main

import (
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"io"
	"os"

	"github.com/otiai10/gosseract/v2"

	"pith/daemon/extract/ocr/engine"
)

func main() {
	if err := serve(gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)); !errors.Is(err, io.EOF) {
		fmt.Fprintln(os.Stderr, "pith-ocr:", err)
		os.Exit(1)
	}
}

func serve(in *gob.Decoder, out *gob.Encoder) error {
	languages, err := gosseract.GetAvailableLanguages()
	if err != nil {
		return err
	}
	if err := out.Encode(engine.Greeting{Tesseract: gosseract.Version(), Languages: languages}); err != nil {
		return err
	}
	clients := map[string]*gosseract.Client{}
	for {
		var request engine.Request
		if err := in.Decode(&request); err != nil {
			return err
		}
		if clients[request.Language] == nil {
			clients[request.Language] = newClient(request.Language)
		}
		words, err := read(clients[request.Language], request.Line)
		if err != nil {
			return err
		}
		if err := out.Encode(words); err != nil {
			return err
		}
	}
}

// newClient takes each picture as one line of dark print: pith has done the layout.
func newClient(language string) *gosseract.Client {
	client := gosseract.NewClient()
	client.Languages = []string{language}
	client.Variables = map[gosseract.SettableVariable]string{
		"tessedit_pageseg_mode": fmt.Sprint(int(gosseract.PSM_RAW_LINE)),
		"tessedit_do_invert":    "0",
	}
	return client
}

func read(client *gosseract.Client, line *image.Gray) ([]engine.Word, error) {
	pgm := append(fmt.Appendf(nil, "P5\n%d %d\n255\n", line.Rect.Dx(), line.Rect.Dy()), line.Pix...)
	if err := client.SetImageFromBytes(pgm); err != nil {
		return nil, err
	}
	boxes, err := client.GetBoundingBoxes(gosseract.RIL_WORD)
	words := make([]engine.Word, len(boxes))
	for i, box := range boxes {
		words[i] = engine.Word{Text: box.Word, Box: box.Box.Add(line.Rect.Min), Confidence: box.Confidence / 100}
	}
	return words, err
}
