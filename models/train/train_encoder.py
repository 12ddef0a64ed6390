"""Trains the fact encoder on every labelled set at once: a long round, then a short one that dwells on settings."""

import argparse
import random
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import public_sets
import torch
from contributions import read_papers
from examples import KINDS, LABELS, PLACES, Example
from huggingface_hub import hf_hub_download
from network import BASE, Encoder
from patterns import Patterns
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from tokenizers import BertWordPieceTokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

SEED = 5
EPOCHS = 3
BATCH = 24
LEARNING_RATE, HEAD_LEARNING_RATE = 1.6e-4, 2e-3
HEADING_TOKENS, SENTENCE_TOKENS = 5, 72
FIRST_WEIGHTS, SECOND_WEIGHTS = (1, 0.5, 0.1), (1, 0.5, 0.3)  # of the key, kind and span losses, by round
CLS, SEP, UNLABELLED = 101, 102, -100


@dataclass
class Encoded:
    example: Example
    ids: Tensor
    tags: Tensor  # token by label: 0 outside, 1 begin, 2 inside


class Batcher:
    def __init__(self) -> None:
        self.tokenizer = BertWordPieceTokenizer(hf_hub_download(BASE, "vocab.txt"))

    def encode(self, example: Example) -> Encoded:
        heading = self.tokenizer.encode(example.heading or "", add_special_tokens=False).ids[:HEADING_TOKENS]
        sentence = self.tokenizer.encode(example.text, add_special_tokens=False)
        offsets = sentence.offsets[:SENTENCE_TOKENS]
        ids = [CLS, *heading, SEP, *sentence.ids[:SENTENCE_TOKENS]]
        first = len(heading) + 2
        tags = np.full((len(ids), len(LABELS)), UNLABELLED)
        tags[first:, [LABELS.index(label) for label in example.labels]] = 0
        for start, end, label in sorted(example.spans, key=lambda span: span[1] - span[0]):
            inside = [first + i for i, (a, b) in enumerate(offsets) if a < end and start < b]
            if inside and label in example.labels:
                tags[inside, LABELS.index(label)] = [1] + [2] * (len(inside) - 1)
        return Encoded(example, torch.tensor(ids), torch.from_numpy(tags))

    def batches(self, examples: list[Example]) -> list[list[Encoded]]:
        """Sentences of like length go together, since padding costs as much as words."""
        encoded = sorted(map(self.encode, examples), key=lambda item: len(item.ids))
        return [encoded[i : i + BATCH] for i in range(0, len(encoded), BATCH)]


def inputs(batch: list[Encoded]) -> tuple[Tensor, Tensor, Tensor]:
    ids = pad_sequence([item.ids for item in batch], batch_first=True)
    places = torch.tensor([[item.example.place or 0] for item in batch])
    return ids, (ids > 0).long(), places.expand_as(ids)


def loss(model: Encoder, batch: list[Encoded]) -> Tensor:
    sentences, tokens = model(*inputs(batch))
    examples = [item.example for item in batch]
    key = functional.binary_cross_entropy_with_logits(
        sentences[:, 0],
        torch.tensor([float(bool(example.key)) for example in examples]),
        torch.tensor([float(example.key is not None) for example in examples]),
        reduction="sum",
    )
    allowed = torch.tensor([[not example.kinds or kind in example.kinds for kind in KINDS] for example in examples])
    kind = -sentences[:, 1:].log_softmax(1).masked_fill(~allowed, -1e4).logsumexp(1).sum()
    tags = pad_sequence([item.tags for item in batch], batch_first=True, padding_value=UNLABELLED)
    spans = functional.cross_entropy(tokens.reshape(-1, 3), tags.flatten(), reduction="sum")
    return torch.stack([key, kind, spans]) / BATCH


def hard_negatives(sentences: list[Example]) -> list[Example]:
    """The likelier half of the other sentences: the shortlist spares the encoder the rest."""
    texts = [f"{s.text} place{s.place} " + " ".join(f"h_{w}" for w in str(s.heading).split()) for s in sentences]
    features = TfidfVectorizer(min_df=3, sublinear_tf=True).fit_transform(texts)
    keys = [s.key for s in sentences]
    scores = cross_val_predict(LogisticRegression(C=2), features, keys, cv=4, method="decision_function")
    middle = np.median(scores)
    return [s for s, score in zip(sentences, scores, strict=True) if not s.key and score > middle]


@dataclass
class Share:
    """A set, and how many of its sentences each epoch of the first and of the second round takes."""

    pool: list[Example]
    first: int
    second: int


def read_shares(facts: Path, labelled: Path, rng: random.Random) -> list[Share]:
    """The key sentences come first."""
    sentences = [s for paper in read_papers(facts) if not paper.development for s in paper.sentences]
    keys = [s for s in sentences if s.key]
    scier, mulms = list(public_sets.scier(labelled, "train")), list(public_sets.mulms(labelled, "train"))
    limitations = [e for file in ("seed.tsv", "test.tsv.gz") for e in public_sets.limitations(labelled, file)]
    mentions = {
        "method": public_sets.mentions(scier, "method"),
        "material": public_sets.mentions(mulms, "material"),
        "property": public_sets.mentions(mulms, "metric"),
    }
    plain = Patterns(rng, ["patterns.txt"], {})
    wide = Patterns(random.Random(SEED), ["patterns.txt", *3 * ["patterns_wide.txt"]], mentions)
    return [
        Share(keys, len(keys), 2000),
        Share(hard_negatives(sentences), 6500, 3400),
        Share(scier, 2400, 1800),
        Share(list(public_sets.scirex(labelled)), 700, 500),
        Share(list(public_sets.tdmsci(labelled, "train")), 800, 600),
        Share(mulms, 2300, 1500),
        Share(list(public_sets.csabstruct(labelled, "train")), 1100, 800),
        Share(list(public_sets.scicite(labelled)), 400, 300),
        Share(limitations, 800, 700),
        Share([plain.draw() for _ in range(EPOCHS * 2200)], 2200, 0),
        Share([wide.draw() for _ in range(5500)], 0, 5500),
        Share(list(public_sets.mulms_settings(labelled, "train")), 0, 2200),
    ]


def draw_epochs(counts: list[tuple[list[Example], int]], number: int, rng: random.Random) -> list[list[Example]]:
    donors = counts[0][0]
    epochs: list[list[Example]] = [[] for _ in range(number)]
    for pool, count in counts:
        if count:
            rng.shuffle(pool)
        for i in range(number * count):
            epochs[i // count].append(with_context(pool[i % len(pool)], rng.choice(donors), rng))
    for epoch in epochs:
        rng.shuffle(epoch)
    return epochs


def with_context(example: Example, donor: Example, rng: random.Random) -> Example:
    """Lends a random heading and place to a sentence without any, so their absence tells nothing."""
    return replace(
        example,
        heading=donor.heading if example.heading is None else example.heading,
        place=rng.randrange(PLACES) if example.place is None else example.place,
    )


def train(model: Encoder, epochs: list[list[Example]], weights: tuple[float, ...], rng: random.Random) -> None:
    batcher = Batcher()
    batches = []
    for epoch in epochs:
        part = batcher.batches(epoch)
        batches += rng.sample(part, len(part))
    print(len(batches), "steps,", sum(len(item.ids) for batch in batches for item in batch), "tokens", file=sys.stderr)
    trained = [(name, p) for name, p in model.named_parameters() if p.requires_grad]
    groups = [
        {"params": [p for name, p in trained if not name.startswith(("places", "sentence_head", "span_head"))]},
        {"params": [p for name, p in trained if name.startswith("places")], "lr": 2 * LEARNING_RATE},
        {"params": [p for name, p in trained if "_head" in name], "lr": HEAD_LEARNING_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, lr=LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 80, 1 - step / len(batches)))
    recent = torch.zeros(3)
    for step, batch in enumerate(batches, 1):
        parts = loss(model, batch) * torch.tensor(weights)
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent += parts.detach() / 100
        if step % 100 == 0 or step == len(batches):
            print(f"step {step}: {time.process_time():.0f} CPU s, key, kind and span loss {recent}", file=sys.stderr)
            recent.zero_()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("facts", type=Path, help="the NLPContributionGraph papers")
    parser.add_argument("labelled", type=Path, help="the public sets")
    parser.add_argument("first", type=Path, help="the weights after the first round, which is skipped if they exist")
    parser.add_argument("second", type=Path, help="the weights after the second")
    args = parser.parse_args()
    rng = random.Random(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    shares, model = read_shares(args.facts, args.labelled, rng), Encoder()
    if not args.first.exists():
        train(model, draw_epochs([(share.pool, share.first) for share in shares], EPOCHS, rng), FIRST_WEIGHTS, rng)
        torch.save(model.state_dict(), args.first)
    model.load_state_dict(torch.load(args.first))
    rng.seed(SEED)
    torch.manual_seed(SEED)
    pools = [(sorted(share.pool, key=lambda example: example.text), share.second) for share in shares]
    train(model, draw_epochs(pools, 1, rng), SECOND_WEIGHTS, rng)
    torch.save(model.state_dict(), args.second)


if __name__ == "__main__":
    main()
