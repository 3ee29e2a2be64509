"""The switches that a table can change."""

from typing import Annotated, Literal

from pydantic import Field

from clinch.engine.authoring import Form, Model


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
