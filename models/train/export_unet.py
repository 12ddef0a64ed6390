"""Writes the trained layout network as ONNX with int8 weights."""

import argparse
import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from unet import UNet


class OnBytes(UNet):
    """Takes ink as bytes, a quarter of what floats would cost to send to a GPU."""

    def forward(self, ink: torch.Tensor) -> torch.Tensor:
        return super().forward(ink.float() / 255)


def quantise(graph: onnx.GraphProto) -> None:
    """Stores each kernel as int8 with a scale for each output. The runtime multiplies them out as it loads."""
    for kernel in [weights for weights in graph.initializer if len(weights.dims) == 4]:
        name, exact = kernel.name, numpy_helper.to_array(kernel)
        scale = np.abs(exact).max(axis=(1, 2, 3), keepdims=True) / 127 + np.float32(1e-12)
        kernel.CopyFrom(numpy_helper.from_array(np.round(exact / scale).astype(np.int8), f"{name}.int8"))
        graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))
        graph.node.insert(0, helper.make_node("Cast", [f"{name}.int8"], [f"{name}.float"], to=onnx.TensorProto.FLOAT))


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("checkpoint", type=Path)
    cli.add_argument("out", type=Path)
    args = cli.parse_args()
    network = OnBytes()
    network.load_state_dict(torch.load(args.checkpoint))
    axes = {"ink": {0: "page", 2: "y", 3: "x"}, "tiles": {0: "page", 2: "row", 3: "column"}}
    sample, exact = (torch.zeros(1, 1, 64, 64, dtype=torch.uint8),), io.BytesIO()
    torch.onnx.export(
        network.eval(), sample, exact, input_names=["ink"], output_names=["tiles"], dynamic_axes=axes, dynamo=False
    )
    model = onnx.load_from_string(exact.getvalue())
    quantise(model.graph)
    onnx.save(model, args.out)


if __name__ == "__main__":
    main()
