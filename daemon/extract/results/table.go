package results

import (
	"math"
	"slices"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/extract/quantity"
	"pith/daemon/paper"
)

var (
	describesSetUp = cue.New("statistics, hyperparameter*, hyper parameter*, settings, configuration*, characteristics, demographic*, " +
		"example*, number of, notation*, primer*, distribution of, overview of, parameters used, parameter values, input parameters, sample of")
	reportsResults = cue.New("result*, performance*, comparison*, compared, score*, effect*, outcome*")
	variesOneThing = cue.New("ablation*, effect of, effects of, impact of, influence of, variant*, varying, different, various, analysis, sensitivity to")
	namesMeasures  = cue.New("dataset*, data, task*, language*, corpus, metric*, measure*, outcome*, variable*, propert*, parameter*, end point*, endpoint*, benchmark*")
)

// reading is one number of a table with all that is known of it.
type reading struct {
	entry
	value   quantity.Quantity
	subject *subject
	measure measure
	part    int
}

func (s *study) fromTable(block *paper.Block, appendix bool) []paper.Fact {
	opening, _, _ := strings.Cut(block.Text[min(len(block.Text), len("Table 10. ")):], ". ")
	caption := cue.Words(opening)
	if describesSetUp.In(caption) && !reportsResults.In(caption) && len(metricsIn(opening)) == 0 {
		return nil
	}
	sheet := s.oriented(readSheet(block.Table))
	varies := variesOneThing.In(caption)
	subjects, context := s.subjectsOf(sheet.rows, !varies), s.contextOf(block)
	if !reportsResults.In(caption) && !varies && context.metricCertainty < 0.8 {
		context.metricCertainty = 0
	}
	type place struct {
		column      *axis
		part, parts int
	}
	var order []place
	columns, measures := map[place][]reading{}, map[place]*measure{}
	for _, e := range sheet.entries {
		for part, value := range e.values {
			at := place{e.column, part, len(e.values)}
			if _, seen := measures[at]; !seen {
				if m, ok := s.measureOf(e.column, part, len(e.values), context); ok {
					measures[at], order = &m, append(order, at)
				} else {
					measures[at] = nil
				}
			}
			if m := measures[at]; m != nil && subjects[e.row].name != "" && m.fits(value) {
				columns[at] = append(columns[at], reading{e, value, subjects[e.row], *m, part})
			}
		}
	}
	hasOthers := slices.ContainsFunc(sheet.rows, func(row *axis) bool { return subjects[row].evidence == -stated })
	isAblation := strings.Contains(string(caption), " ablat") || varies && !hasOthers
	var found []paper.Fact
	for _, at := range order {
		found = append(found, s.fromColumn(block, columns[at], isAblation, hasOthers, appendix)...)
	}
	return found
}

// fits rejects a count of parameters or a time under a header that only inherited its metric.
func (m *measure) fits(value quantity.Quantity) bool {
	if !m.known || m.higherIsBetter == nil {
		return true
	}
	return (value.Unit == "" || value.Unit == "%") && value.Normalised != nil && !strings.ContainsAny(value.Value, "kKMBm+") &&
		(!*m.higherIsBetter || value.Number <= 200)
}

// oriented returns the sheet with the methods or materials as its rows.
func (s *study) oriented(sheet *sheet) *sheet {
	asSubjects := func(axes []*axis) (score float64) {
		for _, a := range axes {
			text := a.text()
			switch {
			case len(a.labels) == 0:
			case len(metricsIn(text)) > 0 || len(s.datasetsIn(text)) > 0 && !strings.Contains(text, "+"):
				score--
			case s.subjectOf(a).evidence != 0:
				score++
			case (&measure{}).takeUnit(text) != text:
				score--
			}
		}
		return score / float64(max(1, len(axes)))
	}
	lean := asSubjects(sheet.columns) - asSubjects(sheet.rows)
	if corner := cue.Words(sheet.corner); namesMeasures.Start(corner) {
		lean += 0.5
	} else if methodWords.In(corner) {
		lean -= 0.6
	}
	if lean > 0.3 {
		return sheet.transposed()
	}
	return sheet
}

var methodWords = cue.New("model*, method*, system*, approach*, sample*, compound*, material*")

func (s *study) fromColumn(block *paper.Block, column []reading, isAblation, hasOthers, appendix bool) []paper.Fact {
	best, rival := bestOf(column, true), bestOf(column, false)
	found := make([]paper.Fact, len(column))
	for i := range column {
		r, fact := &column[i], column[i].fact(block)
		switch {
		case !fact.Own:
			fact.Importance = 0.1
		case !r.measure.known:
			fact.Importance = 0.2 + 0.4*s.prominence(r.value)
			fact.Confidence *= 0.6 + 0.4*math.Ceil(s.prominence(r.value))
		default:
			fact.Ablation = r.subject.ablated || isAblation && r.measure.higherIsBetter != nil
			fact.Importance = 0.3 + 0.1*s.prominence(r.value) + weigh(0.25, r == best && !fact.Ablation) + weigh(0.08, hasOthers) +
				weigh(0.1, s.prominence(r.value) == 1) - weigh(0.12, fact.Ablation) - weigh(0.1, isSideSplit(fact.Dataset)) - weigh(0.07, initials[fact.Metric])
		}
		if fact.Own && rival != nil && !fact.Ablation {
			fact.Baseline = &paper.Baseline{Name: rival.subject.name, Value: rival.value.Value, Citation: rival.subject.citation, Place: rival.cell.Place}
		}
		fact.Importance, fact.Confidence = round(fact.Importance*(1-weigh(0.4, appendix))), round(fact.Confidence)
		found[i] = fact
	}
	return found
}

var sideSplits = cue.New("dev, development, valid, validation, val, train, training")

func isSideSplit(data string) bool { return sideSplits.In(cue.Words(data)) }

// bestOf returns the best reading of the paper's own, or of the others. It is nil where better is not defined.
func bestOf(column []reading, own bool) (best *reading) {
	for i := range column {
		r := &column[i]
		higher := r.measure.higherIsBetter
		if higher == nil || r.subject.own != own || r.subject.ceiling || own && r.subject.ablated {
			continue
		}
		if best == nil || r.value.Number != best.value.Number && *higher == (r.value.Number > best.value.Number) {
			best = r
		}
	}
	return best
}

func (r *reading) fact(block *paper.Block) paper.Fact {
	fact := paper.Fact{
		Type: paper.Result, Name: r.subject.name, Own: r.subject.own, Citation: r.subject.citation,
		Dataset: r.measure.data, Metric: r.measure.name, HigherIsBetter: r.measure.higherIsBetter,
		Quote:       strings.Join([]string{(&axis{labels: r.row.labels[r.row.group:]}).text(), (&axis{labels: r.column.labels[r.column.group:]}).text(), bare(r.cell.Rich)}, " | "),
		SourceBlock: block.ID, Place: r.cell.Place, Evidence: []string{block.ID}, Before: block.Text,
		Confidence: block.Confidence * r.measure.certainty * []float64{0.75, 0.9, 0.97}[max(r.subject.evidence, -r.subject.evidence)],
	}
	value := r.value
	if value.Unit == "" && r.measure.unit != "" {
		if withUnit := quantity.Find(value.Value + " " + r.measure.unit); len(withUnit) == 1 && withUnit[0].Value == value.Value {
			value.Unit, value.Normalised = withUnit[0].Unit, withUnit[0].Normalised
		}
	}
	setValue(&fact, value)
	if bracket := bracketedSpread().FindStringSubmatch(bare(r.cell.Rich)[r.value.End:]); bracket != nil && fact.Spread == "" && r.part == len(r.values)-1 {
		if headers := cue.Words(r.column.text() + " " + r.row.text() + " " + block.Text); saysSpread.In(headers) {
			fact.Spread = bracket[1]
		}
	}
	return fact
}

var (
	bracketedSpread = cue.Pattern(`^ ?([(\[][-−\d.·]+(?: ?(?:[–,-]|to) ?[-−\d.·]+)?[)\]])`)
	saysSpread      = cue.New("ci, confidence interval*, sd, std, standard deviation*, standard error*, iqr")
)

func setValue(fact *paper.Fact, q quantity.Quantity) {
	fact.Value, fact.Unit, fact.Spread, fact.Normalised = q.Value, q.Unit, q.Spread, q.Normalised
}

func weigh(weight float64, applies bool) float64 {
	if applies {
		return weight
	}
	return 0
}

func round(x float64) float64 { return math.Round(1000*x) / 1000 }
