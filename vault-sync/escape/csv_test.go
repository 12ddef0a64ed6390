package escape

import "testing"

func TestNoFieldIsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+ dropout": "'+ dropout", "-2+3": "'-2+3", "@k": "'@k", " =A1": "' =A1", "a;=A1": "a;'=A1",
		"+1.5": "+1.5", "-3e-4": "-3e-4", "−12%": "-12%", "–0.4": "-0.4", "− 0.4": "-0.4", "-": "-", "n = 4": "n = 4",
	} {
		if got := CSV(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
