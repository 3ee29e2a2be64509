"""The base tables, laid out for the rulebook."""

from clinch.engine.authoring import Reference, signed
from clinch.rules.adnd import tables as base
from clinch.rules.adnd.spellings import write_strength


def tables() -> tuple[Reference, ...]:
    strength = (
        (f"up to {write_strength(top)}", signed(bonus.to_hit), signed(bonus.damage))
        for top, bonus in base.STRENGTH_BONUSES.items()
    )
    dexterity = ((f"up to {top}", signed(ac)) for top, ac in base.DEXTERITY_ADJUSTMENTS.items())
    aim = ((f"up to {top}", signed(bonus)) for top, bonus in base.MISSILE_ADJUSTMENTS.items())
    armour = ((name, str(ac), signed(ac - 8)) for name, ac in base.ARMOUR.items())
    return (
        Reference("Strength", ("Score", "To hit", "Damage"), tuple(strength)),
        Reference("Dexterity", ("Score", "AC"), tuple(dexterity)),
        Reference("Dexterity with missiles", ("Score", "To hit"), tuple(aim)),
        Reference("Armour", ("Armour", "AC", "To wrestle"), tuple(armour)),
    )
