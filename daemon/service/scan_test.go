package service

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pith/daemon/extract/ocr/ocrtest"
	"pith/daemon/fault"
	"pith/daemon/library"
	"pith/daemon/pdf/pdftest"
)

func TestAScanWaitsForTesseractAndItsNoteSaysOCR(t *testing.T) {
	ocrtest.Install(t)
	d := newSerialDesk(t)
	page := new(pdftest.Page).Text(54, 90, pdftest.Bold, 17, "Slow firing keeps tall jars whole").
		Lines(54, 130, "We propose a slow schedule for firing tall earthenware jars in a", "wood kiln, and show that it keeps most of them from cracking.")
	file, installed := filepath.Join(t.TempDir(), "jars.pdf"), os.Getenv("PATH")
	if err := os.WriteFile(file, ocrtest.Scan(t, page, 1), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", t.TempDir())
	if _, err := d.AddFile(t.Context(), file, nil, true); !errors.Is(err, fault.OCRMissing) || !strings.Contains(err.Error(), "install Tesseract") {
		t.Fatalf("got %v", err)
	}
	restart := func() error {
		resumed := d.Resume(t.Context())
		_, err := d.drain(t.Context(), library.AddJob)
		return errors.Join(resumed, err)
	}
	for range maxAttempts + 1 {
		if err := restart(); !errors.Is(err, fault.OCRMissing) {
			t.Fatalf("got %v", err)
		}
	}
	t.Setenv("PATH", installed)
	if err := errors.Join(os.Remove(file), restart()); err != nil {
		t.Fatal(err)
	}
	entries := must(d.library.Entries(t.Context()))
	if len(entries) != 1 {
		t.Fatalf("got %+v", entries)
	}
	if note := d.note(entries[0].PaperID); !strings.Contains(note, "Slow firing keeps tall jars whole") || !strings.Contains(note, "OCR was used for page 1") {
		t.Errorf("got\n%s", note)
	}
}
