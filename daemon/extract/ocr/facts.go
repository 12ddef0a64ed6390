package ocr

import (
	"slices"
	"strings"

	"pith/daemon/paper"
)

// leastForValue is the confidence under which a value that OCR read is no fact.
const leastForValue = 0.6

// Weigh marks the facts that rest on OCR with its confidence, which also bounds their own. It drops
// those whose value is in doubt.
func Weigh(p *paper.Paper, facts []paper.Fact) []paper.Fact {
	if p.Metadata.OCRConfidence == 1 {
		return facts
	}
	for i := range facts {
		fact := &facts[i]
		if fact.OCRConfidence = confidenceIn(p.Block(fact.SourceBlock), fact); fact.OCRConfidence > 0 {
			fact.Confidence = min(fact.Confidence, fact.OCRConfidence)
		}
	}
	return slices.DeleteFunc(facts, func(fact paper.Fact) bool {
		return fact.Value != "" && fact.OCRConfidence > 0 && fact.OCRConfidence < leastForValue
	})
}

// confidenceIn is that of the fact's cell, of its value's line, or the mean over its quote's lines.
func confidenceIn(block *paper.Block, fact *paper.Fact) float64 {
	if block.Table != nil {
		if at := slices.IndexFunc(block.Table.Cells, func(c paper.Cell) bool { return c.Place == fact.Place }); at >= 0 {
			return block.Table.Cells[at].OCRConfidence
		}
	}
	start := max(0, strings.Index(block.Text, fact.Quote))
	end := start + len(fact.Quote)
	least, sum, count := 1.0, 0.0, 0.0
	for _, l := range block.Lines {
		if l.OCRConfidence == 0 || l.End <= start || l.Start >= end {
			continue
		}
		sum, count = sum+l.OCRConfidence, count+1
		if fact.Value != "" && strings.Contains(block.Text[l.Start:min(len(block.Text), l.End+len(fact.Value))], fact.Value) {
			least = min(least, l.OCRConfidence)
		}
	}
	if count == 0 {
		return 0
	}
	return rounded(min(least, sum/count))
}
