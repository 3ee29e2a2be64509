"""The base tables, laid out for the rulebook."""

from clinch.engine.authoring import Reference, signed
from clinch.rules.adnd import tables as base
from clinch.rules.adnd.rulings import Rulings, as_ruled
from clinch.rules.adnd.spellings import write_strength


def _to_wrestle(rulings: Rulings, ac: int) -> str:
    return as_ruled(rulings, lambda each: signed(ac - each.wrestle_neutral_ac))


def tables(rulings: Rulings) -> tuple[Reference, ...]:
    strength = (
        (f"up to {write_strength(top)}", signed(bonus.to_hit), signed(bonus.damage))
        for top, bonus in base.STRENGTH_BONUSES.items()
    )
    dexterity = ((f"up to {top}", signed(ac)) for top, ac in base.DEXTERITY_ADJUSTMENTS.items())
    aim = ((f"up to {top}", signed(bonus)) for top, bonus in base.MISSILE_ADJUSTMENTS.items())
    armour = ((name, str(ac), _to_wrestle(rulings, ac)) for name, ac in base.ARMOUR.items())
    return (
        Reference("Strength", ("Score", "To hit", "Damage"), tuple(strength)),
        Reference("Dexterity", ("Score", "AC"), tuple(dexterity)),
        Reference("Dexterity with missiles", ("Score", "To hit"), tuple(aim)),
        Reference("Armour", ("Armour", "AC", "To wrestle"), tuple(armour)),
    )
