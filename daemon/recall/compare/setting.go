package compare

import (
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/paper"
)

// The settings that the code for a paper is built from.
const (
	LearningRate = "learning rate"
	BatchSize    = "batch size"
	Epochs       = "epochs"
	Dropout      = "dropout"
	WeightDecay  = "weight decay"
	Momentum     = "momentum"
	Beta1        = "Adam β₁"
	Beta2        = "Adam β₂"
)

const (
	size   = `(?:sizes?|dimensions?|dimensionality|dim)`
	sizeOf = size + ` (?:of|for) (?:the |all |each )?`
)

var settingSpellings = []struct {
	pattern pattern
	name    string
}{
	{cue.Pattern(`^(?:(?:initial|base|default|constant|fixed|starting) )?(?:learning rates?|lr)$`), LearningRate},
	{cue.Pattern(`^(?:training )?(?:mini ?)?batch ?sizes?$|^` + sizeOf + `(?:mini ?)?batch(?:es)?$|^(?:mini ?)?batch(?:es)?$`), BatchSize},
	{cue.Pattern(`^(?:number of )?(?:training )?epochs$`), Epochs},
	{cue.Pattern(`^max(?:imum|imal)? (?:number of )?(?:training )?epochs?$`), "maximum epochs"},
	{cue.Pattern(`^(?:number of )?(?:training )?(?:steps|iterations|updates)$`), "steps"},
	{cue.Pattern(`^drop ?out(?: (?:rates?|ratio|probability))?$`), Dropout},
	{cue.Pattern(`^(?:l2 )?weight decay(?: rate)?$`), WeightDecay},
	{cue.Pattern(`^momentum(?: (?:term|coefficient))?$`), Momentum},
	{cue.Pattern(`^adam[wx]? (?:β|beta) ?1$`), Beta1},
	{cue.Pattern(`^adam[wx]? (?:β|beta) ?2$`), Beta2},
	{cue.Pattern(`^l2 (?:regulari[sz](?:ation|er)|penalty)(?: (?:strength|coefficient|parameter|weight))?$`), "L2 regularisation"},
	{cue.Pattern(`^(?:lstm |gru )?hidden(?: (?:layer|state|unit|dimension))? ` + size + `$|^(?:number of )?hidden units$|^` + sizeOf + `(?:lstm |gru )?hidden (?:states?|layers?|vectors?)$`), "hidden size"},
	{cue.Pattern(`^(?:word )?embeddings? ` + size + `$|^` + sizeOf + `(?:word )?(?:embeddings?|vectors?)$|^(?:word|glove) (?:embeddings|vectors)$`), "embedding size"},
	{cue.Pattern(`^(?:number of )?layers$`), "layers"},
	{cue.Pattern(`^(?:number of )?(?:(?:self )?attention )?heads$`), "attention heads"},
	{cue.Pattern(`^beam (?:size|width)$`), "beam size"},
	{cue.Pattern(`^vocab(?:ulary)? size$|^` + sizeOf + `vocabulary$`), "vocabulary size"},
	{cue.Pattern(`^gradient clipping(?: threshold)?$|^maximum gradient norm$`), "gradient clipping"},
	{cue.Pattern(`^(?:number of )?warm ?up(?: steps)?$`), "warm-up"},
}

// settingName returns a setting's usual name and its place among the usual ones, which come first.
func settingName(printed string) (name string, order int) {
	words := strings.Join(paper.Words(printed), " ")
	for i, spelling := range settingSpellings {
		if spelling.pattern().MatchString(words) {
			return spelling.name, i
		}
	}
	if first, _, _ := strings.Cut(printed, " "); isOneName(first) && !optimisers().MatchString(first) {
		printed = strings.ToLower(first) + printed[len(first):]
	}
	return printed, len(settingSpellings)
}
