"""A paper as a config and a PyTorch skeleton."""

import html
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from pith_notebook.command import run
from pith_notebook.paper import PaperName, name_of


@dataclass(frozen=True)
class Code:
    """`config` has None for a setting that the paper does not state, or states several values of."""

    config: dict[str, float | None]
    python: str = field(repr=False)

    def save(self, file: str | os.PathLike[str]) -> None:
        """Write the module to a new file. An existing one may hold your work, so it is never replaced."""
        with Path(file).open("x", encoding="utf-8") as out:
            out.write(self.python)

    def __str__(self) -> str:
        return self.python

    def _repr_html_(self) -> str:
        return f'<pre><code class="language-python">{html.escape(self.python)}</code></pre>'


def generate_code(paper: PaperName) -> Code:
    """Return the code of a paper of the library, as `pith code` does."""
    code = json.loads(run("code", ["--json"], [name_of(paper)]))
    return Code({setting["name"]: setting["value"] for setting in code["config"]}, code["python"])
