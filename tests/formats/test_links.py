"""Links: what they hold, how long they are, and what chat apps and bad luck do to them."""

import hashlib
import json
import re
import textwrap
from contextlib import suppress
from quopri import encodestring
from random import Random
from string import ascii_letters, digits
from urllib.parse import quote

import pytest

from clinch import ClinchError, Encounter, limits
from clinch.formats import link_sheets, links
from clinch.formats.card_dictionary import CARD_PHRASES
from clinch.formats.details import Details
from clinch.formats.fight_dictionary import FIGHT_PHRASES
from clinch.formats.house_dictionary import HOUSE_PHRASES
from clinch.formats.link_dictionary import PHRASES
from tests.app.page import Page
from tests.formats.fights import (
    SHEETS,
    assumed,
    brawl,
    crowded,
    duel,
    filled_in,
    melee,
    ready_made,
    refusal,
)
from tests.formats.forging import forged_link, link_content, sealed_link
from tests.playing import GAMES, position, roll_out
from tests.properties.mangling import mangled
from tests.properties.whims import referee

SITE = "https://a-long-user-name.github.io/clinch-referee/#"

each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def shared():
    """A fight whose link has the characters that chat apps most like to meddle with."""
    fights = (crowded("anima", Random(seed)) for seed in range(1000))
    fight = next(each for each in fights if "--" in each.to_link() and "_" in each.to_link())
    return fight, fight.to_link()


@each_game
def test_a_link_keeps_the_open_prompt_and_plays_on_alike(game):
    fight = crowded(game, Random(1))
    again = Encounter.from_link(SITE + fight.to_link())
    assert fight.prompt.kind == "dice"
    assert (position(again), again.notices) == (position(fight), ())
    for each in (fight, again):
        brawl(each, Random(2), 15)
    assert (position(again), again.log()) == (position(fight), fight.log())


def test_a_link_keeps_the_air_clock():
    fight = crowded("anima", Random(1))
    fight.cancel()
    fight.next_round()
    again = Encounter.from_link(fight.to_link())
    again.next_round()
    assert again.prompt is None
    again.next_round()
    assert (again.round, again.prompt.clause) == (4, "air.check")


@each_game
def test_the_sheets_of_these_tests_fill_in_every_field(game):
    assert set(SHEETS[game](Random(0))) == set(referee(Encounter.new(game)).rules.sheet.specs())


@each_game
@pytest.mark.parametrize("seed", range(15))
def test_four_fighters_fit_a_qr_code(game, seed):
    fight = crowded(game, Random(seed))
    assert len(SITE + fight.to_link()) <= 850
    brawl(fight, Random(seed), 12)
    assert len(SITE + links.write_link(referee(fight).timeline, links.QR_ROOM).fragment) <= 850


@each_game
@pytest.mark.parametrize("seed", range(15))
def test_two_fighters_and_twenty_steps_fit_a_chat_message(game, seed):
    fight = duel(game, Random(seed))
    again = Encounter.from_link(fight.to_link())
    assert len(SITE + fight.to_link()) <= 1900
    assert (again.log(), again.notices) == (fight.log(), ())


def _named_link(fight, room):
    details = Details("The drowned chapel", tuple(fight.names[:4]))
    return links.write_link(referee(fight).timeline, room, details).fragment


@each_game
@pytest.mark.parametrize("seed", range(5))
def test_nine_fighters_with_every_field_filled_in_fit_a_chat_message(game, seed):
    fight = melee(game, Random(seed), filled_in)
    effects = [each for name in fight.names for each in fight.fighter(name).effects]
    assert (len(fight.order), len(fight.holds), len(effects)) == (9, 4, 7)
    link = _named_link(fight, links.CHAT_ROOM)
    again = Encounter.from_link(link)
    assert len(link) <= 1800
    assert (position(again), again.order, again.turn) == (position(fight), fight.order, fight.turn)
    assert again.prompt.kind == "dice"


@each_game
@pytest.mark.parametrize("cast", [assumed, ready_made])
@pytest.mark.parametrize("seed", range(3))
def test_nine_fighters_with_only_their_main_figures_fit_a_qr_code(game, cast, seed):
    assert len(_named_link(melee(game, Random(seed), cast), links.QR_ROOM)) <= 780


def test_sharing_says_what_to_do_with_a_fight_that_is_too_large():
    fight, random = melee("pf1", Random(1)), Random(1)
    fight.cancel()
    page = Page().send("open_link", text=fight.to_link()).send("share")
    assert page.dialog["blocks"][0]["qr_fragment"] == ""
    assert "too large for a QR code, even without its history. Send the link" in page.words()
    for number in range(9):
        fight.add(f"Straggler {number}", **SHEETS["pf1"](random))
    page = Page().send("open_link", text=fight.to_link()).send("share")
    assert len(page.dialog["blocks"][0]["fragment"]) > 1800
    assert ("Send a file" in page.words(), "Send the link" in page.words()) == (True, False)


@each_game
def test_a_long_fight_keeps_its_latest_steps_and_says_so(game):
    fight = brawl(duel(game, Random(3)), Random(3), 100)
    again = Encounter.from_link(fight.to_link())
    assert len(SITE + fight.to_link()) <= 1900
    assert position(again) == position(fight)
    assert "earliest steps" in again.notices[0]
    assert len(link_content(fight.to_link())[2]) >= 20
    assert fight.log().endswith(again.log().split("\n", 3)[3])


@each_game
def test_a_link_has_no_run_that_a_chat_app_would_cut(game):
    link = duel(game, Random(1)).to_link()
    assert link.startswith("f2.")
    assert max(map(len, re.split(r"[.+]", link))) <= 301 < len(link)


def test_undone_steps_stay_out_of_a_link():
    fight = crowded("adnd", Random(1))
    roll_out(fight, Random(1))
    fight.add("A secret")
    fight.undo()
    assert "secret" not in str(link_content(fight.to_link()))


def _wrapped(text, joint, width=72):
    return joint.join(textwrap.wrap(text, width, break_on_hyphens=False))


DAMAGE = {
    "brackets": lambda url: f"({url})",
    "angles": lambda url: f"<{url}>",
    "quotes": lambda url: f"“{url}”",
    "full stop": lambda url: f"{url}.",
    "sentence": lambda url: f"Fight #2, on v1.0.3. Here: {url}. See you at 8.30.",
    "word stuck on": lambda url: f"{url}and so on",
    "bare": lambda url: url.partition("#")[2],
    "bare, in a sentence": lambda url: f"Try f1.2.x or v2.1.0. then {url.partition('#')[2]}!",
    "markdown": lambda url: f"[our fight]({url})",
    "markdown, twice": lambda url: f"[{url[:90]}…]({url})",
    "bold": lambda url: f"**{url}**",
    "italic": lambda url: f"_{url}_",
    "code": lambda url: f"```\n{url}\n```",
    "escaped": lambda url: url.replace("_", "\\_").replace("-", "\\-").replace(".", "\\."),
    "labelled": lambda url: f"<{url}|{url[:70]}>",
    "html": lambda url: f'<a href="{url}">&lt;here&gt;</a>',
    "html breaks": lambda url: _wrapped(url, "<wbr>&shy;", 7),
    "percent": lambda url: quote(url, safe=""),
    "percent, every character": lambda url: "".join(f"%{ord(c):02x}" for c in url),
    "percent, twice": lambda url: quote(quote(url, safe=""), safe=""),
    "wrapper": lambda url: f"https://safe.example/v2.0.1.x?url={quote(url, safe='')}&data=05.1#top",
    "tracker": lambda url: f"{url}?utm_source=chat&id=1.2",
    "lines": lambda url: _wrapped(url, "\r\n"),
    "short lines": lambda url: _wrapped(url, "\n", 3),
    "lines, encoded": lambda url: quote(_wrapped(url, "\r\n ", 5)),
    "quoted mail": lambda url: "> > " + _wrapped(url, "\n> > ", 53),
    "quoted-printable": lambda url: encodestring(url.encode()).decode(),
    "invisible": lambda url: "\u202a" + _wrapped(url, "\u200b\u00ad", 4) + "\u202c",
    "plus as a space": lambda url: url.replace("+", " "),
    "smart dashes": lambda url: url.replace("--", "—"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_what_a_chat_app_does_is_undone(shared, damage):
    fight, link = shared
    assert position(Encounter.from_link(DAMAGE[damage](SITE + link))) == position(fight)


@pytest.mark.parametrize("around", ["{}", SITE + "{}", f"({SITE}{{}}…).", "{}\n"])
def test_a_link_cut_anywhere_is_called_cut_short(shared, around):
    link = shared[1]
    for end in range(1, len(link)):
        assert "cut short" in refusal(Encounter.from_link, around.format(link[:end])), end


def test_any_one_character_changed_is_called_altered(shared):
    link = shared[1]
    for index, old in enumerate(link):
        if old == "+":  # A separator carries nothing.
            continue
        edge = index < 12 or index > len(link) - 12
        for new in (ascii_letters + digits + "-_" if edge else "A0_-.!").replace(old, ""):
            message = refusal(Encounter.from_link, SITE + link[:index] + new + link[index + 1 :])
            assert "altered" in message, (index, new)


def test_a_piece_lost_from_the_middle_is_called_altered(shared):
    assert "altered" in refusal(Encounter.from_link, shared[1][:100] + shared[1][172:])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (forged_link([], version=3), "newer release"),
        (forged_link([], kind="x"), "newer release"),
        ("f3.10.another-way", "newer release"),
        (forged_link(b" " * (limits.LINK_INFLATED_BYTES + 1)), "unpacks to more than"),
        (forged_link(b"[" * 100_000), "nested too deeply"),
        (forged_link(b"{oops}"), "not valid JSON"),
        (sealed_link("____"), "cannot be unpacked"),
        (sealed_link("A" * (limits.LINK_CHARACTERS + 1)), "too long"),
        (forged_link(["Ann", "AD&D", 1, [], [], [], []], kind="c"), "player's card"),
        (SITE, "not a Clinch link"),
        ("https://example.org/v1.2.3.html", "not a Clinch link"),
        ("https://clinch.example/f", "not a Clinch link"),
        ("", "not a Clinch link"),
        (None, "must be text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(link, cause):
    assert cause in refusal(Encounter.from_link, link)


@pytest.mark.parametrize(
    ("phrases", "digest"),
    [
        (PHRASES, "4f3aa381c33ffaf9"),
        (FIGHT_PHRASES, "c58022fe73c5cff8"),
        (CARD_PHRASES, "59fc119625fa092e"),
        (HOUSE_PHRASES, "60d0d3c9aff4dd91"),
        (" ".join(str(link_sheets.FIELDS).split()).encode(), "e0f758e870c81f9f"),
    ],
    ids=["version 1", "fights", "cards", "house rules", "letters"],
)
def test_what_both_ends_of_a_link_share_never_changes(phrases, digest):
    assert hashlib.sha256(phrases).hexdigest()[:16] == digest


@pytest.mark.parametrize("own", [FIGHT_PHRASES, CARD_PHRASES, HOUSE_PHRASES], ids=len)
def test_each_dictionary_is_within_reach_of_deflate(own):
    assert len(own + PHRASES) < 2**15


def _with_fighter(*parts, game="adnd"):
    return forged_link([game, [["added", "Ann", *parts]], [], 0, None, 0], version=2)


def test_fields_are_written_as_letters_and_read_in_either_form():
    fight = Encounter.new("adnd")
    fight.add("Ann", thac0=17, strength=16, weapon=None)
    assert link_content(fight.to_link())[2][0][2] == [["added", "Ann", ["acf", 17, 16, None]]]
    for fields in (["ca", 16, 17], {"thac0": 17, "strength": 16}):
        again = Encounter.from_link(_with_fighter(fields))
        assert again.fighter("Ann") == fight.fighter("Ann")


@each_game
def test_a_link_keeps_which_fields_are_assumed(game):
    page = Page().send("new", game=game)
    again = Page().send("open_link", text=page.send("share").dialog["blocks"][0]["fragment"])
    here, there = (
        json.loads(each.send("export_fight").reply["download"]["text"]) for each in (page, again)
    )
    assert here["checkpoint"] == there["checkpoint"]
    assert all(guessed for tag, _, _, guessed in there["checkpoint"])


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((["aZ", 17, 1],), "a field that Clinch does not know"),
        ((["a", 17], "é"), "a field that Clinch does not know"),
        ((["ac", 17],), "one value each"),
        ((["a", 17, 16],), "one value each"),
        ((["aa", 17, 16],), "one value each"),
        ((["a", 999],), "THAC0"),
        ((["a", [17]],), "THAC0"),
        (([],), "wrong shape"),
        (([1, 17],), "wrong shape"),
        ((["a", 17], 5), "wrong shape"),
    ],
)
def test_letters_that_make_no_sheet_are_refused(parts, cause):
    assert cause in refusal(Encounter.from_link, _with_fighter(*parts))


def test_an_unknown_game_is_named_before_its_letters():
    assert "gurps" in refusal(Encounter.from_link, _with_fighter(["a", 17], game="gurps"))


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_the_card_of_one_of_four_fighters_fits_a_qr_code(game, seed):
    page = Page().send("open_link", text=crowded(game, Random(seed)).to_link())
    for name in page.names:
        assert page.send("share_card", name=name).dialog["blocks"][0]["qr_fragment"]


@each_game
def test_a_mangled_payload_is_refused_or_opens(game):
    random, opened = Random(game), []
    fight = crowded(game, random)
    fight.cancel()
    fight.edit(fight.names[0], dexterity=9)
    payload = link_content(fight.to_link())
    for _ in range(100):
        with suppress(ClinchError):
            opened.append(Encounter.from_link(forged_link(mangled(payload, random), version=2)))
    assert 0 < len(opened) < 100
    for each in opened:
        assert position(Encounter.from_link(each.to_link())) == position(each)
