"""A save replaces nothing that would be missed, and what cannot be written is said."""

import os
import stat
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from clinch import Encounter, limits

COMMAND = [sys.executable, "-m", "clinch"]
FULL = Path("/dev/full")


@pytest.fixture
def file(clinch):
    assert clinch("play", "adnd", "--save", "f.json").status == 0
    return Path("f.json")


def saved_round(name="f.json"):
    return Encounter.from_json(Path(name).read_bytes()).round


@contextmanager
def playing(*arguments):
    """Another session, which has opened its fight and is waiting for a line."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", *arguments], text=True, **pipes) as session:
        assert session.stdout.readline().startswith("Type a move")
        yield session


def test_a_second_session_is_refused_until_the_first_has_gone(clinch, file):
    with playing("f.json", "--save", "f.json") as first:
        second = clinch("play", "f.json", "--save", "./f.json", typed="next\n")
        assert second.status == 1
        assert "Another clinch play is saving" in second.err
        assert "Another clinch play is saving" in clinch("play", "adnd", typed="save f.json\n").err
        first.kill()
    assert clinch("play", "f.json", "--save", "f.json", typed="next\n").status == 0
    assert saved_round() == 2
    assert list(Path().iterdir()) == [file]


def test_moves_saved_since_a_file_was_opened_are_not_overwritten(clinch, file):
    with playing("f.json") as first:
        clinch("play", "f.json", "--save", "f.json", typed="next\nnext\n")
        _, said = first.communicate("next\nsave f.json\nsave mine.json\n")
    assert "changed by something else" in said
    assert (saved_round(), saved_round("mine.json")) == (3, 2)


@pytest.mark.parametrize("name", ["./f.json", "sub/../f.json", "~/f.json", "alias.json"])
def test_the_file_being_played_may_be_spelled_another_way(clinch, file, name, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    Path("sub").mkdir()
    Path("alias.json").symlink_to(file)
    assert clinch("play", "f.json", "--save", name, typed="next\n").status == 0
    assert saved_round() == 2


def test_neither_a_file_of_a_link_nor_a_save_named_like_a_game_is_replaced(clinch, file):
    Path("link.txt").write_text(Encounter.from_json(file.read_bytes()).to_link(), "utf-8")
    file.rename("adnd")
    for name in ("link.txt", "adnd"):
        before = Path(name).read_bytes()
        assert clinch("play", name, "--save", name, typed="next\n").status == 1
        assert Path(name).read_bytes() == before


def test_a_read_only_file_is_left_alone(clinch, file):
    file.chmod(0o444)
    refused = clinch("play", "f.json", "--save", "f.json", typed="next\n")
    assert (refused.status, "read-only" in refused.err) == (1, True)
    assert "read-only" in clinch("play", "f.json", typed="next\nsave f.json\n").err
    assert saved_round() == 1


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_save_keeps_the_files_mode(clinch, file, mode):
    file.chmod(mode)
    clinch("play", "f.json", "--save", "f.json", typed="next\n")
    assert (saved_round(), stat.S_IMODE(file.stat().st_mode)) == (2, mode)


def test_history_left_out_of_a_save_is_said_once(clinch, file, monkeypatch):
    whole = Encounter.from_json(file.read_bytes())
    whole.to_json()
    assert whole.notices == ()
    monkeypatch.setattr(limits, "FILE_BYTES", file.stat().st_size + 400)
    ran = clinch("play", "f.json", "--save", "f.json", typed="next\n" * 40)
    assert ran.err.count("the save holds only its latest part") == 1
    assert saved_round() == 41


@pytest.mark.skipif(not FULL.exists(), reason="This system has no device that is always full")
@pytest.mark.parametrize(
    "line",
    [
        "replay f.json",
        "odds --json f.json",
        "forecast f.json",
        "read adnd -",
        "play adnd",
        "--version",
        "play --help",
        "",
    ],
)
def test_output_that_cannot_be_written_is_one_line_and_status_1(file, line):
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    with FULL.open("w") as full:
        done = subprocess.run(
            [*COMMAND, *line.split()],
            input="Orc: AC 6; hp 5\n",
            stdout=full,
            stderr=subprocess.PIPE,
            env=buffered,
            text=True,
            check=False,
        )
    said = "clinch: Cannot write the output: no space left on device.\n"
    assert (done.returncode, done.stderr) == (1, said)
