"""A 3.5 fighter's sheet. Its properties work out the fields that are left blank."""

from collections.abc import Collection, Iterator
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field

from clinch.engine.authoring import Form, Implied, Model, figure, signed
from clinch.rules.d20 import notation
from clinch.rules.d20.notation import Damage, Score, modifier
from clinch.rules.d20.sheet import ABILITIES, FEATS, MORE, SCORES, WORKED_OUT, CommonSheet, Derived
from clinch.rules.d20.sizes import RANK, SIZE_FIGURE, SIZES, Size, larger_by

MOST_ATTACKS = 4
_UNARMED_DICE = ((0, 1), (0, 1), (0, 1), (1, 2), (1, 3), (1, 4), (1, 6), (1, 8), (2, 6))
"""By size, from Fine. No dice means 1 point."""


class _Training(Model):
    """A base of its own, so that these lead the form."""

    bab: Annotated[
        int,
        Field(title="Base attack bonus", ge=0, le=99),
        Form(aliases=("base attack",), signed=True),
    ] = 0
    grapple_bonus: Annotated[
        Derived,
        Field(title="Grapple bonus", description="As printed, with size and feats."),
        Form(aliases=("grapple",), blank=WORKED_OUT, signed=True),
    ] = None


class Sheet(CommonSheet, _Training):
    GRABS_BELOW: ClassVar[int] = 1

    strength: Annotated[
        Score,
        BeforeValidator(notation.score("Strength")),
        Field(title="Strength"),
        Form(aliases=("str",)),
    ] = 10

    use_rope: Annotated[
        Derived, Field(title="Use Rope"), Form(SCORES, blank="Dex", signed=True)
    ] = None
    concentration: Annotated[
        Derived,
        Field(title="Concentration", description="With any +4 for Combat Casting."),
        Form(SCORES, blank="Con", signed=True),
    ] = None

    improved_precise_shot: Annotated[bool, Field(title="Improved Precise Shot"), Form(FEATS)] = (
        False
    )
    combat_reflexes: Annotated[bool, Field(title="Combat Reflexes"), Form(FEATS)] = False

    grab: Annotated[bool, Field(title="Improved grab"), Form(ABILITIES)] = False
    grab_size: Annotated[
        Size | None,
        Field(title="Largest prey to grab"),
        Form(ABILITIES, labels=SIZES, blank="one size down", needs="grab"),
    ] = None
    gut_hp: Annotated[
        int, Field(title="Damage to cut a way out", ge=1, le=9999), Form(ABILITIES, needs="swallow")
    ] = 25

    touch_ac: Annotated[Derived, Field(title="Touch AC"), Form(MORE, blank=WORKED_OUT)] = None
    grapple_immune: Annotated[bool, Field(title="Cannot be grappled"), Form(MORE)] = False

    def implied(self, old: Self, assumed: Collection[str], /) -> Iterator[Implied]:
        yield from super().implied(old, assumed)
        parts = {
            "bab": self.bab - old.bab,
            "strength": modifier(self.strength) - modifier(old.strength),
            "size": self.size_to_grapple - old.size_to_grapple,
        }
        shift = sum(change for part, change in parts.items() if part not in assumed)
        yield from self.moved("grapple_bonus", "grapple bonus", old, shift, signed)

    def remarks(self, assumed: Collection[str], /) -> dict[str, str]:
        remarks = super().remarks(assumed)
        if self.grapple_bonus is not None:
            printed = signed(self.grapple_bonus)
            remarks["bab"] = f"Grapple checks use the printed {printed}."
            remarks["improved_grapple"] = f"The printed {printed} is taken to include its +4."
        if self.touch_ac is not None:
            remarks["dexterity"] = f"Touch attacks must hit the printed {figure(self.touch_ac)}."
        if self.improved_grapple and not self.improved_unarmed:
            remarks["improved_unarmed"] = "Comes with Improved Grapple."
        if self.improved_precise_shot and not self.precise_shot:
            remarks["precise_shot"] = "Comes with Improved Precise Shot."
        return remarks

    @property
    def size_to_hit(self) -> int:
        return -SIZE_FIGURE[self.size]

    @property
    def size_to_grapple(self) -> int:
        return 4 * larger_by(self.size, "M")

    @property
    def ac_to_touch(self) -> int:
        if self.touch_ac is not None:
            return self.touch_ac
        return min(10 + modifier(self.dexterity) + self.size_to_hit, self.ac)

    @property
    def dex_to_ac(self) -> int:
        """What losing Dex costs."""
        return self.dex_bonus if self.flat_ac is None else max(self.ac - self.flat_ac, 0)

    @property
    def attacks_a_turn(self) -> int:
        return min(max((self.bab + 4) // 5, 1), MOST_ATTACKS)

    @property
    def rope_bonus(self) -> int:
        return modifier(self.dexterity) if self.use_rope is None else self.use_rope

    @property
    def concentration_bonus(self) -> int:
        return modifier(self.con_score) if self.concentration is None else self.concentration

    @property
    def trained_unarmed(self) -> bool:
        return self.improved_unarmed or self.improved_grapple

    @property
    def shoots_precisely(self) -> bool:
        return self.precise_shot or self.improved_precise_shot

    @property
    def unarmed_bonus(self) -> int:
        return self.bab + modifier(self.strength) + self.size_to_hit

    @property
    def unarmed_damage(self) -> Damage:
        number, sides = _UNARMED_DICE[RANK[self.size]]
        return Damage(number, sides, modifier(self.strength) + (not number))

    @property
    def cutting_out(self) -> int:
        return self.gut_hp

    @property
    def death_margin(self) -> int:
        return 0 if self.lacks_constitution else 10
