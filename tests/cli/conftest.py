import io
import sys
from typing import NamedTuple

import pytest

from clinch.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def clinch(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, with the given standard input."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        data = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as leaving:
            main([str(argument) for argument in arguments])
        return Ran(leaving.value.code, *capsys.readouterr())

    return run
