"""What each hand is doing, and freeing one for a move."""

from collections.abc import Iterator
from typing import NamedTuple

from clinch.engine.authoring import (
    CANCELLED,
    Choice,
    Fields,
    Hold,
    Option,
    Refusal,
    Resolution,
    choose,
    listed,
    signed,
)
from clinch.rules.adnd.fighter import BEST_AC, WORST_AC, Sheet
from clinch.rules.adnd.position import BASIC, DROPPED_SHIELD, USED, Position, Scene

DROP_WEAPON, DROP_SHIELD = "drop_weapon", "drop_shield"


def _hands_on(hold: Hold) -> int:
    return 1 if hold.level == BASIC else 2


def hands_off_holds(state: Position, name: str) -> int:
    """How many would be free once weapon and shield were dropped."""
    return state.sheet(name).hands - sum(map(_hands_on, state.holds_by(name)))


def free_hands(state: Position, name: str) -> int:
    sheet = state.sheet(name)
    return hands_off_holds(state, name) - sheet.weapon_hands - bool(sheet.shield)


def unless_hands(state: Position, name: str, wanted: int, clause: str) -> Iterator[Refusal]:
    """Gear can be dropped during the move, so only holds or too few hands forbid it."""
    if hands_off_holds(state, name) < wanted:
        one, both = f"{name} has no hand free.", f"{name} does not have both hands free."
        more = f"Edit {name} to have more hands."
        remedy = "Loosen or release a hold." if state.holds_by(name) else more
        yield Refusal(one if wanted == 1 else both, clause, remedy, waivable=True)


def make_room(scene: Scene, name: str, wanted: int) -> Resolution[bool]:
    """Offer to drop things until enough hands are free. False if the move is called off."""
    while free_hands(scene.state, name) < wanted and (drops := _drops(scene.state, name)):
        question = f"{name} needs a free hand." if wanted == 1 else f"{name} needs both hands free."
        options = (*drops, Option("cancel", "Call it off"))
        picked = yield from choose(Choice(name, question, options, drops[0].id, "hands.count"))
        if picked == "cancel":
            scene.settle(CANCELLED)
            return False
        _drop(scene, name, [picked])
    return True


class Handful(NamedTuple):
    """Something that takes up hands: gear to drop, or a hold on `held`."""

    words: str
    hands: int
    gear: str = ""
    held: str = ""


def in_the_way(state: Position, name: str, wanted: int, keeping: str) -> list[Handful]:
    """What must go to free enough hands: gear first, then holds on anyone but `keeping`."""
    sheet = state.sheet(name)
    handfuls = [
        Handful(f"the {sheet.weapon_name}", sheet.weapon_hands, DROP_WEAPON),
        Handful("the shield", int(bool(sheet.shield)), DROP_SHIELD),
        *(
            Handful(f"the hold on {hold.held}", _hands_on(hold), held=hold.held)
            for hold in state.holds_by(name)
            if hold.held != keeping
        ),
    ]
    lacking, going = wanted - free_hands(state, name), []
    for handful in handfuls:
        if lacking > 0 and handful.hands:
            going.append(handful)
            lacking -= handful.hands
    return going


def give_up(scene: Scene, name: str, handfuls: list[Handful]) -> None:
    _drop(scene, name, [handful.gear for handful in handfuls if handful.gear])
    for handful in handfuls:
        if handful.held:
            scene.end_hold(name, handful.held, "wrestle.hands-full")


def _drops(state: Position, name: str) -> tuple[Option, ...]:
    sheet = state.sheet(name)
    weapon = (Option(DROP_WEAPON, f"Drop the {sheet.weapon_name}"),) if sheet.weapon else ()
    return (*weapon, Option(DROP_SHIELD, "Drop the shield")) if sheet.shield else weapon


def _drop(scene: Scene, name: str, gear: list[str]) -> None:
    sheet = scene.state.sheet(name)
    bonus = f" {signed(sheet.bonus_in_hand)}" if sheet.bonus_in_hand else ""
    words = {DROP_WEAPON: f"the {sheet.weapon_name}{bonus}", DROP_SHIELD: "the shield"}
    if gear:
        scene.note(f"{name} drops {listed((words[each] for each in gear), 'and')}.", "hands.count")
    if DROP_WEAPON in gear:
        # Reset this weapon's own fields, or the next one drawn would inherit them.
        own = {"weapon_bonus": 0, "two_handed": False}
        gone = {field: blank for field, blank in own.items() if getattr(sheet, field)}
        scene.edit(name, "hands.count", weapon=None, **gone)
    if DROP_SHIELD not in gear:
        return
    if sheet.ac is None:
        scene.edit(name, "hands.shield", shield=0)
        return
    worse = min(sheet.ac + sheet.shield, WORST_AC)
    scene.edit(name, "hands.shield", shield=0, ac=worse)
    scene.mark(name, DROPPED_SHIELD, worse - sheet.ac)


def change_gear(scene: Scene, name: str, old: Sheet, given: Fields) -> None:
    """After an edit that draws a weapon or picks up a shield, update the dependent fields."""
    sheet, dropped = scene.state.sheet(name), scene.state.fighter(name).mark(DROPPED_SHIELD)
    swapped = old.weapon and sheet.weapon_kind != old.weapon_kind
    if swapped and old.two_handed and "two_handed" not in given:
        scene.edit(name, "hands.count", two_handed=False)
    if sheet.weapon_bonus != old.weapon_bonus and sheet.typed_bonus and sheet.weapon == old.weapon:
        scene.edit(name, "attack.list", weapon=sheet.weapon_kind)  # the later bonus counts
    if sheet.other_attacks != old.other_attacks:
        for key, _ in scene.state.fighter(name).marks:
            if key.startswith(USED):
                scene.mark(name, key, 0)
    if dropped and (sheet.shield or sheet.ac != old.ac):
        scene.mark(name, DROPPED_SHIELD, 0)
        if sheet.ac is not None and sheet.ac == old.ac:
            scene.note(f"{name}'s printed AC has its shield back.", "hands.shield")
            scene.edit(name, "hands.shield", ac=max(sheet.ac - sheet.shield, BEST_AC))
