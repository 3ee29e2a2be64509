"""A throw's impact damage, which only the table's own book gives."""

from clinch.engine.authoring import Number, Once, Resolution, limits, listed, look_up
from clinch.rules.anima.position import Position, Scene
from clinch.rules.anima.tables import THROW_MARGINS


def missing_grades(state: Position, thrower: str) -> list[str]:
    """The grades of this fighter's throws that have no damage entered."""
    rulings, strength = state.rulings, state.sheet(thrower).strength
    grades = {str(rulings.flight(margin, strength).grade) for margin in THROW_MARGINS}
    return sorted(grades - rulings.impact_damage.keys())


def warn_if_missing(scene: Scene, thrower: str) -> None:
    if missing := missing_grades(scene.state, thrower):
        words = f"Grade {listed(missing)} impact damage will be asked for, and can stay on paper."
        scene.note(words, "throw.tables")


def impact_damage(scene: Scene, grade: int) -> Resolution[int | None]:
    """None if it is left to paper."""
    known = scene.rulings.impact_damage
    if str(grade) in known:
        return known[str(grade)]
    question = (
        f"What base damage does Table 3 of Dominus Exxet give for an impact of grade {grade}? "
        "Clinch will remember it."
    )
    wanted = Number(question, f"Impact damage at grade {grade}", 0, limits.NUMBER, "throw.tables")
    damage = yield from look_up(wanted._replace(skip="Leave it to paper", once="This throw only"))
    if isinstance(damage, Once):
        return damage.value
    if damage is not None:
        scene.set_rulings(impact_damage={**known, str(grade): damage})
    return damage
