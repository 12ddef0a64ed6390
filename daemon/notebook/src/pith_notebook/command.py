"""Runs the pith command."""

import os
import subprocess
from collections.abc import Iterable


class PithError(RuntimeError):
    """pith is missing, or refused; the message is its own."""


def run(command: str, options: Iterable[str], arguments: Iterable[str]) -> str:
    """Return what the command prints. No argument can pass for an option."""
    binary = os.environ.get("PITH_BINARY", "pith")
    try:
        done = subprocess.run(
            [binary, command, *options, "--", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
    except OSError as error:
        raise PithError(f"cannot run {binary}: put pith on PATH, or set PITH_BINARY to its file") from error
    if done.returncode != 0:
        raise PithError(done.stderr.strip().removeprefix("pith: "))
    return done.stdout
