"""Whatever the input, the reader gives fighters that a fight accepts, or a clear refusal."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clinch import ClinchError, Encounter, limits
from clinch.engine import registry
from clinch.importing import read_fighters
from tests.formats.anima_actors import actor, armour
from tests.formats.test_read_adnd_layouts import LAYOUTS as ADND
from tests.formats.test_read_anima import LAYOUTS as ANIMA
from tests.playing import GAMES

ORC = "Orc: AC 6; hp 5; THAC0 19\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param("", "empty", id="nothing"),
        pytest.param(b"\xef\xbb\xbf \r\n", "empty", id="blank"),
        pytest.param("Name,AC,THAC0\n", "no fighter", id="header alone"),
        pytest.param("Name:\nAC:\nTHAC0:\n", "no fighter", id="blank sheet"),
        pytest.param("The door is AC 5 and opens to Strength 18.", "no fighter", id="prose"),
        pytest.param("Nombre;HA;Turno;PV\nKai;90;60;110", "Anima", id="the other game's table"),
        pytest.param(b"PK\x03\x04\x14\x00", "CSV", id="workbook"),
        pytest.param(b"%PDF-1.7", "PDF", id="pdf"),
        pytest.param(ORC + " " * limits.PASTE_BYTES, "2 MB", id="too long"),
        pytest.param("é" * (limits.PASTE_BYTES // 2 + 1), "2 MB", id="too many bytes"),
        pytest.param("[" * 100_000, "nested", id="deep lists"),
        pytest.param('{"a":' * 41 + "1" + "}" * 41, "nested", id="deep objects"),
        pytest.param('{"name": "Orc",\n"ac": }', "line 2", id="damaged json"),
        pytest.param(None, "text", id="not text"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(ClinchError, match=cause):
        read_fighters("adnd", data)


def test_text_at_the_limit_is_read():
    (found,) = read_fighters("adnd", ORC.ljust(limits.PASTE_BYTES))
    assert found.name == "Orc"


def test_an_unknown_rule_set_and_one_with_no_reader(monkeypatch):
    with pytest.raises(ClinchError, match="adnd"):
        read_fighters("chess", ORC)
    game = registry.game("adnd")._replace(id="sumo", title="Sumo", package="clinch.dice")
    monkeypatch.setitem(registry._GAMES, "sumo", game)
    with pytest.raises(ClinchError, match="cannot read stat blocks for Sumo"):
        read_fighters("sumo", ORC)


def test_the_other_games_block_among_this_games_is_left_out_with_a_note():
    (found,) = read_fighters("adnd", f"{ORC}\nKai\nLife Points: 90\nStr: 7 Dex: 8 Agi: 6")
    assert found.name == "Orc"
    assert any("Anima" in note for note in found.notes)


@pytest.mark.parametrize("text", [ORC, "Harl: Str 18/76; AC 3", "Orc\nTHAC0 19\nHP 5\nStr 12"])
def test_shared_labels_do_not_make_an_adnd_block_an_anima_one(text):
    with pytest.raises(ClinchError, match="for AD&D, not for Anima"):
        read_fighters("anima", text)


def test_a_name_keeps_its_text_and_loses_control_codes():
    text = "Name,AC\n\x1b[31mZoe\u0308\x07\u202e,5\n<script>x</script>,6\n李 🐉™,7"
    assert [f.name for f in read_fighters("adnd", text)] == ["Zoë", "<script>x</script>", "李 🐉™"]


CASES = json.loads((Path(__file__).parents[1] / "cases/stat-blocks.json").read_text("utf-8"))
SAMPLES = [case["text"] for case in CASES] + [text for text, _ in (*ADND.values(), *ANIMA.values())]
ACTOR = json.dumps(actor(items=[armour(3)]))
PIECES = st.one_of(
    st.sampled_from(
        [*"\n\t,;:|()[]{}\"'.-+/#*= ", "\n\n", "  ", "9" * 30, "1e99", "null", "²", "٣"]
    ),
    st.sampled_from(sorted({word for text in SAMPLES for word in text.split()})),
    st.text(max_size=3),
)


@st.composite
def spoilt(draw):
    text = draw(st.sampled_from(SAMPLES) | st.just(ACTOR))
    for _ in range(draw(st.integers(1, 6))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(PIECES) + text[at + draw(st.integers(0, 12)) :]
    return text


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | PIECES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["value", "base", "name", "ac", "str", "type"]), inner)
    ),
    max_leaves=6,
)
ACTORS = st.builds(
    lambda junk, life, item: json.dumps(actor(score=lambda _: junk, life=life, items=[item])),
    *(JSON, JSON, JSON | st.builds(armour, JSON, JSON)),
)


@settings(
    max_examples=int(os.environ.get("CLINCH_FUZZ_EXAMPLES", "300")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(spoilt() | st.lists(PIECES).map("".join) | st.binary() | JSON.map(json.dumps) | ACTORS)
def test_any_input_gives_fighters_or_a_refusal(data):
    for rules in GAMES:
        try:
            found = read_fighters(rules, data)
        except ClinchError:
            continue
        assert found
        for one in found:
            Encounter.new(rules).add(one.name, **one.fields)
            assert one.count >= 1
            assert set(one.estimated) <= set(one.fields)
            assert not set(one.missing) & set(one.fields)
