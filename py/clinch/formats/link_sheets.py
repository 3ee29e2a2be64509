"""A fighter's fields in a link: one letter for each name, since names would take half the room.

`{"thac0": 17, "strength": 16}` is written `["ac", 17, 16]`, and a list of guessed fields `"ac"`.
"""

from collections.abc import Callable, Iterable
from string import ascii_letters
from typing import Any

from clinch.errors import ClinchError
from clinch.formats.fights import FightRecord

FIELDS = {
    "adnd": """thac0 hp strength dexterity armour weapon shield size surprised oiled magic ac
        weapon_bonus natural_attack initiative other_attacks hug hands two_handed
        strength_estimated""",
    "anima": """attack block dodge life_points strength dexterity agility constitution impact_at
        weapon base_damage weapon_damage damage_type cut_at thrust_at phr initiative style fatigue
        trapping_strength trap_training take_down_training body four_legged damage_resistance""",
    "pf1": """cmb cmd ac hp weapon size attack damage critical other_attacks strength dexterity
        constitution lifeless escape_artist initiative improved_grapple improved_unarmed
        precise_shot grab grab_size constrict rake rake_attack swallow swallow_size gut_ac flat_ac
        hands_full concentration fortitude greater_grapple finesse dex_cmb gut_hp grapple_cmb
        grapple_cmd grapple_immune""",
    "dnd35": """bab grapple_bonus ac hp weapon size attack damage critical other_attacks strength
        dexterity constitution lifeless escape_artist initiative improved_grapple improved_unarmed
        precise_shot grab grab_size constrict rake rake_attack swallow swallow_size gut_ac flat_ac
        use_rope concentration improved_precise_shot combat_reflexes gut_hp touch_ac
        grapple_immune""",
    "dnd5e": """strength dexterity proficiency size ac hp athletics acrobatics str_save dex_save
        initiative weapon attack damage attacks other_attacks free_hands grapple_dc grappler
        grapple_immune grab grab_size escape_dc restrains save_dc""",
}
"""Part of link version 2: the first is `a`, and the 27th `A`. Never change their order."""

_Rewrite = Callable[[Any, dict[str, str]], Any]


def shortened(record: FightRecord) -> FightRecord:
    if record.rules not in FIELDS:
        return record
    letters = dict(zip(FIELDS[record.rules].split(), ascii_letters, strict=False))
    return _rewritten(record, _shortened, letters)


def spelled_out(record: FightRecord) -> FightRecord:
    """Anything that is not in the short form is left for the reader of events to judge."""
    if record.rules not in FIELDS:
        return record
    names = dict(zip(ascii_letters, FIELDS[record.rules].split(), strict=False))
    return _rewritten(record, _spelled_out, names)


def _rewritten(record: FightRecord, rewrite: _Rewrite, table: dict[str, str]) -> FightRecord:
    def in_step(step: Any) -> Any:
        match step:
            case [command, answers, list(events)]:
                return [command, answers, [rewrite(event, table) for event in events]]
        return step

    return record._replace(
        checkpoint=[rewrite(event, table) for event in record.checkpoint],
        steps=[in_step(step) for step in record.steps],
    )


def _shortened(event: list[Any], letters: dict[str, str]) -> list[Any]:
    def word(fields: Iterable[str]) -> str:
        return "".join(letters[field] for field in fields)

    match event:
        case [("added" | "edited") as tag, name, fields, *rest] if fields.keys() <= letters.keys():
            if tag == "added" and rest:
                rest = [word(field for field in rest[0] if field in fields)]
            return [tag, name, [word(fields), *fields.values()], *rest]
    return event


def _spelled_out(event: Any, names: dict[str, str]) -> Any:
    def fields(word: str) -> list[str]:
        if not set(word) <= names.keys():
            raise ClinchError("A fighter has a field that Clinch does not know.")
        return [names[letter] for letter in word]

    match event:
        case [("added" | "edited") as tag, name, [str(word), *values], *rest]:
            if not len(values) == len(word) == len(set(word)):
                raise ClinchError("A fighter's fields do not have one value each.")
            if tag == "added" and rest and isinstance(rest[0], str):
                rest[0] = fields(rest[0])
            return [tag, name, dict(zip(fields(word), values, strict=True)), *rest]
    return event
