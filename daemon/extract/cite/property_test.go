package cite

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// printings are whole styles: of one name from initial and family, of the last link in a list of
// names, and of an entry from names, year and title.
var printings = []struct{ name, and, entry string }{
	{"%s. %s", " and ", "%[1]s, “%[3]s,” Imag. Lett., vol. 3, pp. 1990–1999, %[2]d."},
	{"%s. %s", ", ", "%[1]s, %[3]s, Imag. Lett. 3 (%[2]d) 1990–1999."},
	{"%sina %s", ", and ", "%s. %d. %s. In Proceedings of Gates, pages 1990–1999."},
	{"%sina %s", " and ", "%[1]s. %[3]s. Imagined Letters, 3(2):1990–1999, %[2]d."},
	{"%[2]s, %[1]s.", ", & ", "%s (%d). %s. Imagined Letters, 3(2), 1990–1999."},
	{"%[2]s, %[1]s.", " & ", "%[1]s %[3]s. Imag. Lett. 3, 1990–1999 (%[2]d)."},
	{"%[2]s, %[1]s.", "; ", "%[1]s %[3]s. Imag. Lett. %[2]d, 3, 1990–1999."},
	{"%[2]s %[1]s", ", ", "%[1]s. %[3]s. Imag Lett. %[2]d;3(2):1990–9."},
	{"%[2]s %[1]s", ", ", "%s (%d) %s. Imag Lett 3:1990–1999"},
}

func TestAnyWorkSurvivesEveryStyle(t *testing.T) {
	families := []string{"Aho", "Li", "Yu", "van der Berg", "O’Hara", "Lozano-Vega", "Łoś", "McKay", "De Vogel"}
	titles := []string{"Sparse gates", "A trial of gates in 2004 adults", "Gates: doors, locks and keys", "Growth of E. coli on gates", "3D gates for everyone"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		style := printings[random.IntN(len(printings))]
		title, year := titles[random.IntN(len(titles))], 1950+random.IntN(75)
		var wanted, printed []string
		for range 1 + random.IntN(5) {
			family := families[random.IntN(len(families))]
			wanted, printed = append(wanted, family), append(printed, fmt.Sprintf(style.name, string("AJMKL"[random.IntN(5)]), family))
		}
		names := printed[0]
		if last := len(printed) - 1; last > 0 {
			names = strings.Join(printed[:last], ", ") + style.and + printed[last]
		}
		text := fmt.Sprintf(style.entry, names, year, title)
		// Alone, "Li M. Gates: doors" could be by Li M. Gates. The other entries show the habit.
		usual := fmt.Sprintf(style.entry, fmt.Sprintf(style.name, "M", "Aho")+style.and+fmt.Sprintf(style.name, "Y", "Li"), year, "Old gates")
		got := parsed(text, usual, usual)[0]
		if got.Title != title || got.Year != year || !slices.EqualFunc(got.Authors, wanted, strings.HasSuffix) {
			t.Errorf("%s\ngives %q, %d, %q", text, got.Authors, got.Year, got.Title)
		}
	}
}
