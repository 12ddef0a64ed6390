"""Runs the example notebook, and the package, against the real bin/pith with a library of its own."""

import ast
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from pith_notebook import PithError, compare_performance, extract_paper, generate_code

HERE = Path(__file__).parents[1]
REPOSITORY = HERE.parents[1]
PAPERS = REPOSITORY / "testdata" / "papers"


@pytest.fixture(scope="module", autouse=True)
def library(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PITH_BINARY", str(REPOSITORY / "bin" / "pith"))
        patch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
        for name in ["PITH_HOME", "PITH_VAULT", "IPYTHONDIR", "JUPYTER_DATA_DIR"]:
            (home / name).mkdir()
            patch.setenv(name, str(home / name))
        extract_paper(PAPERS / "welcome.pdf", tags="routing")
        extract_paper(PAPERS / "sequel.pdf", tags=["routing"])
        yield


def test_the_example_runs_and_shows_rich_output() -> None:
    notebook = nbformat.read(HERE / "example.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": HERE}}).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    pages = "".join(data.get("text/html", "") for data in shown)
    assert all(words in pages for words in ["Gated Routing: Sparse", "Where papers differ", "class Config"])
    assert any("<circle" in data.get("image/svg+xml", "") for data in shown)


def test_a_frame_has_numbers_with_their_sources() -> None:
    frame = compare_performance(dataset="longdocs", metric="acc").frame
    best = frame.iloc[0]
    assert (best.paper, best.method, best.printed, best.number, best.page) == ("Osei2025", "RelayNet", "0.891", 89.1, 1)
    assert sorted(frame[frame.disputed].number) == [81.2, 83.9, 85.2, 85.9]
    assert set(compare_performance(tag="routing").frame.section) == {"method", "settings", "results"}


def test_code_is_python_and_marks_what_is_not_stated(tmp_path: Path) -> None:
    code = generate_code(PAPERS / "welcome.pdf")
    ast.parse(code.python)
    assert (code.config["learning_rate"], code.config["batch_size"], code.config["epochs"]) == (3e-4, 256, None)
    code.save(tmp_path / "model.py")
    with pytest.raises(FileExistsError):
        code.save(tmp_path / "model.py")


def test_errors_name_their_cause(monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(PithError, match='"--help" is not the cite key'):
        generate_code("--help")
    with pytest.raises(PithError, match="is a folder"):
        extract_paper(PAPERS)
    monkeypatch.setenv("PITH_BINARY", str(PAPERS / "missing"))
    with pytest.raises(PithError, match="put pith on PATH"):
        generate_code("Aho2024")
