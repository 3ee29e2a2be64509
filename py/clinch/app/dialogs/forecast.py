"""The forecast and the comparison of rulings, as dialogs."""

from __future__ import annotations

from textwrap import shorten
from typing import TYPE_CHECKING, NamedTuple

from clinch import limits
from clinch.app.assumptions import has_guesses
from clinch.app.widgets.forms import choices, fields_block, typed
from clinch.app.widgets.parts import button, glyph, stressed, table, text
from clinch.errors import ClinchError, listed
from clinch.forecast import matchup, wording
from clinch.forecast.plans import playbook_of
from clinch.forecast.projection import Projection, RoundEnd
from clinch.text.numbers import counted

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from clinch.app.views.dialogs import Block, ChartBlock, Dialog, Field, Series
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.state import AnyState
    from clinch.forecast.chain import Chain

_NOT_YET = RoundEnd((), (0, 0))
_ROOM = 30
"""The longest label for a drop-down. The page lists longer ones in full, hiding the chart."""


class Picks(NamedTuple):
    """The dialog's fields, by id."""

    one: str
    other: str
    plan: str
    other_plan: str
    first: str
    rounds: str
    switch: str  # empty if the game has none to compare


def dialog(
    rules: AnyRules,
    state: AnyState,
    picks: Picks,
    chains: Sequence[Chain],
    refusal: str,
    comparing: bool,
) -> Dialog:
    """The pickers stay put while the chart above them fills in."""
    try:
        above, below = ([], []) if refusal else _results(chains, picks.switch if comparing else "")
    except ClinchError as error:  # from a goal that reads wounds
        above, below, refusal = [], [], str(error)
    if refusal:
        above.append(text(refusal, "warning"))
    if comparing:
        specs = matchup.comparable(rules)
        switches = {spec.id: shorten(spec.title, _ROOM, placeholder="…") for spec in specs}
        above.insert(0, fields_block([_select("switch", "Ruling", picks, switches)]))
    again = {"do": "forecast", "comparing": comparing}
    label = "Back to the forecast" if comparing else "Compare rulings"
    icon = "forecast" if comparing else "rulings"
    toggle = button(label, "forecast", {"comparing": not comparing}, icon=icon, submits=True)
    made: Dialog = {
        "id": "compare" if comparing else "forecast",
        "title": "Compare rulings" if comparing else "Forecast",
        "subtitle": f"{picks.one} and {picks.other}",
        "blocks": [
            *above,
            fields_block(_pickers(rules, state, picks), "If each keeps to a plan"),
            *below,
        ],
        "footer": [toggle] if picks.switch else [],
        "live": again,
    }
    if not refusal and _share_done(chains) < 1:
        made["poll"] = {**again, "values": picks._asdict()}
    return made


def _results(chains: Sequence[Chain], switch: str) -> tuple[list[Block], list[Block]]:
    match, done = chains[0].match, _share_done(chains)
    numbers = wording.round_numbers(match)
    if switch:
        spec = match.rules.rulings.spec(switch)
        values = (getattr(chain.match.state.rulings, switch) for chain in chains)
        columns = [wording.value_words(spec, value) for value in values]
        ends = [c.ends[-1] if len(c.ends) == match.rounds else _NOT_YET for c in chains]
        caption = f"{spec.title}: % chance as round {numbers[-1]} ends"
        title = f"As round {numbers[-1]} ends, with average damage"
    else:
        columns = [f"R{number}" for number in numbers]
        ends = [*chains[0].ends, *[_NOT_YET] * (match.rounds - len(chains[0].ends))]
        caption, title = "% chance as each round ends", "As each round ends, with average damage"
    chart = _chart(match, ends, columns, caption)
    if done < 1:
        return [{"kind": "progress", "label": "Working it out…", "share": done}, chart], []
    projections = [Projection(chain.match, chain.ends) for chain in chains]
    lead = wording.contrast(projections) if switch else wording.takeaway(projections[0])
    notes = wording.assumptions(match)
    if any(band.kind == wording.DOWN for band in wording.bands(match, ends)):
        notes.append("Down is unconscious or dead, whether held or not.")
    if guessed := [f.name for f in match.state.fighters if has_guesses(match.rules, f)]:
        notes.append(f"Some numbers for {listed(guessed, 'and')} are only guesses.")
    below: list[Block] = [
        table(title, ["Outcome", *columns], wording.rows(match, ends)),
        text("What is assumed", "heading"),
        *(text(note, "note") for note in notes),
    ]
    chances = [line.figure for line in map(wording.headline, projections) if line.is_chance]
    return [stressed(lead, chances), chart], below


def _chart(
    match: matchup.MatchUp, ends: Sequence[RoundEnd], columns: list[str], caption: str
) -> ChartBlock:
    series: list[Series] = [
        {
            "label": band.label,
            "glyph": "cross" if band.kind == wording.DOWN else glyph(match.rules, band.kind),
            "values": [round(chance, 6) for chance in band.chances],
        }
        for band in wording.visible(wording.bands(match, ends))
    ]
    return {"kind": "chart", "caption": caption, "columns": columns, "series": series}


def _share_done(chains: Sequence[Chain]) -> float:
    """Squared, because later rounds take longer."""
    return sum((len(chain.ends) / chain.match.rounds) ** 2 for chain in chains) / len(chains)


def _pickers(rules: AnyRules, state: AnyState, picks: Picks) -> list[Field]:
    names = {fighter.name: fighter.name for fighter in state.fighters}
    plans = {plan.id: plan.label for plan in playbook_of(rules).plans}
    openers = {"": "Even odds", picks.one: picks.one, picks.other: picks.other}
    horizons = {str(n): counted(n, "round") for n in range(1, limits.FORECAST_ROUNDS + 1)}
    pair = [_select("one", "Fighter", picks, names), _select("other", "Against", picks, names)]
    return [
        *(pair if len(names) > 2 else []),
        _select("plan", f"{picks.one}'s plan", picks, plans),
        _select("other_plan", f"{picks.other}'s plan", picks, plans),
        _select("first", "Who acts first", picks, openers),
        _select("rounds", "How far ahead", picks, horizons),
    ]


def _select(field_id: str, label: str, picks: Picks, offered: Mapping[str, str]) -> Field:
    return typed(field_id, label, getattr(picks, field_id), "select", choices=choices(offered))
