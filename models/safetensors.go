package models

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
)

// checkpoint is the tensors of a .safetensors file by their names.
type checkpoint map[string]tensor

type tensor struct {
	Shape   []int  `json:"shape"`
	Offsets [2]int `json:"data_offsets"`
	data    []byte
}

// readCheckpoint trusts the lengths in the file, so its checksum must have been checked.
func readCheckpoint(file []byte) (checkpoint, error) {
	headerEnd := 8 + binary.LittleEndian.Uint64(file)
	var tensors checkpoint
	if err := json.Unmarshal(file[8:headerEnd], &tensors); err != nil {
		return nil, fmt.Errorf("cannot read the list of tensors: %w", err)
	}
	for name, t := range tensors {
		t.data = file[headerEnd:][t.Offsets[0]:t.Offsets[1]]
		tensors[name] = t
	}
	return tensors, nil
}

func (t tensor) at(row, column int) float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(t.data[4*(row*t.Shape[1]+column):])))
}

// quantised rounds a matrix to whole numbers up to limit, with a float32 scale for each row. place says where
// each number goes.
func (t tensor) quantised(limit float64, place func(row, column int) int) (numbers, scales []byte) {
	numbers = make([]byte, t.Shape[0]*t.Shape[1])
	for row := range t.Shape[0] {
		scale := 1e-12
		for column := range t.Shape[1] {
			scale = max(scale, math.Abs(t.at(row, column))/limit)
		}
		for column := range t.Shape[1] {
			numbers[place(row, column)] = byte(int8(math.Round(t.at(row, column) / scale)))
		}
		scales = binary.LittleEndian.AppendUint32(scales, math.Float32bits(float32(scale)))
	}
	return numbers, scales
}
