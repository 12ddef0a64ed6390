"""Scores the encoder's spans and kinds on the test splits of the public sets."""

import argparse
from pathlib import Path

import public_sets
import torch
from examples import KINDS, LABELS, Example
from network import Encoder
from train_encoder import UNLABELLED, Batcher, inputs

SAMPLE = 500  # sentences of each set


def score(model: Encoder, batcher: Batcher, examples: list[Example]) -> dict[str, float]:
    """F1 by token for each label with enough of them, and the accuracy of the kind."""
    right, total = torch.zeros(len(LABELS)), torch.zeros(len(LABELS))
    kinds = []
    for batch in batcher.batches(examples[:: max(1, len(examples) // SAMPLE)]):
        sentences, tokens = model(*inputs(batch))
        for item, sentence, logits in zip(batch, sentences, tokens, strict=True):
            outside = logits[: len(item.ids)].reshape(-1, len(LABELS), 3).softmax(2)[:, :, 0]
            found, wanted = (outside < 0.5) & (item.tags != UNLABELLED), item.tags > 0
            right += (found & wanted).sum(0)
            total += found.sum(0) + wanted.sum(0)
            if item.example.kinds:
                kinds.append(KINDS[sentence[1:].argmax()] in item.example.kinds)
    scores = {label: float(2 * r / t) for label, r, t in zip(LABELS, right, total, strict=True) if r >= 20}
    return scores | ({"kind": sum(kinds) / len(kinds)} if kinds else {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    parser.add_argument("checkpoint", type=Path)
    args = parser.parse_args()
    model, batcher = Encoder().eval(), Batcher()
    model.load_state_dict(torch.load(args.checkpoint))
    torch.set_grad_enabled(False)
    for read in (public_sets.scier, public_sets.tdmsci, public_sets.mulms, public_sets.csabstruct):
        scores = score(model, batcher, list(read(args.labelled, "test")))
        print(read.__name__, ", ".join(f"{name} {value:.2f}" for name, value in scores.items()))


if __name__ == "__main__":
    main()
