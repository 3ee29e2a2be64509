"""The game's tables, laid out for the rulebook."""

from clinch.engine.authoring import Reference, signed
from clinch.rules.anima import tables
from clinch.rules.anima.grandstand import bonus_words
from clinch.rules.anima.phrases import cell_words
from clinch.rules.anima.rulings import Rulings


def references(rulings: Rulings) -> tuple[Reference, ...]:
    penalties = (
        *(
            (words.capitalize(), *(cell_words(rulings, level, skill) for skill in tables.SKILLS))
            for level, words in tables.IMMOBILIZED.items()
        ),
        ("Knocked down", *map(signed, tables.KNOCKED_DOWN_PENALTIES.values())),
    )
    throws = (
        (row, *(str(rulings.flight(margin, strength)) for strength in tables.THROW_STRENGTHS))
        for margin, row in tables.THROW_MARGINS.items()
    )
    impacts = (
        (str(grade), str(rulings.impact_damage.get(str(grade), "asked when needed")))
        for grade in tables.GRADES
    )
    style = (
        (str(total), bonus_words(rulings, n)) for n, total in enumerate(tables.STYLE_DEGREES, 1)
    )
    columns = ("State", *tables.SKILL_TITLES.values())
    core = Reference("Penalties", columns, penalties)
    house = (
        Reference(
            "Throws, as metres: impact grade (second-hand; edit it under House rules)",
            ("Margin", *(f"Str {column}" for column in tables.THROW_STRENGTHS.values())),
            tuple(throws),
        ),
        Reference("Impact damage, from your book", ("Grade", "Base damage"), tuple(impacts)),
        Reference("Grandstanding", ("Style total", "Base damage"), tuple(style)),
    )
    return (core, *house) if rulings.house_maneuvers else (core,)
