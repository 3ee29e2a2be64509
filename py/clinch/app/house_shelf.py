"""The table's sets of house rules: which can be played, keeping one, and adding a backup's."""

from contextlib import suppress
from typing import Any

from clinch import limits
from clinch.app.copy_names import numbered
from clinch.app.library import Library
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import Model
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError
from clinch.formats.house_sets import HouseSet


def playable(library: Library, game: str = "") -> list[HouseSet]:
    """Those that this release can play, of one game or of all. The others stay in the store."""
    found = []
    for house in library.house_sets:
        with suppress(ClinchError):
            found += [house.checked()] if game in {"", house.rules} else []
    return found


def named(library: Library, game: str, name: str) -> HouseSet:
    key = HouseSet(game, name, {}).key
    for house in playable(library, game):
        if house.key == key:
            return house
    raise ClinchError("That set of house rules is no longer on this device.")


def matching(library: Library, game: str, changes: dict[str, Any]) -> HouseSet | None:
    """The latest set that has exactly these changes."""
    return next((each for each in playable(library, game)[::-1] if each.changes == changes), None)


def namesake(library: Library, house: HouseSet) -> HouseSet | None:
    return next((each for each in library.house_sets if each.key == house.key), None)


def has_room_for(library: Library, house: HouseSet) -> bool:
    return len(library.house_sets) < limits.HOUSE_SETS or namesake(library, house) is not None


def put(library: Library, house: HouseSet) -> None:
    """In place of any namesake."""
    if not has_room_for(library, house):
        raise ClinchError(
            f"A device can keep {limits.HOUSE_SETS} sets of house rules. Forget one first."
        )
    library.house_sets = [*(each for each in library.house_sets if each.key != house.key), house]


def renumbered(house: HouseSet, others: list[HouseSet]) -> HouseSet:
    taken = (each.name for each in others if each.rules == house.rules)
    return house._replace(name=next(numbered(house.name, taken, 2)))


def usual_rulings(library: Library, rules: AnyRules) -> Model:
    """Those that a new fight would start with."""
    try:
        rulings: Model = rules.rulings.read(library.settings.rulings.get(rules.game.id, {}))
    except ClinchError:
        rulings = rules.empty_state().rulings
    return rulings


def make_usual(library: Library, house: HouseSet) -> None:
    """New fights start with this set."""
    usual = usual_rulings(library, rule_set(house.rules))
    copied = {key: value for key, value in usual.given().items() if usual.spec(key).form.copied}
    settings = library.settings
    rulings = settings.rulings | {house.rules: copied | house.changes}
    library.settings = settings._replace(rulings=rulings)


def merged(mine: list[HouseSet], theirs: list[HouseSet]) -> tuple[list[HouseSet], int]:
    """Both, so that a second import adds nothing, and how many of theirs had to be numbered."""
    sets, renamed = list(mine), 0
    for house in theirs:
        if all(each.key != house.key for each in sets):
            sets.append(house)
        elif not any((each.rules, each.changes) == (house.rules, house.changes) for each in sets):
            sets.append(renumbered(house, [*sets, *theirs]))
            renamed += 1
    if len(sets) > max(limits.HOUSE_SETS, len(mine)):
        raise ClinchError(
            f"That would pass the limit of {limits.HOUSE_SETS} sets of house rules. "
            "Forget some first."
        )
    return sets, renamed
