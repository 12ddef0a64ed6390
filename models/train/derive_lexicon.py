"""Derives daemon/recall/chinese/lexicon.txt from the token embeddings of a multilingual MiniLM.

    python derive_lexicon.py MODEL_FOLDER > ../../daemon/recall/chinese/lexicon.txt

MODEL_FOLDER holds model.safetensors and tokenizer.json of
sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2. Each Chinese word gets its nearest English one.
"""

import json
import re
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

# Below this cosine the nearest word is more often a neighbour than a translation.
MIN_COSINE = 0.36
ENGLISH_WORDS = Path(__file__).parents[1] / "weights" / "vocab.txt"


def directions(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    """Unit vectors, without the part that all words of a language share."""
    centred = rows - rows.mean(axis=0)
    return np.asarray(centred / np.linalg.norm(centred, axis=1, keepdims=True))


def main(folder: Path) -> None:
    pieces = [piece for piece, _ in json.loads((folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]]
    known = set(ENGLISH_WORDS.read_text("utf-8").split())
    english = [i for i, piece in enumerate(pieces) if re.fullmatch("▁[a-z]{3,}", piece) and piece[1:] in known]
    chinese = [i for i, piece in enumerate(pieces) if re.fullmatch("[\u4e00-\u9fff]{1,6}", piece)]
    with safe_open(folder / "model.safetensors", "numpy") as weights:
        table = weights.get_tensor("embeddings.word_embeddings.weight")
    cosines = directions(table[chinese]) @ directions(table[english]).T
    for word, row in sorted(zip((pieces[i] for i in chinese), cosines, strict=True), key=lambda pair: pair[0]):
        if row.max() >= MIN_COSINE:
            print(word, pieces[english[row.argmax()]][1:])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
