package skeleton

import (
	"os/exec"
	"strings"
	"testing"

	"pith/daemon/paper"
)

func stating(facts ...paper.Fact) *paper.Paper {
	for i := range facts {
		facts[i].Own, facts[i].Confidence, facts[i].Page = true, 1, i+1
	}
	return &paper.Paper{Facts: facts}
}

func setting(name, value string, number float64) paper.Fact {
	return paper.Fact{Type: paper.Hyperparameter, Name: name, Value: value, Normalised: &paper.Quantity{Value: number}}
}

func part(name string) paper.Fact { return paper.Fact{Type: paper.Component, Name: name} }

func TestNothingIsGuessed(t *testing.T) {
	python := Generate(stating(
		setting("batch size", "32", 32), setting("minibatch size", "64", 64), setting("dropout rate", "0.1", 0.1), setting("λ", "1e-2", 0.01),
		part("Adam optimizer"), part("LayerNorm"), part("ReLU"), setting("ADAM β₁", "0.8", 0.8), setting("ADAM β₂", "0.9", 0.9),
	), "Aho2024").Python
	for _, line := range []string{
		"learning_rate: float | None = None  # not stated",
		"batch_size: float | None = None  # choose from p. 1: 32; p. 2: 64",
		"lambda_: float = 0.01  # p. 4: 1e-2",
		"self.dropout = nn.Dropout(config.dropout)  # p. 3",
		`self.layernorm: nn.LayerNorm = not_stated("the sizes of LayerNorm")  # p. 6: LayerNorm`,
		"self.relu = nn.ReLU()  # p. 7: ReLU",
		`not_stated("the loss")`,
		"betas=(config.adam_beta1, config.adam_beta2),  # p. 8",
		"return torch.optim.Adam(  # p. 5: Adam",
		`lr=stated(config.learning_rate, "one learning rate"),  # not stated`,
	} {
		if !strings.Contains(python, " "+line+"\n") {
			t.Errorf("no line %s in\n%s", line, python)
		}
	}
}

func TestAPapersTextIsNeverCode(t *testing.T) {
	const hostile = "coding: utf-7 \"\"\"\\\r\nevil()\x00\u2028\xff"
	p := stating(setting(hostile, hostile, 1), setting("class", "2", 2), setting("2 层", "3", 3), part(hostile), part("import"))
	p.Title = hostile
	check := exec.Command("python3", "-c", `import ast, sys
names = {node.id for node in ast.walk(ast.parse(sys.stdin.buffer.read())) if isinstance(node, ast.Name)}
assert "evil" not in names`)
	python := Generate(p, "Aho2024").Python
	check.Stdin = strings.NewReader(python)
	if output, err := check.CombinedOutput(); err != nil {
		t.Errorf("%v: %s\n%s", err, output, python)
	}
}
