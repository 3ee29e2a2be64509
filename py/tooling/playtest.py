"""Writes the tables of docs/playtest.md: what each ruling does to typical match-ups."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from clinch import Encounter
from clinch.cli.files import referee_of
from clinch.engine.authoring.ruleset import Fields
from clinch.engine.model.state import DEAD
from clinch.forecast import chain, matchup, wording
from clinch.forecast.projection import Projection
from clinch.rules.adnd import ready_made as adnd
from clinch.rules.anima import ready_made as anima
from tooling.shell import ROOT

PAGE = ROOT / "docs" / "playtest.md"
MARKER = "<!-- build.py playtest writes everything below this line. -->"
ROUNDS = 6

_NOTICEABLE = 0.0005


class Example(NamedTuple):
    rules: str
    title: str
    fighters: Mapping[str, tuple[Fields, str]]
    """Each one's fields and plan."""
    hold: str = ""
    """The level at which the first starts by holding the second."""
    figures: Mapping[str, object] = {}
    """Figures that only a table's own book gives. The page says that they are made up."""

    def encounter(self) -> Encounter:
        fight = Encounter.new(self.rules, **self.figures)
        for name, (fields, _) in self.fighters.items():
            fight.add(name, **fields)
        if self.hold:
            holder, held = self.fighters
            fight.set_hold(holder, held, self.hold)
        return fight

    @property
    def plans(self) -> dict[str, str]:
        return {name: plan for name, (_, plan) in self.fighters.items()}


_BRENNA = {**adnd.STARTERS[0], "hp": 26}
_KAEL = {**anima.STARTERS[0], "life_points": 160}

EXAMPLES = (
    Example(
        "adnd",
        "Subduing a swordsman",
        {"Brenna": (_BRENNA, "pin"), "Orc": (adnd.OPPONENTS["Orc"], "fight_back")},
    ),
    Example(
        "adnd",
        "Holding on to a brawler",
        {"Brenna": (_BRENNA, "hold"), "Brawler": (adnd.OPPONENTS["Brawler"], "get_free")},
        "basic",
    ),
    Example(
        "adnd",
        "Caught by an ogre",
        {
            "Ogre": (adnd.OPPONENTS["Ogre"], "hurt"),
            "Brawler": (adnd.OPPONENTS["Brawler"], "fight_back"),
        },
        "basic",
    ),
    Example(
        "anima",
        "Strangling a soldier",
        {"Kael": (_KAEL, "strangle"), "Soldier": (anima.OPPONENTS["Soldier"], "fight_back")},
    ),
    Example(
        "anima",
        "Crushing a thug",
        {
            "Wrestler": (anima.OPPONENTS["Wrestler"], "hurt"),
            "Thug": (anima.OPPONENTS["Thug"], "get_free"),
        },
    ),
    Example(
        "anima",
        "Bringing down a war hound",
        {
            "Soldier": (anima.OPPONENTS["Soldier"], "take_down"),
            "War hound": (anima.OPPONENTS["War hound"], "fight_back"),
        },
    ),
    Example(
        "anima",
        "Throwing a thug",
        {
            "Wrestler": (anima.OPPONENTS["Wrestler"], "throw"),
            "Thug": (anima.OPPONENTS["Thug"], "get_free"),
        },
        figures={"impact_damage": {"1": 20, "2": 40}},
    ),
)


def page() -> str:
    """The page as it should now stand."""
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    lines = [line for example in EXAMPLES for line in _section(example)]
    return "\n".join([introduction + MARKER, *lines, ""])


def _section(example: Example) -> Iterator[str]:
    referee = referee_of(example.encounter())
    match = matchup.match_up(referee.rules, referee.state, example.plans, ROUNDS, None)
    usual = chain.project(match)
    base = wording.headline(usual).row
    yield from ("", f"## {match.rules.game.title}: {example.title.lower()}", "")
    for name, (fields, plan) in example.fighters.items():
        yield f"- {name}, plan `{plan}`: {_spelled(fields)}."
    for ruling, figures in example.figures.items():
        yield f"- `{ruling}` is `{json.dumps(figures)}`: made up for this page, and not the book's."
    start = f"a {example.hold} hold" if example.hold else "no hold"
    damage = " and ".join(
        f"{each:.1f} to {name}"
        for name, each in zip(match.names, usual.ends[-1].damage, strict=True)
    )
    result = f"**{wording.takeaway(usual)}**. Average damage is {damage}."
    yield from ("", f"From {start}, with default rulings: {result}")
    rows: list[tuple[float, str]] = []
    idle = []
    for spec in matchup.comparable(match.rules):
        count = len(rows)
        for value, variant in matchup.variants(match, spec.id).items():
            changed = usual if value == spec.default else chain.project(variant)
            chance, hurt = wording.headline(changed).row.values[-1], changed.ends[-1].damage
            gain = chance - base.values[-1]
            shifts = [a - b for a, b in zip(hurt, usual.ends[-1].damage, strict=True)]
            deaths = _deaths(changed) - _deaths(usual)
            if max(abs(gain), abs(deaths)) >= _NOTICEABLE or max(map(abs, shifts)) >= 0.05:
                cells = [f"`{spec.id}`", f"`{str(value).lower()}`", f"{chance:.1%}"]
                cells += map(_signed, (100 * gain, 100 * deaths, *shifts))
                rows.append((round(abs(gain), 9), f"| {' | '.join(cells)} |"))
        if len(rows) == count:
            idle.append(f"`{spec.id}`")
    columns = ["Switch", "Value", base.label, "Points", "A death, points"]
    columns += (f"Damage to {name}" for name in match.names)
    yield from (
        "",
        f"| {' | '.join(columns)} |",
        "| --- | --- | ---: | ---: | ---: | ---: | ---: |",
    )
    yield from (row for _, row in sorted(rows, key=lambda row: -row[0]))
    yield from ("", f"No effect here: {', '.join(idle) or 'none'}.")


def _deaths(projection: Projection) -> float:
    """The chance that someone is dead as the last round ends."""
    return projection.ends[-1].chance(lambda s: any(DEAD in f.conditions for f in s.fighters))


def _spelled(fields: Fields) -> str:
    return ", ".join(key if value is True else f"{key} {value}" for key, value in fields.items())


def _signed(change: float) -> str:
    return f"{change:+.1f}".replace("-", "−") if round(change, 1) else "0"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
