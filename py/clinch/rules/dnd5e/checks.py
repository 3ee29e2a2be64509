"""The game's rolls: against a DC, against AC, and in a contest."""

from collections.abc import Sequence

from clinch.engine.authoring import DICE, Classified, Margin, Roll, Tally, Toggle, Verdict, added
from clinch.rules.d20.rolls import FAILS, MISS, SUCCEEDS, Terms
from clinch.rules.dnd5e.advantage import Source, d20

CRITICAL = Verdict("critical", "Critical", 0)


def d20_roll(
    name: str,
    purpose: str,
    bonus: Terms,
    sources: Sequence[Source],
    toggles: tuple[Toggle, ...] = (),
) -> Roll:
    return Roll(name, d20(sources), f"{name} rolls {DICE} {purpose}.", bonus, toggles=toggles)


def against_dc(title: str, clause: str, roll: Roll, dc: Terms, stakes: str) -> Classified:
    needed = added(dc)
    return Classified(
        title=title,
        clause=clause,
        rolls=(roll._replace(target=dc, target_label="DC"),),
        stakes=(stakes,),
        possible=(SUCCEEDS, FAILS),
        classify=lambda rolled: SUCCEEDS if rolled.total >= needed else FAILS,
    )


def against_ac(
    title: str, clause: str, roll: Roll, ac: Terms, stakes: str, hits: tuple[Verdict, Verdict]
) -> Classified:
    """`hits` are the verdicts of an ordinary hit, and of a natural 20."""
    needed, (hit, on_twenty) = added(ac), hits

    def classify(rolled: Tally) -> Verdict:
        if rolled.die == 20:
            return on_twenty
        return hit if rolled.die != 1 and rolled.total >= needed else MISS

    return Classified(
        title=title,
        clause=clause,
        rolls=(roll._replace(target=ac, target_label="AC"),),
        stakes=(stakes,),
        possible=(*dict.fromkeys(hits), MISS),
        classify=classify,
    )


def contest(title: str, clause: str, mover: Roll, other: Roll, effect: str) -> Margin:
    """`effect` is what the mover's win does. A tie changes nothing, which is all the other asks."""
    win, lose = Verdict("win", f"{mover.who} wins", 0), Verdict("lose", f"{mover.who} fails", 1)
    return Margin(
        title=title,
        clause=clause,
        rolls=(mover, other),
        stakes=(f"A win {effect}.", f"Failure {effect}."),
        otherwise=lose,
        bands=((1, win),),
        flat=(win, lose),
    )
