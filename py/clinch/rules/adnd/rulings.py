"""The switches and the numbers that a table can change."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from clinch.engine.authoring import Form, Model, beside_source

LONGEST_SPLIT = 20
"""The most that `real_one_in` can be."""

_GRABS, _HOLDS, _WRESTLING = "Grabbing", "Holds", "Wrestling"
_DAMAGE, _PINS = "Squeezing and recovery", "Pins"

# Twenty either way spans the whole d20.
Modifier = Annotated[int, Field(ge=-20, le=20)]


class Rulings(Model):
    opposed_strength: Annotated[
        Literal["add", "roll_under"],
        Field(title="Opposed Strength"),
        Form(
            clause="roll.strength",
            labels={
                "add": "d20 plus Strength; higher wins",
                "roll_under": "Roll under Strength; higher success wins",
            },
        ),
    ] = "add"
    opportunity_attacks: Annotated[
        Literal["unlimited", "one_per_round"],
        Field(title="Attacks of opportunity"),
        Form(
            clause="grab.opportunity-limit",
            labels={"unlimited": "As many as are provoked", "one_per_round": "One each round"},
        ),
    ] = "unlimited"
    what_breaks_basic: Annotated[
        Literal["hit_on_holder", "any_hit"],
        Field(title="What breaks a basic hold"),
        Form(
            clause="basic.broken",
            labels={"hit_on_holder": "A hit on the holder", "any_hit": "A hit on either fighter"},
        ),
    ] = "hit_on_holder"
    secure_hold: Annotated[
        Literal["roll", "automatic"],
        Field(title="Securing a hold"),
        Form(
            clause="basic.secure",
            labels={"roll": "Takes a second grab roll", "automatic": "Needs no roll"},
        ),
    ] = "roll"
    both_hit: Annotated[
        Literal["better_margin", "lowest_die", "nothing"],
        Field(title="When both wrestlers hit"),
        Form(
            clause="wrestle.winner",
            labels={
                "better_margin": "The wider margin wins",
                "lowest_die": "The lower die wins",
                "nothing": "Nothing happens",
            },
        ),
    ] = "better_margin"
    weapons_in_lock: Annotated[
        Literal["one_handed", "knife"],
        Field(title="What the locked fighter can strike with"),
        Form(
            clause="lock.broken",
            labels={
                "one_handed": "Fists or a one-handed weapon",
                "knife": "Only a knife or dagger",
            },
        ),
    ] = "one_handed"
    subdual_recovery: Annotated[
        Literal["quiet_rounds", "every_round"],
        Field(title="Temporary damage heals"),
        Form(
            clause="subdual.recovery",
            labels={"quiet_rounds": "In rounds with no new subdual", "every_round": "Every round"},
        ),
    ] = "quiet_rounds"
    death_at: Annotated[
        Literal["minus_ten", "zero"],
        Field(title="Real damage kills"),
        Form(
            clause="hp.down", labels={"minus_ten": "At −10 hit points", "zero": "At 0 hit points"}
        ),
    ] = "minus_ten"
    initiative_by: Annotated[
        Literal["fighter", "side"],
        Field(title="Initiative is rolled"),
        Form(clause="order.roll", labels={"fighter": "For each fighter", "side": "For each side"}),
    ] = "fighter"

    opportunity_bonus: Annotated[
        Modifier,
        Field(title="Strike at a grabber"),
        Form(_GRABS, clause="grab.opportunity", signed=True),
    ] = 4
    oiled_grab_ac: Annotated[
        Modifier,
        Field(title="Oiled AC against a grab"),
        Form(_GRABS, clause="grab.roll", signed=True),
    ] = -3
    hold_attack_bonus: Annotated[
        Modifier,
        Field(title="Attack within a hold"),
        Form(_HOLDS, clause="basic.attack", signed=True),
    ] = 4
    break_basic_bonus: Annotated[
        Modifier,
        Field(title="Break a basic hold"),
        Form(_HOLDS, clause="basic.break-free", signed=True),
    ] = 3
    break_secure_bonus: Annotated[
        Modifier,
        Field(title="Break a secure hold"),
        Form(_HOLDS, clause="secure.break-free", signed=True),
    ] = 0
    wrestle_neutral_ac: Annotated[
        int,
        Field(title="AC that wrestles at +0", ge=0, le=20),
        Form(_WRESTLING, clause="wrestle.roll"),
    ] = 8
    wrestle_size_bonus: Annotated[
        Modifier,
        Field(title="Wrestle, for each size larger"),
        Form(_WRESTLING, clause="wrestle.roll", signed=True),
    ] = 3
    wrestle_oiled_penalty: Annotated[
        Modifier,
        Field(title="Wrestle someone oiled"),
        Form(_WRESTLING, clause="wrestle.roll", signed=True),
    ] = -3
    squeeze_step: Annotated[
        int,
        Field(title="Squeeze damage, for each step", ge=0, le=10),
        Form(_DAMAGE, clause="lock.damage"),
    ] = 1
    real_one_in: Annotated[
        int,
        Field(title="Subdual damage for each real point", ge=1, le=LONGEST_SPLIT),
        Form(_DAMAGE, clause="subdual.split"),
    ] = 4
    recovery: Annotated[
        int,
        Field(title="Damage that wears off each round", ge=0, le=20),
        Form(_DAMAGE, clause="subdual.recovery"),
    ] = 1
    rounds_before_pin: Annotated[
        int,
        Field(title="Rounds of a lock before a pin", ge=0, le=10),
        Form(_PINS, clause="pin.when"),
    ] = 2
    pin_penalty: Annotated[
        Modifier, Field(title="Force a pin"), Form(_PINS, clause="pin.roll", signed=True)
    ] = -3
    pin_wrestle_bonus: Annotated[
        Modifier,
        Field(title="Resist a pin by wrestling"),
        Form(_PINS, clause="pin.response", signed=True),
    ] = 3
    pin_knife_bonus: Annotated[
        Modifier,
        Field(title="Resist a pin with a knife"),
        Form(_PINS, clause="pin.response", signed=True),
    ] = 6
    pin_escape_penalty: Annotated[
        Modifier, Field(title="Wrestle out of a pin"), Form(_PINS, clause="pin.escape", signed=True)
    ] = -6
    pinned_target_bonus: Annotated[
        Modifier,
        Field(title="Attack someone in a pin"),
        Form(_PINS, clause="outside.pin", signed=True),
    ] = 4


def as_ruled(rulings: Rulings, words: Callable[[Rulings], str]) -> str:
    """Something that is worked out from the numbers, beside the source's if that differs."""
    return beside_source(words(rulings), words(source()))


@cache
def source() -> Rulings:
    return Rulings.read({})
