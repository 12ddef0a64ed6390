package facts

import (
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
	"pith/models"
)

var (
	mayNameProcessor = cue.New("gpu*, tpu*, nvidia")
	processor        = cue.Pattern(`(?:\b(?:a single|single|one|two|four|eight|\d+) ?[×x]? )?\b(?:(?:(?i:nvidia|tesla|geforce|titan|quadro)|GTX|RTX|` +
		`X[pP]?|Ti|Pascal|[A-Z]{1,3}\d{1,4}[A-Za-z]{0,2}|\d{3,4}(?:Ti)?|\(?\d+ ?GB?\)?)[ -])+[GT]PUs?\b|` +
		`(?:\b(?:a single|one|\d+) )?(?:Cloud )?TPU ?-?v\d\w*(?: (?:chips|cores))?|(?i:nvidia) (?:[A-Z]\w* )*[A-Z]*\d+\w*(?: ?Ti)?`)
	instrumentNouns = cue.New("microscope, diffractometer, spectrometer, spectrophotometer, spectrograph, telescope, analyzer, analyser, calorimeter, " +
		"chromatograph, scanner, sequencer, cytometer, potentiostat, magnetometer, reader, workstation, detector, camera, machine, instrument, " +
		"system, platform, cycler, processor, cpu, meter, tester")
)

// hardware returns the processors and instruments that the work was done on.
func hardware(s *Sentence) []claim {
	named := func(span models.Span, rule string) claim {
		c := s.claim(paper.Component, rule, span.Probability)
		c.Name, c.Role, c.Importance = s.text(span), paper.HardwareRole, 0.15+0.2*s.Importance
		return c
	}
	if mayNameProcessor.In(s.words) {
		if at := processor().FindStringIndex(s.bare); at != nil {
			return []claim{named(models.Span{Start: at[0], End: at[1], Probability: 1}, "processor")}
		}
	}
	var found []claim
	for _, span := range s.Names(models.Instrument) {
		// A make or model has a capital or a digit; "a microscope" tells nothing.
		name := s.text(span)
		if s.is(models.Setup) > 0.5 && instrumentNouns.In(head(name)) && strings.Contains(name, " ") && name != strings.ToLower(name) && span.Start > 0 {
			found = append(found, named(span, "instrument"))
		}
	}
	return found
}
