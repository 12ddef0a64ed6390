package models

import (
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

// The numbers of the fields used, from onnx.proto.
const (
	modelGraph                                                        = 7
	graphNode, graphValueInfo                                         = 1, 13
	nodeInput, nodeOutput, nodeOperator, nodeAttribute                = 1, 2, 4, 5
	attributeName, attributeInteger, attributeTensor, attributeOfType = 1, 3, 5, 20
	tensorType, tensorBytes                                           = 2, 9
)

// The values of its enumerations.
const floatTensor, integerAttribute, tensorAttribute = 1, 2, 4

// floatForm rewrites a dynamically quantised network to multiply in floating point, since the CUDA
// provider would hand each of its integer products back to the CPU. The weights stay as they are:
// the runtime folds their casts as it loads.
func floatForm(model []byte) ([]byte, error) {
	return rewrite(model, func(number protowire.Number, graph []byte) (_ [][]byte, err error) {
		if number == modelGraph {
			graph, err = rewrite(graph, floatGraphField)
		}
		return [][]byte{graph}, err
	})
}

func floatGraphField(number protowire.Number, value []byte) ([][]byte, error) {
	switch number {
	case graphValueInfo: // the types of inner values, which no longer hold
		return nil, nil
	case graphNode:
		return floatNodes(value)
	default:
		return [][]byte{value}, nil
	}
}

func floatNodes(original []byte) ([][]byte, error) {
	fields := map[protowire.Number][]string{}
	_, err := rewrite(original, func(number protowire.Number, value []byte) ([][]byte, error) {
		fields[number] = append(fields[number], string(value))
		return nil, nil
	})
	in, out, operator := fields[nodeInput], fields[nodeOutput], fields[nodeOperator]
	switch {
	case slices.Contains(operator, "DynamicQuantizeLinear"): // passes its input on, with a scale of 1
		return [][]byte{node("Identity", in, out[0]), constantOne(out[1])}, err
	case slices.Contains(operator, "MatMulInteger") && len(in) == 4:
		right, zero, centred := out[0]+"/right", out[0]+"/zero", out[0]+"/centred"
		return [][]byte{
			castToFloat(in[1], right), castToFloat(in[3], zero),
			node("Sub", []string{right, zero}, centred), node("MatMul", []string{in[0], centred}, out[0]),
		}, err
	default:
		return [][]byte{original}, err
	}
}

func node(operator string, inputs []string, output string) (encoded []byte) {
	for _, input := range inputs {
		encoded = appendField(encoded, nodeInput, []byte(input))
	}
	return appendField(appendField(encoded, nodeOutput, []byte(output)), nodeOperator, []byte(operator))
}

func castToFloat(input, output string) []byte {
	to := appendNumber(appendField(nil, attributeName, []byte("to")), attributeOfType, integerAttribute)
	return appendField(node("Cast", []string{input}, output), nodeAttribute, appendNumber(to, attributeInteger, floatTensor))
}

func constantOne(output string) []byte {
	one := appendField(appendNumber(nil, tensorType, floatTensor), tensorBytes, protowire.AppendFixed32(nil, math.Float32bits(1)))
	value := appendNumber(appendField(nil, attributeName, []byte("value")), attributeOfType, tensorAttribute)
	return appendField(node("Constant", nil, output), nodeAttribute, appendField(value, attributeTensor, one))
}

func appendField(message []byte, number protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(message, number, protowire.BytesType), value)
}

func appendNumber(message []byte, number protowire.Number, value uint64) []byte {
	return protowire.AppendVarint(protowire.AppendTag(message, number, protowire.VarintType), value)
}

// rewrite copies a message, putting what change returns in the place of each string or inner message.
func rewrite(message []byte, change func(protowire.Number, []byte) ([][]byte, error)) ([]byte, error) {
	var copied []byte
	for len(message) > 0 {
		number, kind, length := protowire.ConsumeField(message)
		if length < 0 {
			return nil, protowire.ParseError(length)
		}
		field := message[:length]
		message = message[length:]
		if kind != protowire.BytesType {
			copied = append(copied, field...)
			continue
		}
		value, _ := protowire.ConsumeBytes(field[protowire.SizeTag(number):])
		values, err := change(number, value)
		if err != nil {
			return nil, err
		}
		for _, value := range values {
			copied = appendField(copied, number, value)
		}
	}
	return copied, nil
}
