"""Every way in which two unarmed fighters can go on, against a model that shares no code.

A branch is a legal move or the end of the round, with one answer for each choice and one verdict
for each check. Damage stays on paper.
"""

from collections import Counter
from typing import NamedTuple

import pytest

from tests.rules.adnd.table import holds, scene

OTHER = {"A": "B", "B": "A"}


class Model(NamedTuple):
    level: str = ""
    holder: str = ""
    age: int = 0
    spent: str = ""
    acted: frozenset = frozenset()

    def hold(self, level="", holder="", spent=""):
        return Model(level, holder, 0, spent, self.acted)

    def by(self, name):
        return self._replace(acted=self.acted | {name})


def grabs(now, name):
    # Struck; or missed or let through, and then a hit or a miss.
    return [now] + [now.hold("basic", name), now] * 2


def wrestles(now):
    return [now.hold("lock", "A", "squeeze"), now.hold("lock", "B", "squeeze"), now]


def holders_moves(before):
    holder, held = before.holder, OTHER[before.holder]
    now = before.by(holder)
    yield from [now.hold()] * 3 + grabs(now.hold(), held) if held in now.acted else [now.hold()]
    if now.level == "basic":
        yield from [now.hold("secure", holder), now, now, now, *wrestles(now)]
    elif now.level == "secure":
        yield from [before.hold("basic", holder), *wrestles(now)]
    elif not now.spent or (now.level, now.spent) == ("pin", "try"):
        yield now._replace(spent="squeeze")
    if now.level == "lock" and now.age >= 2 and not now.spent:
        yield now.by(held).hold("basic", holder)
        for answered in (now.by(held), now.by(held), now):
            yield from [answered.hold("pin", holder, "try"), answered._replace(spent="try")]


def helds_moves(before):
    now = before.by(OTHER[before.holder])
    free, basic = now.hold(), now.hold("basic", now.holder)
    return {
        "basic": [*wrestles(now), now, free, free, free, free, now],
        "secure": [*wrestles(now), now, free, free, free],
        "lock": [basic, now, now, basic, now],
        "pin": [free, now, now],
    }[now.level]


def modelled(now, depth):
    if not depth:
        return Counter([f"{now.holder} {now.level} {OTHER[now.holder]}" if now.level else "free"])
    asked = now.level in {"lock", "pin"} and not now.spent
    branches = [Model(now.level, now.holder, now.age + 1)] * (2 if asked else 1)
    if now.level:
        branches += [*holders_moves(now), *helds_moves(now)]
    else:
        for name in "AB":
            branches += grabs(now.by(name), name) + [now.by(name)] * 2
    return sum((modelled(branch, depth - 1) for branch in branches), Counter())


def played(fight, depth):
    found = Counter()
    if prompt := fight.prompt:
        branches = [(fight.answer, option) for option in prompt.options]
        branches += [(fight.answer_verdict, verdict) for verdict in prompt.verdicts]
        branches = branches or [(fight.skip_roll,)]
    elif depth:
        offers = [(name, offer) for name in "AB" for offer in fight.moves(name) if offer.legal]
        branches = [(fight.play, name, offer.move, offer.target) for name, offer in offers]
        branches.append((fight.next_round,))
        depth -= 1
    else:
        return Counter(holds(fight) or ["free"])
    for act, *arguments in branches:
        act(*arguments)
        found += played(fight, depth)
        fight.undo()
    return found


@pytest.mark.parametrize(
    ("level", "depth", "count"),
    [
        ("", 1, 15), ("basic", 1, 18), ("secure", 1, 13), ("lock", 1, 16), ("pin", 1, 7),
        ("", 2, 237), ("basic", 2, 295), ("secure", 2, 186), ("pin", 2, 77), ("lock", 3, 4617),
    ],
)  # fmt: skip
def test_move_tree(level, depth, count):
    expected = modelled(Model(level, "A", 2), depth)
    assert expected.total() == count
    assert played(scene(f"A {level} B 2") if level else scene(), depth) == expected
