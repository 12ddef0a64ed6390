package models

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	ort "github.com/yalue/onnxruntime_go"
	"golang.org/x/sync/errgroup"
)

// batchTokens is about where throughput peaks: more tokens at once fall out of the CPU's cache.
const batchTokens = 192

// gpuBatchTokens lets a GPU take the sentences of several papers at once.
const gpuBatchTokens = 16384

// bert is a loaded BERT-family network. It is safe for concurrent use.
type bert struct {
	network
	outputs int
	queue   queue[sequence]
}

// sequence is one input: its token ids, which have one token type from a position on and type 0 before it.
type sequence struct {
	ids       []int64
	tokenType int64
	typedFrom int
	read      func(rows [][]float32) // set by run
}

func newBERT(ctx context.Context, device Device, graph []byte, outputs ...string) (*bert, error) {
	n, err := loadNetwork(ctx, device, graph, []string{"input_ids", "attention_mask", "token_type_ids"}, outputs)
	return &bert{network: n, outputs: len(outputs)}, err
}

// run calls read, perhaps concurrently, with each sequence's index and its row of every output.
// The rows hold padding past the sequence's end and are valid only during the call.
func (b *bert) run(ctx context.Context, sequences []sequence, read func(index int, rows [][]float32)) error {
	for i := range sequences {
		sequences[i].read = func(rows [][]float32) { read(i, rows) }
	}
	if b.onGPU() {
		// One caller runs the others' sequences too, so its giving up must not fail them.
		return b.queue.do(sequences, func(all []sequence) error { return b.runBatches(context.WithoutCancel(ctx), all, gpuBatchTokens) })
	}
	return b.runBatches(ctx, sequences, batchTokens)
}

func (b *bert) runBatches(ctx context.Context, sequences []sequence, tokens int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, batch := range batches(sequences, tokens) {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return b.runBatch(sequences, batch)
		})
	}
	return group.Wait()
}

// batches groups the indices of sequences of like length, the longest first in each group.
func batches(sequences []sequence, tokens int) [][]int {
	order := make([]int, len(sequences))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(sequences[b].ids), len(sequences[a].ids)) })
	var groups [][]int
	for len(order) > 0 {
		size := min(len(order), max(1, tokens/len(sequences[order[0]].ids)))
		groups, order = append(groups, order[:size]), order[size:]
	}
	return groups
}

func (b *bert) runBatch(sequences []sequence, batch []int) error {
	width := len(sequences[batch[0]].ids)
	size := len(batch) * width
	ids, mask, types := make([]int64, size), make([]int64, size), make([]int64, size)
	for row, index := range batch {
		for column, id := range sequences[index].ids {
			at := row*width + column
			if ids[at], mask[at] = id, 1; column >= sequences[index].typedFrom {
				types[at] = sequences[index].tokenType
			}
		}
	}
	var inputs []ort.Value
	for _, data := range [][]int64{ids, mask, types} {
		tensor, err := ort.NewTensor(ort.NewShape(int64(len(batch)), int64(width)), data)
		if err != nil {
			return err
		}
		defer func() { _ = tensor.Destroy() }()
		inputs = append(inputs, tensor)
	}
	outputs := make([]ort.Value, b.outputs)
	if err := b.Run(inputs, outputs); err != nil {
		return err
	}
	for _, output := range outputs {
		defer func() { _ = output.Destroy() }()
	}
	rows := make([][]float32, len(outputs))
	for row, index := range batch {
		for i, output := range outputs {
			data := output.(*ort.Tensor[float32]).GetData()
			length := len(data) / len(batch)
			rows[i] = data[row*length : (row+1)*length]
		}
		sequences[index].read(rows)
	}
	return nil
}
