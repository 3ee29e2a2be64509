"""THAC0 from class and level or from hit dice, and a monster's estimated Strength."""

from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import Calculator, FieldError, Fields, Fighter, Model, quoted
from clinch.rules.adnd import tables
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.spellings import read_hit_dice


class Character(Model):
    class_group: Annotated[tables.ClassGroup, Field(title="Class group")] = "warrior"
    level: Annotated[int, Field(title="Level", ge=1, le=40)] = 1


class Monster(Model):
    hit_dice: Annotated[
        str,
        Field(
            title="Hit dice",
            description="Such as 3, 4+1, 1-1 or 1/2. If Strength is still a guess, it is "
            "estimated from these and the fighter's size.",
            max_length=12,
        ),
    ] = "1"


def _for_character(_fighter: Fighter[Sheet], character: Character) -> Fields:
    return {"thac0": tables.thac0_for_level(character.class_group, character.level)}


def _for_monster(fighter: Fighter[Sheet], monster: Monster) -> Fields:
    hit_dice = read_hit_dice(monster.hit_dice)
    if not hit_dice:
        written = quoted(monster.hit_dice)
        raise FieldError(f"Hit dice are written as 3, 4+1, 1-1 or 1/2, not {written}.", "hit_dice")
    fields: Fields = {"thac0": tables.thac0_for_hit_dice(hit_dice)}
    if "strength" not in fighter.known or fighter.sheet.strength_estimated:
        fields["strength"] = tables.estimated_strength(fighter.sheet.size, hit_dice)
        fields["strength_estimated"] = True
    return fields


CALCULATORS = (
    Calculator("THAC0 from class and level", Character, _for_character),
    Calculator("THAC0 and Strength from hit dice", Monster, _for_monster),
)
