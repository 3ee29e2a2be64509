"""A d20 against a number. Every move's odds are worked out on every tap, so these are counted
once for each number needed."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from clinch.engine.authoring import Chance, Classified, Pool, Roll, Tally, Term, Verdict, added

Terms = tuple[Term, ...]

D20 = Pool(1, 20)
SUCCEEDS, FAILS = Verdict("success", "Success", 0), Verdict("failure", "Failure", 1)
HIT, MISS = Verdict("hit", "Hit", 0), Verdict("miss", "Miss", 1)
THREAT = Verdict("threat", "Critical threat", 0)
CONFIRMED = Verdict("critical", "Critical hit", 0)
UNCONFIRMED = Verdict("ordinary", "Ordinary hit", 1)


class Reading(NamedTuple):
    """How a die is read."""

    wins: Verdict = SUCCEEDS
    loses: Verdict = FAILS
    twenty_wins: bool = False
    one_loses: bool = False
    threat_from: int = 0

    def verdict(self, die: int, needed: int) -> Verdict:
        if (die == 1 and self.one_loses) or (die < needed and not (die == 20 and self.twenty_wins)):
            return self.loses
        return THREAT if 0 < self.threat_from <= die else self.wins


SKILL = Reading()
NATURALS = Reading(twenty_wins=True, one_loses=True)
CONFIRMATION = NATURALS._replace(wins=CONFIRMED, loses=UNCONFIRMED)


def to_hit(threat_from: int = 0) -> Reading:
    return Reading(HIT, MISS, twenty_wins=True, one_loses=True, threat_from=threat_from)


class _Against(NamedTuple):
    reading: Reading
    number: int

    def __call__(self, rolled: Tally) -> Verdict:
        return self.reading.verdict(rolled.die, self.number - rolled.bonus)


@lru_cache(maxsize=1024)
def _chances(reading: Reading, needed: int) -> dict[Verdict, Chance]:
    faces = [reading.verdict(die, needed) for die in range(20, 0, -1)]
    return {verdict: Fraction(faces.count(verdict), 20) for verdict in dict.fromkeys(faces)}


@dataclass(frozen=True, kw_only=True)
class D20Check(Classified):
    def chances(self) -> dict[Verdict, Chance]:
        assert isinstance(self.classify, _Against)
        reading, number = self.classify
        return dict(_chances(reading, number - self.rolls[0].bonus))


def d20_check(title: str, clause: str, roll: Roll, stakes: str, reading: Reading) -> D20Check:
    threat = (THREAT,) if reading.threat_from else ()
    return D20Check(
        title=title,
        clause=clause,
        rolls=(roll,),
        stakes=(stakes,),
        possible=(reading.wins, *threat, reading.loses),
        # mypy does not see that a named tuple can be callable.
        classify=_Against(reading, added(roll.target)),  # type: ignore[arg-type]
    )


def chance_of(reading: Reading, needed: int) -> Chance:
    """Of a win, where the die must show `needed`."""
    return 1 - _chances(reading, needed).get(reading.loses, 0)
