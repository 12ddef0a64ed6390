package models

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func sentenceStates(t *testing.T, device Device, graph []byte, output string) (states []float32) {
	t.Helper()
	network, err := newBERT(t.Context(), device, graph, output)
	if err != nil {
		t.Fatal(err)
	}
	sentence := Passage{Heading: "Setup", Tokens: Tokenize("We train the gated network with Adam at a learning rate of 0.001."), Stretch: InBody(40)}.sequence()
	sentence.tokenType = 1
	if err := network.run(t.Context(), []sequence{sentence}, func(_ int, rows [][]float32) { states = slices.Clone(rows[0]) }); err != nil {
		t.Fatal(err)
	}
	return states
}

// eachEncoder checks that the int8 network on the CPU gives what its other form does on a device.
func eachEncoder(t *testing.T, device Device, form func([]byte) ([]byte, error)) {
	t.Helper()
	path, err := miniLM.path(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	stock, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for output, graph := range map[string][]byte{"tokens": encoderWeights, "last_hidden_state": stock} {
		other, err := form(graph)
		if err != nil {
			t.Fatal(err)
		}
		if got := cosine(sentenceStates(t, CPU, graph, output), sentenceStates(t, device, other, output)); !(got > 0.97) {
			t.Errorf("%s: the cosine between the two is %.4f", output, got)
		}
	}
}

func cosine(a, b []float32) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+float64(a[i]*b[i]), aa+float64(a[i]*a[i]), bb+float64(b[i]*b[i])
	}
	return ab / math.Sqrt(aa*bb)
}

func TestTheFloatFormOfAnEncoderAgreesWithItsInt8Form(t *testing.T) {
	eachEncoder(t, CPU, func(graph []byte) ([]byte, error) {
		float, err := floatForm(graph)
		if strings.Contains(string(float), string(appendField(nil, nodeOperator, []byte("MatMulInteger")))) {
			t.Error("an integer product is left")
		}
		return float, err
	})
}

func stripedPages(sizes ...image.Point) (pages []*image.Gray) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range sizes {
		page := image.NewGray(image.Rectangle{Max: size})
		for i := range page.Pix {
			if i/size.X%12 < 6 {
				page.Pix[i] = uint8(random.IntN(200))
			}
		}
		pages = append(pages, page)
	}
	return pages
}

// agreesWithCPU checks that pages of mixed sizes, run together, come out as each does alone on the CPU.
func agreesWithCPU(t *testing.T, device Device) {
	t.Helper()
	pages := stripedPages(image.Pt(200, 300), image.Pt(300, 200), image.Pt(210, 300))
	cpu, cpuErr := newSegmenter(t.Context(), CPU)
	other, err := newSegmenter(t.Context(), device)
	if err := errors.Join(cpuErr, err); err != nil {
		t.Fatal(err)
	}
	want, cpuErr := cpu.segment(t.Context(), pages)
	other.whyCPU = nil // batches as for a GPU, wherever it runs
	got, err := other.segment(t.Context(), pages)
	if err := errors.Join(cpuErr, err); err != nil {
		t.Fatal(err)
	}
	for i := range pages {
		if agreement := cosine(want[i].Logits, got[i].Logits); !(agreement > 0.9999) {
			t.Errorf("page %d: the cosine between the two is %.5f", i, agreement)
		}
	}
}

func TestPagesInABatchComeOutAsTheyDoAlone(t *testing.T) { agreesWithCPU(t, CPU) }

func TestCPUAndGPUAgree(t *testing.T) {
	if _, err := newSegmenter(t.Context(), CUDA); err != nil && Chosen != CUDA {
		t.Skip(err)
	}
	agreesWithCPU(t, CUDA)
	eachEncoder(t, CUDA, func(graph []byte) ([]byte, error) { return graph, nil })
}

func TestWithoutAGPUAutoFallsBackAndCUDAFails(t *testing.T) {
	auto, err := newSegmenter(t.Context(), Auto)
	if err != nil {
		t.Fatal(err)
	}
	if auto.onGPU() {
		t.Skip("this machine has a GPU")
	}
	if _, err := newSegmenter(t.Context(), CUDA); err == nil || !strings.Contains(err.Error(), auto.whyCPU.Error()) {
		t.Errorf("asking for cuda gave %v, and auto gave the reason %q", err, auto.whyCPU)
	}
}

func TestCallersThatComeWhileTheQueueIsBusyShareOneRun(t *testing.T) {
	const callers = 5
	var q queue[int]
	var runs [][]int
	record := func(items []int) error { runs = append(runs, items); return nil }
	gathered := func() bool {
		q.gathering.Lock()
		defer q.gathering.Unlock()
		return q.next != nil && len(q.next.items) == callers
	}
	var group sync.WaitGroup
	_ = q.do(nil, func([]int) error {
		for i := range callers {
			group.Go(func() { _ = q.do([]int{i}, record) })
		}
		for !gathered() {
			runtime.Gosched()
		}
		return nil
	})
	group.Wait()
	if len(runs) != 1 || len(runs[0]) != callers {
		t.Errorf("the runs were %v", runs)
	}
}
