package models

import (
	"bytes"
	"os"
	"testing"
)

func TestTrimMemoryLeavesTheWeightsReadable(t *testing.T) {
	want, err := os.ReadFile("weights/facts.onnx")
	for range 2 {
		TrimMemory()
		if err != nil || !bytes.Equal(encoderWeights, want) {
			t.Fatalf("the weights differ from their file: %v", err)
		}
	}
}
