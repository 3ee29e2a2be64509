"""A long file is read in pieces: with the same result as a short one, and in little memory."""

import json
import tracemalloc
from random import Random
from unicodedata import normalize

import pytest

from clinch import ClinchError, Encounter, limits
from clinch.formats import long_json
from clinch.formats.exports import read_export
from tests.app.page import Page
from tests.bench import large_files
from tests.formats.fights import refusal
from tests.formats.forging import forged_export, forged_file, forged_save

SIZE = 180_000
CAST = [["added", "Zoë", {"strength": "18/76"}], ["added", "鬼", {}]]
STEP = [["next_round"], [], [["noted", 'A "quote", a ] and a \\'], ["advanced"]]]
FIGHT = ["adnd", CAST, [STEP] * 3, 2, None, 0]


@pytest.fixture
def tiny_pieces(monkeypatch):
    monkeypatch.setattr(long_json, "PIECE_BYTES", 24)


def _any_value(random, depth=0):
    kinds = ["text", "scalar", "list", "list", "object"][: 2 if depth > 3 else 5]
    match random.choice(kinds):
        case "text":
            return "".join(random.choices('a"\\,[]{}:é🐉\n', k=random.choice([0, 3, 40])))
        case "scalar":
            return random.choice([0, -12345, 1.5, True, None])
        case "list":
            return [_any_value(random, depth + 1) for _ in range(random.randrange(5))]
    return {random.choice('ab"é'): _any_value(random, depth + 1) for _ in range(3)}


@pytest.mark.usefixtures("tiny_pieces")
def test_any_json_reads_as_the_standard_library_reads_it():
    random = Random(1)
    for _ in range(300):
        value = [_any_value(random)]
        text = json.dumps(
            value, indent=random.choice([None, 1]), ensure_ascii=random.random() < 0.5
        )
        read = long_json.read(text.encode(), long_json.parse)
        assert long_json.whole(read) == value
        canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
        assert "".join(long_json.canonical(read)) == canonical


@pytest.mark.usefixtures("tiny_pieces")
def test_it_refuses_just_what_the_standard_library_does():
    text = json.dumps({"a": [FIGHT, [], {}], "b": {"c": True}}, separators=(",", ":"))
    for index in range(len(text)):
        assert "cut short" in refusal(read_export, text[: index + 1][: len(text) - 1])
        for new in ("", ",", '"', "]", "{", ":"):
            changed = text[:index] + new + text[index + 1 :]
            try:
                expected = json.loads(changed)
            except ValueError:
                with pytest.raises(ClinchError):
                    long_json.read(changed.encode(), long_json.parse)
            else:
                assert (
                    long_json.whole(long_json.read(changed.encode(), long_json.parse)) == expected
                )


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-16"),
        lambda text: normalize("NFD", text),
        lambda text: json.dumps(json.loads(text, parse_int=float), indent=9, sort_keys=True),
    ],
)
@pytest.mark.parametrize("piece", [60, 200])
def test_an_export_in_pieces_is_the_same_table(monkeypatch, resave, piece):
    kept = {"log/a/1": "{" * 300}
    text = forged_export([FIGHT] * 3, roster=[["adnd", "Zoë", {}]] * 9, unreadable=kept)
    monkeypatch.setattr(long_json, "PIECE_BYTES", piece)
    read = read_export(resave(json.dumps(json.loads(text), ensure_ascii=False)))
    assert [(f.timeline.state.round, len(f.timeline.steps)) for f in read.fights] == [(3, 3)] * 3
    assert ([each.name for each in read.roster], read.unreadable) == (["Zoë"] * 9, kept)


@pytest.mark.usefixtures("tiny_pieces")
def test_the_envelope_and_the_depth_are_judged_in_pieces_too():
    save = json.loads(forged_save(FIGHT))
    assert "newer" in refusal(Encounter.from_json, forged_file(save | {"version": 3, "x": CAST}))
    assert "altered" in refusal(Encounter.from_json, json.dumps(save | {"done": 1}))
    assert "too deeply" in refusal(Encounter.from_json, "[" * 99 + "]" * 99)
    for part in ("steps", "checkpoint", "rules"):
        wrong = forged_file(save | {part: {"a": CAST}})
        assert "wrong shape" in refusal(Encounter.from_json, wrong)
    assert "wrong shape" in refusal(read_export, forged_export(unreadable={"a": CAST}))


@pytest.fixture
def in_proportion(monkeypatch):
    """As if `SIZE` were 30 MB."""
    for name in ("MOST_VALUES", "MOST_KEYS"):
        monkeypatch.setattr(long_json, name, getattr(long_json, name) * SIZE // limits.FILE_BYTES)
    monkeypatch.setattr(long_json, "PIECE_BYTES", 10_000)
    monkeypatch.setattr(limits, "FILE_BYTES", SIZE)


def _with_peak(work, *given):
    tracemalloc.start()
    try:
        return work(*given), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.usefixtures("in_proportion")
def test_a_refusal_takes_less_than_ten_times_the_file():
    Encounter.from_json(large_files.sealed(large_files.save(SIZE)))  # loads the game
    for name, data, words in large_files.refused(SIZE):
        said, peak = _with_peak(refusal, Encounter.from_json, data)
        assert (words in said, peak < 9 * len(data)) == (True, True), (name, said, peak)


@pytest.mark.usefixtures("in_proportion")
@pytest.mark.parametrize("document", [large_files.export, large_files.save])
def test_an_import_takes_less_than_ten_times_the_file(document):
    data = large_files.sealed(document(SIZE))
    Page().send("fights").upload(data)  # loads the games
    page, peak = _with_peak(Page().send("fights").upload, data)
    assert (page.said.startswith("Imported"), peak < 9 * len(data)) == (True, True), peak
    assert "Imported 0 fights" in page.upload(data).said
