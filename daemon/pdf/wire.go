package pdf

import (
	"bufio"
	"encoding/gob"
	"io"
	"unsafe"

	"pith/daemon/paper"
)

// request asks a worker to read a PDF or, given regions, to render them. The PDF's bytes follow it.
type request struct {
	Size    int
	Regions []Region
	Grey    bool
	Traced  []int // the only pages to read
}

// picture is a PNG or, if grey was asked for, rows of samples.
type picture struct {
	Data  []byte
	Width int
}

// reply is one step of an answer: a page, a picture, or the end.
type reply struct {
	Page                  *Page // without its arrays, which follow as they lie in memory
	Glyphs, Paths, Images int
	Picture               *picture
	End                   *Document // without its pages
	Refusal               string    // ends the answer too
}

// wire is one end of the pipes to a worker. Both ends are the same binary, so big arrays travel as
// raw memory, many times faster than gob would code them.
type wire struct {
	in      *bufio.Reader
	out     *bufio.Writer
	decoder *gob.Decoder
	encoder *gob.Encoder
}

func newWire(in io.Reader, out io.Writer) *wire {
	w := &wire{in: bufio.NewReader(in), out: bufio.NewWriter(out)}
	w.decoder, w.encoder = gob.NewDecoder(w.in), gob.NewEncoder(w.out)
	return w
}

func (w *wire) send(message any, arrays ...[]byte) error {
	if err := w.encoder.Encode(message); err != nil {
		return err
	}
	for _, array := range arrays {
		if _, err := w.out.Write(array); err != nil {
			return err
		}
	}
	return w.out.Flush()
}

func (w *wire) fill(arrays ...[]byte) error {
	for _, array := range arrays {
		if _, err := io.ReadFull(w.in, array); err != nil {
			return err
		}
	}
	return nil
}

func (w *wire) sendPage(page Page) error {
	bare := page
	bare.Glyphs, bare.Paths, bare.Images = nil, nil, nil
	head := reply{Page: &bare, Glyphs: len(page.Glyphs), Paths: len(page.Paths), Images: len(page.Images)}
	return w.send(head, memory(page.Glyphs), memory(page.Paths), memory(page.Images))
}

func (w *wire) receiveReply() (reply, error) {
	var r reply
	if err := w.decoder.Decode(&r); err != nil || r.Page == nil {
		return r, err
	}
	page := r.Page
	page.Glyphs, page.Paths, page.Images = make([]Glyph, r.Glyphs), make([]Path, r.Paths), make([]paper.Box, r.Images)
	return r, w.fill(memory(page.Glyphs), memory(page.Paths), memory(page.Images))
}

func memory[T Glyph | Path | paper.Box](items []T) []byte {
	var item T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item)))
}
