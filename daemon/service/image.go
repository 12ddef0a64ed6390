package service

import (
	"cmp"
	"context"
	"math"

	"pith/daemon/fault"
	"pith/daemon/paper"
	"pith/daemon/pdf"
)

const (
	defaultPixels, maxPixels = 1200, 2000
	// maxImage is the most bytes of PNG that fit a native message of 1 MiB, in base64.
	maxImage = 760_000
)

// ImageRequest is the parameters of paper.image. A zero Box asks for the whole page.
type ImageRequest struct {
	Paper string `json:"paper"`
	paper.Place
	MaxPixels int `json:"max_pixels"`
}

// Image is a rendering, with the size of its page in points.
type Image struct {
	PNG []byte `json:"png"`
	paper.PageSize
}

// Image renders a page of a paper, or a box on it.
func (s *Service) Image(ctx context.Context, request ImageRequest) (Image, error) {
	if request.MaxPixels < 0 || request.MaxPixels > maxPixels {
		return Image{}, fault.InvalidParams.New("max_pixels is %d at most, not %d", maxPixels, request.MaxPixels)
	}
	entry, err := s.Find(ctx, request.Paper)
	if err != nil {
		return Image{}, err
	}
	read, err := s.library.Reading(ctx, entry.ID)
	if err != nil {
		return Image{}, err
	}
	if request.Page < 1 || request.Page > len(read.Pages) {
		return Image{}, fault.NotFound.New("%s has pages 1 to %d, not %d", entry.CiteKey, len(read.Pages), request.Page)
	}
	size := read.Pages[request.Page-1]
	page := paper.Box{X1: size.Width, Y1: size.Height}
	if box := request.Box; box != (paper.Box{}) && (box.OverlapX(page) <= 0 || box.OverlapY(page) <= 0) {
		return Image{}, fault.InvalidParams.New("the box is empty, or lies outside the page")
	}
	file, err := s.library.PDF(entry.SHA256)
	if err != nil {
		return Image{}, err
	}
	png, err := renderWithin(ctx, file, pdf.Region{Place: request.Place, MaxPixels: cmp.Or(request.MaxPixels, defaultPixels)})
	return Image{png, size}, err
}

func renderWithin(ctx context.Context, file []byte, region pdf.Region) ([]byte, error) {
	for {
		images, err := pdf.Render(ctx, file, []pdf.Region{region})
		if err != nil {
			return nil, readingError(err)
		}
		if len(images[0]) <= maxImage {
			return images[0], nil
		}
		region.MaxPixels = int(0.9 * float64(region.MaxPixels) * math.Sqrt(float64(maxImage)/float64(len(images[0]))))
	}
}
