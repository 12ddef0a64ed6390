package quantity_test

import (
	"fmt"
	"strings"
	"testing"

	"pith/daemon/extract/quantity"
)

func describe(text string) string {
	var all []string
	for _, q := range quantity.Find(text) {
		normalised := "-"
		if q.Normalised != nil {
			normalised = fmt.Sprint(q.Normalised.Value, q.Normalised.Unit)
		}
		all = append(all, strings.Join([]string{q.Value, q.Unit, q.Spread, normalised}, "|"))
	}
	return strings.Join(all, "; ")
}

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"a rate of 3 × 10⁻⁴, then 1e-5":     "3 × 10⁻⁴|||0.0003; 1e-5|||1e-05",
		"10⁵ steps and 2×10^{-3}":           "10⁵|||100000; 2×10^{-3}|||0.002",
		"100k steps, 1.2 billion words":     "100k|||100000; 1.2 billion|||1.2e+09",
		"at 1,200 °C for 6 h in air":        "1,200|°C||1200°C; 6|h||21600s",
		"5 mg/kg a day":                     "5|mg/kg||5e-06g/g",
		"140 mAh g⁻¹ at 2 mA cm⁻²":          "140|mAh g⁻¹||0.14Ah g⁻¹; 2|mA cm⁻²||20A m⁻²",
		"grains of 20–30 nm":                "20–30|nm||-",
		"took 8 ± 1 h":                      "8|h|± 1|28800s",
		"85.3 (±0.4) or 41% ± 2":            "85.3||±0.4|85.3; 41|%|± 2|0.41",
		"fell by −0.40 (p < 0.01)":          "−0.40|||-0.4; < 0.01|||-",
		"HR 0·74 (95% CI 0·61–0·88)":        "0·74||95% CI 0·61–0·88|0.74",
		"OR 1.5; 95% CI, −0.2 to 2.1; n":    "1.5||95% CI, −0.2 to 2.1|1.5",
		"r = –0.40, then − 0.25 (− 3%)":     "–0.40|||-0.4; − 0.25|||-0.25; − 3|%||-0.03",
		"10%-20% of n − 1, at 20−30 nm":     "10|%||0.1; 20|%||0.2; 1|||1; 20−30|nm||-",
		"2·10⁻⁴, 3⋅10⁵ or 5e − 4":           "2·10⁻⁴|||0.0002; 3⋅10⁵|||300000; 5e − 4|||0.0005",
		"in 2019 120 of 12 345 patients":    "2019|||2019; 120|||120; 12 345|||12345",
		"0,125 mg, 12,5 % and 2¹⁰ steps":    "",
		"ResNet-50, CO2, 3D, v1.2, 1.2.4":   "",
		"scores .511 and 12 in the end, 7.": ".511|||0.511; 12|||12; 7|||7",
	} {
		if got := describe(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAgrees(t *testing.T) {
	for pair, want := range map[string]bool{
		"28.4 and 28.37": true, "0.853 and 85.3": true, "85% and 0.853": true,
		"28.4 and 28.1": false, "28.4 and 28.46": false, "5 and 500": false,
	} {
		if both := quantity.Find(pair); both[0].Agrees(both[1]) != want || both[1].Agrees(both[0]) != want {
			t.Errorf("%s: want %v", pair, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("a 3 × 10⁻⁴ mg/kg ± 2 (95% CI 1–2) and <5k")
	f.Fuzz(func(t *testing.T, text string) {
		done := 0
		for _, q := range quantity.Find(text) {
			if q.Start < done || !strings.HasPrefix(text[q.Start:q.End], q.Value) || !strings.Contains(text[q.Start:q.End], q.Unit) {
				t.Fatalf("%+v is not as printed in %q", q, text)
			}
			done = q.End
		}
	})
}
