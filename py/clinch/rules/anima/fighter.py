"""An Anima fighter's sheet."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from clinch.engine.authoring import Form, Implied, Model
from clinch.rules.anima.tables import STRENGTH_BONUSES, Body

Training = Literal["none", "half", "full"]
DamageType = Literal["ask", "cut", "impact", "thrust"]

_MORE = "More"
_BY_TYPE = "Weapon and armour by type"
_SIZES = {"small": "Small", "medium": "Medium", "large": "Large"}
_TRAINING = {"none": "None", "half": "Halves the penalty", "full": "Removes the penalty"}


def _ability(title: str) -> Any:
    return Field(title=title, ge=-999, le=999)


def _characteristic(title: str) -> Any:
    return Field(title=title, ge=1, le=20)


class Sheet(Model):
    attack: Annotated[int, _ability("Attack")] = 0
    block: Annotated[int, _ability("Block")] = 0
    dodge: Annotated[int, _ability("Dodge")] = 0
    life_points: Annotated[
        int | None,
        Field(title="Life points", ge=1, le=99_999),
        Form(aliases=("lp",), blank="on paper"),
    ] = None
    strength: Annotated[int, _characteristic("Strength"), Form(aliases=("str",))] = 5
    dexterity: Annotated[int, _characteristic("Dexterity"), Form(aliases=("dex",))] = 5
    agility: Annotated[int, _characteristic("Agility"), Form(aliases=("agi",))] = 5
    constitution: Annotated[int, _characteristic("Constitution"), Form(aliases=("con",))] = 5
    impact_at: Annotated[int, Field(title="Impact AT", ge=0, le=50)] = 0
    weapon: Annotated[
        Literal["none", "small", "medium", "large"],
        Field(title="Weapon in hand"),
        Form(labels={"none": "Unarmed", **_SIZES}),
    ] = "none"
    base_damage: Annotated[
        int | None, Field(title="Base damage", ge=0, le=9999), Form(blank="10 + Strength bonus")
    ] = None
    weapon_damage: Annotated[
        int | None,
        Field(
            title="Weapon's own damage",
            description="With the Strength bonus. It is kept when the weapon is put away.",
            ge=0,
            le=9999,
        ),
        Form(_BY_TYPE, blank="the base damage"),
    ] = None
    damage_type: Annotated[
        DamageType,
        Field(title="Weapon's damage type"),
        Form(
            _BY_TYPE,
            labels={"ask": "Ask for the AT", "cut": "Cut", "impact": "Impact", "thrust": "Thrust"},
        ),
    ] = "ask"
    cut_at: Annotated[
        int | None, Field(title="Cut AT", ge=0, le=50), Form(_BY_TYPE, blank="asked on a hit")
    ] = None
    thrust_at: Annotated[
        int | None, Field(title="Thrust AT", ge=0, le=50), Form(_BY_TYPE, blank="asked on a hit")
    ] = None
    phr: Annotated[int, _ability("Physical Resistance"), Form(_MORE)] = 30
    initiative: Annotated[int, _ability("Initiative"), Form(_MORE)] = 0
    style: Annotated[int, _ability("Style"), Form(_MORE)] = 0
    fatigue: Annotated[
        int | None,
        Field(
            title="Fatigue points",
            description="When rested. Rolls then offer to spend them.",
            ge=0,
            le=99,
        ),
        Form(_MORE, blank="on paper"),
    ] = None
    trapping_strength: Annotated[
        int | None,
        Field(
            title="Trapping weapon's Strength",
            description="For a whip, a net or the like. It counts while a weapon is in hand, "
            "and a fighter who is given no weapon with it has a medium one.",
            ge=1,
            le=20,
        ),
        Form(_MORE, blank="not a trapping weapon"),
    ] = None
    trap_training: Annotated[
        Training, Field(title="Martial art for Trap"), Form(_MORE, labels=_TRAINING)
    ] = "none"
    take_down_training: Annotated[
        Training, Field(title="Martial art for Take Down"), Form(_MORE, labels=_TRAINING)
    ] = "none"
    body: Annotated[
        Body,
        Field(title="Body", description="The size of weapon that they count as when thrown."),
        Form(_MORE, labels=_SIZES),
    ] = "medium"
    four_legged: Annotated[bool, Field(title="Four-legged"), Form(_MORE)] = False
    damage_resistance: Annotated[
        bool,
        Field(title="Damage Resistance", description="Soaks blows, and rolls no defence."),
        Form(_MORE),
    ] = False

    @model_validator(mode="before")
    @classmethod
    def _trapping_implies_a_weapon(cls, values: dict[str, object]) -> dict[str, object]:
        return {"weapon": "medium", **values} if values.get("trapping_strength") else values

    def implied(self, old: Self, _assumed: Collection[str], /) -> Iterator[Implied]:
        takes_up = self.trapping_strength not in {None, old.trapping_strength} and not old.armed
        if takes_up and not self.armed:
            yield Implied("weapon", "medium", "{name} now has a medium trapping weapon in hand.")
        rearmed = takes_up or (self.armed and self.weapon != old.weapon)
        swapped = rearmed and old.armed
        if swapped and old.damage_type != "ask":
            yield Implied(
                "damage_type", "ask", "Clinch will ask which AT {name}'s new weapon meets."
            )
        if swapped and old.weapon_damage is not None and self.weapon_damage == old.weapon_damage:
            told = f"{{name}}'s old weapon did {old.weapon_damage}. That no longer counts."
            yield Implied("weapon_damage", None, told)
        elif rearmed and old.base_damage is not None and self.weapon_damage is None:
            told = f"{{name}}'s base damage was {old.blow}. Clinch will ask for the new weapon's."
            yield Implied("base_damage", None, told)

    def remarks(self, _assumed: Collection[str], /) -> dict[str, str]:
        remarks = {}
        if self.stand_ins():
            remarks["base_damage"] = f"Give the weapon's. {self.blow} is only a fist's."
        if self.armed and self.weapon_damage is not None:
            remarks["base_damage"] = f"For bare hands. The weapon does {self.weapon_damage}."
        if not self.armed:
            idle = {
                "weapon_damage": self.weapon_damage is not None,
                "damage_type": self.damage_type != "ask",
            }
            remarks |= {key: "Counts only with a weapon in hand." for key in idle if idle[key]}
        if self.damage_resistance:
            remarks |= dict.fromkeys(("block", "dodge"), "Not rolled, with Damage Resistance.")
        return remarks

    def stand_ins(self) -> dict[str, int]:
        unknown = self.armed and self.weapon_damage is None and self.base_damage is None
        return {"base_damage": self.blow} if unknown else {}

    @property
    def armed(self) -> bool:
        return self.weapon != "none"

    @property
    def weapon_grip(self) -> int | None:
        """The Strength of a trapping weapon that is in hand."""
        return self.trapping_strength if self.armed else None

    @property
    def blow(self) -> int:
        """The base damage of an attack."""
        if self.weapon_damage is not None and self.armed:
            return self.weapon_damage
        if self.base_damage is not None:
            return self.base_damage
        return max(10 + STRENGTH_BONUSES[self.strength - 1], 0)
