package ocr

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Warnings tell the reader which pages OCR read, and on which it failed.
func (s Scans) Warnings() (warnings []string) {
	const tolerated = 3 // a logo, a stamp or the grain of a picture
	var read, partial, empty []int
	for _, number := range slices.Sorted(maps.Keys(s)) {
		scan := s[number]
		if len(scan.Lines) > 0 {
			read = append(read, number)
		} else if len(scan.Figures) == 0 {
			empty = append(empty, number)
		}
		if scan.Illegible > tolerated {
			partial = append(partial, number)
		}
	}
	warn := func(format string, numbers []int) {
		if len(numbers) > 0 {
			warnings = append(warnings, fmt.Sprintf(format, NamePages(numbers)))
		}
	}
	warn("OCR was used for %s, so numbers and symbols from there may be misread", read)
	warn("OCR could not read some lines of %s; they may be too small, or in a language whose Tesseract model is not installed", partial)
	warn("OCR found no text on %s", empty)
	return warnings
}

// NamePages writes ascending page numbers as "page 2" or "pages 1–3, 7".
func NamePages(numbers []int) string {
	if len(numbers) == 1 {
		return fmt.Sprintf("page %d", numbers[0])
	}
	var ranges []string
	for i := 0; i < len(numbers); i++ {
		first := numbers[i]
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		if ranges = append(ranges, strconv.Itoa(first)); numbers[i] > first {
			ranges[len(ranges)-1] += "–" + strconv.Itoa(numbers[i])
		}
	}
	return "pages " + strings.Join(ranges, ", ")
}
