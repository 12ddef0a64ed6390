package skeleton

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/extract/cue"
	"pith/daemon/recall/compare"
)

// class is a PyTorch class and the words that papers have for it.
type class struct {
	words cue.List
	name  string
}

// The first that fits is taken.
var (
	layers = []class{
		{cue.New("layernorm, layer norm*"), "nn.LayerNorm"},
		{cue.New("rmsnorm"), "nn.RMSNorm"},
		{cue.New("tree, match lstm"), "nn.Module"},
		{cue.New("lstm*, bilstm*, long short term memory"), "nn.LSTM"},
		{cue.New("gru, grus, bigru*, gated recurrent unit*"), "nn.GRU"},
		{cue.New("multi head attention, multi head self attention"), "nn.MultiheadAttention"},
		{cue.New("embedding*, glove, word2vec, word vectors"), "nn.Embedding"},
		{cue.New("linear layer*, fully connected layer*"), "nn.Linear"},
	}
	// plainLayers need no arguments.
	plainLayers = []class{
		{cue.New("leaky"), ""},
		{cue.New("relu, rectified linear"), "nn.ReLU"},
		{cue.New("gelu"), "nn.GELU"},
		{cue.New("tanh"), "nn.Tanh"},
		{cue.New("sigmoid"), "nn.Sigmoid"},
	}
	losses = []class{
		{cue.New("smooth*, weighted, focal"), ""},
		{cue.New("binary cross entropy"), "nn.BCEWithLogitsLoss"},
		{cue.New("cross entropy"), "nn.CrossEntropyLoss"},
		{cue.New("negative log likelihood"), "nn.NLLLoss"},
		{cue.New("mean squared error, mse"), "nn.MSELoss"},
	}
	optimisers = map[string]string{
		"adam": "Adam", "adamw": "AdamW", "adamax": "Adamax", "adagrad": "Adagrad", "adadelta": "Adadelta",
		"adafactor": "Adafactor", "rmsprop": "RMSprop", "sgd": "SGD", "lbfgs": "LBFGS",
	}
	// notLayers are what a paper uses without its being a part of the model.
	notLayers = cue.New("pytorch, tensorflow, keras, theano, torch, toolkit, library, framework, test, search, early stopping, dropout, " +
		"clipping, decay, score, parser, tokeniz*, moving average, training, regulari*, validation")
)

func classOf(name string, classes []class) string {
	if at := slices.IndexFunc(classes, func(c class) bool { return c.words.In(cue.Words(name)) }); at >= 0 {
		return classes[at].name
	}
	return ""
}

func notStated(what string) string { return "not_stated(" + strconv.QuoteToASCII(what) + ")" }

func partLines(traits []compare.Trait, config []Setting) (lines []string) {
	var names namer
	if dropout, ok := find(config, compare.Dropout); ok {
		lines = append(lines, fmt.Sprintf("self.%s = nn.Dropout(%s)  %s", names.name("dropout"), dropout.read(), dropout.pages()))
	}
	for _, part := range slices.Concat(labelled(traits, compare.Model), labelled(traits, compare.Parts)) {
		words, layer := part.Text+" "+part.Of, classOf(part.Text, layers)
		switch plain := classOf(part.Text, plainLayers); {
		case notLayers.In(cue.Words(part.Text)):
			lines = append(lines, comment(fmt.Sprintf("p. %d: uses %s", part.Page, words)))
		case plain != "":
			lines = append(lines, cited(fmt.Sprintf("self.%s = %s()", names.name(part.Text), plain), part.Page, words))
		case layer != "" && part.Label == compare.Parts:
			lines = append(lines, cited(fmt.Sprintf("self.%s: %s = %s", names.name(part.Text), layer, notStated("the sizes of "+part.Text)), part.Page, words))
		default:
			lines = append(lines, cited(fmt.Sprintf("self.%s: nn.Module = %s", names.name(part.Text), notStated("the code of "+part.Text)), part.Page, words))
		}
	}
	return lines
}

func lossLine(traits []compare.Trait) string {
	stated := labelled(traits, compare.Loss)
	if len(stated) == 0 {
		return notStated("the loss")
	}
	if loss := classOf(stated[0].Text, losses); loss != "" && len(stated) == 1 {
		return cited("return "+loss+"()", stated[0].Page, stated[0].Text)
	}
	return notStated("the code of the loss") + "  " + comment(listed(stated))
}

func listed(traits []compare.Trait) string {
	items := make([]string, len(traits))
	for i, trait := range traits {
		items[i] = fmt.Sprintf("p. %d: %s", trait.Page, trait.Text)
	}
	return strings.Join(items, "; ")
}

func optimiserLines(traits []compare.Trait, config []Setting) []string {
	stated := labelled(traits, compare.Optimiser)
	switch {
	case len(stated) == 0:
		return []string{notStated("the optimiser")}
	case len(stated) > 1:
		return []string{notStated("one optimiser") + "  " + comment("choose from "+listed(stated))}
	}
	name := optimisers[compare.MethodKey(stated[0].Text)]
	lines := []string{cited("return torch.optim."+name+"(", stated[0].Page, stated[0].Text), "    model.parameters(),"}
	pass := func(argument, label string) {
		if setting, ok := find(config, label); ok {
			lines = append(lines, fmt.Sprintf("    %s=%s,  %s", argument, setting.read(), setting.pages()))
		}
	}
	pass("lr", compare.LearningRate)
	if name != "LBFGS" {
		pass("weight_decay", compare.WeightDecay)
	}
	if strings.HasPrefix(name, "Adam") {
		first, hasFirst := find(config, compare.Beta1)
		if second, hasSecond := find(config, compare.Beta2); hasFirst && hasSecond {
			lines = append(lines, fmt.Sprintf("    betas=(%s, %s),  %s", first.read(), second.read(), first.pages()))
		}
	}
	if name == "SGD" || name == "RMSprop" {
		pass("momentum", compare.Momentum)
	}
	return append(lines, ")  # PyTorch's defaults fill the other arguments: check them against Config")
}
