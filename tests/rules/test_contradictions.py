"""Positions that no play can reach, which a forged save could hold."""

import pytest

from clinch.engine.model.state import Wounds
from clinch.rules.anima.position import AIR_CLOCK, STRANGLING
from tests.rules.adnd import table as adnd
from tests.rules.anima import table as anima


def contradictions(game, state, **of_b):
    a, b = state.fighters
    return list(game.RULES.contradictions(state._replace(fighters=(a, b._replace(**of_b)))))


@pytest.mark.parametrize(("carry", "found"), [(3, 0), (19, 0), (20, 1)])
def test_at_least_every_twentieth_point_of_subdual_damage_is_real(carry, found):
    """The table may have played one in 20 until a moment ago."""
    position = adnd.state(adnd.scene())
    assert len(contradictions(adnd, position, wounds=Wounds(carry, 0, carry))) == found


@pytest.mark.parametrize(("rounds", "found"), [(3, 0), (20, 0), (21, 1)])
def test_an_air_check_is_at_most_twenty_rounds_away(rounds, found):
    """The table may have had 20 rounds between checks until a moment ago."""
    position = anima.state(anima.scene())
    assert len(contradictions(anima, position, marks=((AIR_CLOCK, rounds),))) == found


def test_the_dead_are_not_strangled():
    both = frozenset({"dead", "strangled"})
    found = contradictions(anima, anima.state(anima.scene()), conditions=both)
    assert found == ["B is both dead and being strangled."]


def test_a_stranglehold_leaves_no_air():
    position = anima.state(anima.scene("A mostly B"))
    assert contradictions(anima, position) == []
    position = position._replace(holds=(position.holds[0]._replace(marks=((STRANGLING, 1),)),))
    assert contradictions(anima, position) == ["A is strangling B, who can breathe."]
    assert contradictions(anima, position, conditions=frozenset({"strangled"})) == []
