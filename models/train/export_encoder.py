"""Writes the trained encoder as int8 ONNX."""

import argparse
import tempfile
from pathlib import Path

import torch
from network import Encoder
from onnxruntime.quantization import QuantType, quantize_dynamic

INPUTS, OUTPUTS = ["input_ids", "attention_mask", "token_type_ids"], ["sentences", "tokens"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    model = Encoder()
    model.load_state_dict(torch.load(args.checkpoint))
    sample = tuple(torch.ones(2, 9, dtype=torch.long) for _ in INPUTS)
    axes = {name: {0: "batch", 1: "token"} for name in [*INPUTS, "tokens"]} | {"sentences": {0: "batch"}}
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder, "float.onnx")
        torch.onnx.export(
            model.eval(), sample, exact, input_names=INPUTS, output_names=OUTPUTS, dynamic_axes=axes, dynamo=False
        )
        # Seven-bit weights, because AVX2 without VNNI saturates on eight.
        quantize_dynamic(exact, args.out, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)


if __name__ == "__main__":
    main()
