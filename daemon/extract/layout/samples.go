package layout

// Sample is a question that a model is asked, with the text by which training finds its answer.
type Sample struct {
	Model string `json:"model"` // "breaks" or "headings"
	Page  int    `json:"page"`
	Text  string `json:"text"`
	Next  string `json:"next"`
	Above string `json:"above"`
	Below string `json:"below"`
	// Close is set for lines of one size with the usual step between them.
	Close bool `json:"close"`
	RunIn bool `json:"run_in"`
	// Styled is set for a candidate heading that is not in the body's font.
	Styled   bool      `json:"styled"`
	Features []float64 `json:"features"`
}

// Samples lists the questions that Read would put to the models. Those on headings depend on the
// model of breaks, so that one is trained first.
func Samples(in Input) []Sample {
	l := readParagraphs(in)
	textOf := func(r *row) string {
		if r == nil || r.Line == nil {
			return ""
		}
		return r.Text
	}
	var samples []Sample
	for _, r := range l.rows {
		if r.Line == nil {
			continue
		}
		for _, before := range l.predecessors(r) {
			samples = append(samples, Sample{
				Model: "breaks", Page: r.Page.Number, Text: before.Text, Next: r.Text,
				Above: textOf(before.above), Below: textOf(r.below), Features: l.breakFeatures(before, r),
				Close: r.above == before && sameSize(before, r, 0.04) && l.stepAbove(r) < 1.1,
			})
		}
	}
	candidates := l.headingCandidates()
	for i, features := range l.headingFeatures(candidates) {
		c := candidates[i]
		sample := Sample{Model: "headings", Page: c.lines[0].Page.Number, Text: c.text, RunIn: c.rest != nil, Features: features}
		sample.Styled = c.style.font != l.habits.Font
		if sample.RunIn {
			sample.Next = c.rest.Text + " " + textOf(l.paragraphs[c.at].rows[len(c.lines)-1].below)
		}
		samples = append(samples, sample)
	}
	return samples
}
