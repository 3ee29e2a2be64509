"""The switches that a table can change, and the presets."""

from operator import itemgetter
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from clinch.engine.authoring import Fields, Form, Model
from clinch.rules.anima import tables, throw_cells
from clinch.rules.anima.numbers import Numbers


class _Switches(Model):
    damage_table: Annotated[
        tables.DamageTable,
        Field(title="Damage table"),
        Form(
            clause="roll.percent",
            labels={"core_exxet": "Core Exxet", "first_edition": "First edition"},
        ),
    ] = "core_exxet"
    totals_floor: Annotated[
        bool, Field(title="No attack or defence total is below 0"), Form(clause="roll.defence")
    ] = False
    ten_counts_twelve: Annotated[
        bool, Field(title="In an opposed test, a 10 counts as 12"), Form(clause="test.exxet")
    ] = False
    gap_doubles: Annotated[
        bool,
        Field(title="In an opposed test, each point of a gap beyond 4 counts twice"),
        Form(clause="test.exxet"),
    ] = False
    bonus_from: Annotated[
        Literal["at_200", "above_200"],
        Field(title="A Take Down or Trap is a strong hit"),
        Form(
            clause="maneuver.hit",
            labels={"at_200": "From a result of 200%", "above_200": "Only above 200%"},
        ),
    ] = "at_200"
    take_down_weapon: Annotated[
        Literal["any", "small"],
        Field(title="A Take Down counts as armed"),
        Form(
            clause="take-down.penalty",
            labels={"any": "With any weapon in hand", "small": "Only with a small weapon"},
        ),
    ] = "any"
    four_legged_defends: Annotated[
        bool, Field(title="Four legs also count against a Take Down"), Form(clause="take-down.legs")
    ] = False
    free_escape: Annotated[
        Literal["after", "before"],
        Field(title="When a holder attacks, the free escape comes"),
        Form(
            clause="held.attack",
            labels={"after": "After the attack", "before": "Before the attack"},
        ),
    ] = "after"
    first_air_check: Annotated[
        Literal["unpenalised", "penalised"],
        Field(title="The first air check"),
        Form(
            clause="air.penalty",
            labels={"unpenalised": "Has no penalty", "penalised": "Is already penalised"},
        ),
    ] = "unpenalised"
    death_at: Annotated[
        Literal["zero", "minus_five_con"],
        Field(title="Damage kills"),
        Form(
            clause="life.down",
            labels={
                "zero": "At 0 life points",
                "minus_five_con": "At −5 × Constitution; unconscious at 0",
            },
        ),
    ] = "zero"
    house_maneuvers: Annotated[
        bool,
        Field(title="Allow throws, human shields and grandstanding"),
        Form(clause="house.maneuvers"),
    ] = True
    shield_damage: Annotated[
        Literal["undefended", "base"],
        Field(title="A human shield takes"),
        Form(
            clause="shield.result",
            labels={
                "undefended": "The attack, as if with no defence",
                "base": "Exactly the base damage",
            },
        ),
    ] = "undefended"
    impact_damage: Annotated[
        dict[str, int],
        BeforeValidator(throw_cells.read_impact_damage),
        Field(
            title="Impact damage by grade",
            description="From Table 3 of Dominus Exxet. Clinch has no copy, so the first throw "
            "at each grade asks for it.",
        ),
        Form("Throw tables", clause="throw.tables", cells=throw_cells.IMPACT_CELLS, copied=True),
    ] = Field(default_factory=dict)
    throw_table: Annotated[
        dict[str, str],
        BeforeValidator(throw_cells.read_throw_table),
        Field(
            title="Throw distance and grade",
            description="Second-hand: check it against Table 2 of Dominus Exxet. Write the "
            "metres, a colon and the impact grade. A blank cell keeps Clinch's figure.",
        ),
        Form("Throw tables", clause="throw.tables", cells=throw_cells.THROW_CELLS, copied=True),
    ] = Field(default_factory=dict)


class Rulings(Numbers, _Switches):
    def __hash__(self) -> int:
        """Positions are dictionary keys, and pydantic cannot hash a table.

        Rulings that differ only in a table share a hash, and equality tells them apart.
        """
        return hash(_all_but_tables(self.__dict__))

    def flight(self, margin: int, strength: int) -> tables.Flight:
        key = tables.throw_cell(margin, strength)
        return throw_cells.read_flight(self.throw_table.get(key)) or tables.THROWS[key]


_all_but_tables = itemgetter(
    *(key for key, spec in Rulings.specs().items() if spec.kind != "cells")
)

PRESETS: dict[str, Fields] = {
    "As printed": {},
    "Core Exxet": {
        "totals_floor": True,
        "ten_counts_twelve": True,
        "gap_doubles": True,
        "four_legged_defends": True,
        "take_down_weapon": "small",
        "bonus_from": "above_200",
        "death_at": "minus_five_con",
    },
}
