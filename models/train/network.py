"""The encoder: the lower layers of MiniLM with a head for sentences and one for spans."""

import torch
from examples import KINDS, LABELS, PLACES
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

BASE = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS, WIDTH, HEADS, MAX_TOKENS = 4, 384, 12, 128
DROPOUT = 0.1


def linear(weights: dict[str, Tensor], *names: str) -> nn.Linear:
    """The named layers side by side, as one."""
    weight, bias = (torch.cat([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


def norm(weights: dict[str, Tensor], name: str) -> nn.LayerNorm:
    layer = nn.LayerNorm(WIDTH, eps=1e-12)
    layer.load_state_dict({part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return layer


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str) -> None:
        super().__init__()
        self.project = linear(weights, *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        self.mix = linear(weights, f"{name}.attention.output.dense")
        self.mix_norm = norm(weights, f"{name}.attention.output")
        self.widen = linear(weights, f"{name}.intermediate.dense")
        self.narrow = linear(weights, f"{name}.output.dense")
        self.norm = norm(weights, f"{name}.output")

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        query, key, value = (
            part.reshape(part.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
            for part in self.project(states).split(WIDTH, dim=2)
        )
        attention = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5 + padding).softmax(-1)
        states = self.mix_norm(states + self.mix((attention @ value).transpose(1, 2).flatten(2)))
        output: Tensor = self.norm(states + self.narrow(functional.gelu(self.widen(states))))
        return output


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        weights = load_file(hf_hub_download(BASE, "model.safetensors"))
        # Frozen, so that words the training sets lack stay where their neighbours are.
        self.words = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])
        self.positions = nn.Parameter(weights["embeddings.position_embeddings.weight"][:MAX_TOKENS].clone())
        self.places = nn.Embedding.from_pretrained(
            weights["embeddings.token_type_embeddings.weight"][:1].repeat(PLACES, 1), freeze=False
        )
        self.norm = norm(weights, "embeddings")
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{i}") for i in range(LAYERS))
        self.dropout = nn.Dropout(DROPOUT)
        self.sentence_head = nn.Linear(WIDTH, 1 + len(KINDS))
        self.span_head = nn.Linear(WIDTH, 3 * len(LABELS))

    def forward(self, ids: Tensor, mask: Tensor, places: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of (key, kinds...) for each sentence, and of outside, begin, inside for each token and label."""
        states = self.dropout(self.norm(self.words(ids) + self.positions[: ids.shape[1]] + self.places(places)))
        present = mask.float().unsqueeze(2)
        padding = (present.transpose(1, 2).unsqueeze(1) - 1) * 1e4
        for layer in self.layers:
            states = layer(states, padding)
        states = self.dropout(states)
        return self.sentence_head((states * present).sum(1) / present.sum(1)), self.span_head(states)
