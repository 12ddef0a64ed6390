package cite

import (
	"strconv"
	"strings"
)

const firstYear, lastYear = 1600, 2099

// yearAt reads a year that starts at byte i, with the letter that may follow it.
func yearAt(text string, i int) (year int, suffix string) {
	if i+4 > len(text) || text[i] != '1' && text[i] != '2' || i > 0 && isDigit(text[i-1]) || !isDigit(text[i+1]) || !isDigit(text[i+2]) {
		return 0, ""
	}
	year, _ = strconv.Atoi(text[i : i+4])
	end := i + 4
	if end < len(text) && isLower(text[end]) {
		end++
	}
	if year < firstYear || year > lastYear || end < len(text) && isAlphanumeric(text[end]) {
		return 0, ""
	}
	return year, text[i+4 : end]
}

// readLeadingYear reads the "(2016)." or "2016a." after the authors, if there is one.
func readLeadingYear(text string) (year int, suffix, rest string) {
	const maxDate = len("(2016a, September 10–14)")
	date := strings.TrimLeft(text, separators)
	if strings.HasPrefix(date, "(") || strings.HasPrefix(date, "[") {
		year, suffix = yearAt(date, 1)
		if end := strings.IndexAny(date, ")]"); year != 0 && end > 0 && end <= maxDate {
			return year, suffix, date[end+1:]
		}
	} else if year, suffix = yearAt(date, 0); year != 0 {
		// A title may start with a year too, but no punctuation follows that.
		if rest = date[4+len(suffix):]; rest == "" || rest[0] != ' ' && strings.Contains(separators, rest[:1]) || strings.HasPrefix(text, " ") {
			return year, suffix, rest
		}
	}
	return 0, "", text
}

// findYear picks the year among the volumes, pages and dates of a source.
func findYear(text string) (year int, suffix string) {
	best := -1
	for i := range len(text) {
		if found, letter := yearAt(text, i); found != 0 {
			if score := yearScore(found, text[:i], text[i+4+len(letter):]); score > best {
				year, suffix, best = found, letter, score
			}
		}
	}
	return year, suffix
}

// yearScore is higher the more a number looks like the year of publication, and negative if it cannot be.
func yearScore(year int, before, after string) int {
	const usualFirst, usualLast = 1900, 2035
	tight, trimmed := strings.TrimLeft(after, " "), strings.TrimRight(before, " ")
	switch {
	case startsWithDash(tight) || endsWithDash(trimmed) || strings.HasSuffix(trimmed, "p.") && !strings.HasSuffix(trimmed, "ep."):
		return -1
	case len(after) > 1 && (after[0] == '.' || after[0] == '/') && isDigit(after[1]), before != "" && isAlphanumeric(before[len(before)-1]):
		return -1
	case year < usualFirst || year > usualLast:
		return 0
	case strings.HasSuffix(before, "(") && strings.HasPrefix(after, ")"):
		return 4
	case strings.HasSuffix(trimmed, ":"):
		return 1
	case tight == "" || tight[0] == ';' || tight[0] == '.':
		return 3
	default:
		return 2
	}
}

// arxivYear is the year that a new-style id starts with.
func arxivYear(id string) int {
	if id == "" || !isDigit(id[0]) {
		return 0
	}
	year, _ := strconv.Atoi("20" + id[:2])
	return year
}
