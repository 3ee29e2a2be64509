"""A Pathfinder fighter's sheet. Its properties work out the fields that are left blank."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from clinch.engine.authoring import Form, Implied, Model, figure, signed
from clinch.rules.d20.notation import Damage, modifier
from clinch.rules.d20.sheet import (
    ABILITIES,
    ATTACKS,
    FEATS,
    MORE,
    SCORES,
    WORKED_OUT,
    CommonSheet,
    Derived,
    Figure,
)
from clinch.rules.d20.sizes import RANK, SIZE_FIGURE

_FOLLOWING = ("dex_cmb", "hands_full")
"""The toggles that follow another field until they are set."""


class _Manoeuvres(Model):
    """A base of its own, so that these lead the form."""

    cmb: Annotated[Figure, Field(title="CMB"), Form(signed=True)] = 0
    cmd: Annotated[Figure, Field(title="CMD")] = 10


class Sheet(CommonSheet, _Manoeuvres):
    hands_full: Annotated[
        bool,
        Field(title="A hand is in use", description="−4 to start or maintain a grapple."),
        Form(ATTACKS),
    ] = False

    concentration: Annotated[
        Figure,
        Field(title="Concentration", description="With any +4 for Combat Casting."),
        Form(SCORES, signed=True),
    ] = 0
    fortitude: Annotated[
        Figure, Field(title="Fortitude"), Form(SCORES, aliases=("fort",), signed=True)
    ] = 0

    greater_grapple: Annotated[bool, Field(title="Greater Grapple"), Form(FEATS)] = False
    finesse: Annotated[bool, Field(title="Weapon Finesse"), Form(FEATS)] = False
    dex_cmb: Annotated[
        bool,
        Field(title="CMB uses Dex", description="Agile Maneuvers, or Tiny and smaller."),
        Form(FEATS),
    ] = False

    gut_hp: Annotated[
        int | None,
        Field(title="Damage to cut a way out", ge=1, le=9999),
        Form(ABILITIES, blank="a tenth of hp", needs="swallow"),
    ] = None

    grapple_cmb: Annotated[
        Derived,
        Field(title="CMB to grapple", description="As printed, with feats and grab."),
        Form(MORE, blank=WORKED_OUT, signed=True),
    ] = None
    grapple_cmd: Annotated[
        Derived,
        Field(title="CMD against grapples", description="As printed, with feats."),
        Form(MORE, blank=WORKED_OUT),
    ] = None
    grapple_immune: Annotated[bool, Field(title="Cannot be grappled"), Form(MORE)] = False

    @classmethod
    def read(cls, values: Mapping[str, object], noun: str = "field") -> Self:
        def unset(key: str) -> bool:
            return values[key] in (None, "") and cls.spec(key, noun).id in _FOLLOWING

        return super().read({key: values[key] for key in values if not unset(key)}, noun)

    @model_validator(mode="after")
    def _follow(self) -> Self:
        """Written past the freeze, so that they still count as not given."""
        tiny = RANK[self.size] <= RANK["T"]
        for toggle, on in zip(_FOLLOWING, (tiny, self.armed), strict=True):
            if toggle not in self.model_fields_set:
                self.__dict__[toggle] = on
        return self

    def implied(self, old: Self, assumed: Collection[str], /) -> Iterator[Implied]:
        cmb, cmd = self.shift("cmb", old, assumed), self.shift("cmd", old, assumed)
        yield from self.moved("grapple_cmb", "CMB to grapple", old, cmb, signed)
        yield from self.moved("grapple_cmd", "CMD against grapples", old, cmd)
        yield from super().implied(old, assumed)
        armed = self.armed
        if old.armed != armed != self.hands_full == old.hands_full:
            told = "{name} now has a hand in use." if armed else "{name} now has both hands free."
            yield Implied("hands_full", armed, told)

    def remarks(self, assumed: Collection[str], /) -> dict[str, str]:
        remarks = super().remarks(assumed)
        if self.grapple_cmb is not None:
            remarks["cmb"] = f"Grapple checks use the printed {signed(self.grapple_cmb)}."
            included = f"The printed {signed(self.grapple_cmb)} to grapple is taken to include it."
            remarks |= dict.fromkeys(("improved_grapple", "greater_grapple", "grab"), included)
        if self.grapple_cmd is not None:
            remarks["cmd"] = f"Grapple checks must reach the printed {figure(self.grapple_cmd)}."
        return remarks

    @property
    def armed(self) -> bool:
        return self.weapon not in {"unarmed", "natural"}

    @property
    def cmb_to_grapple(self) -> int:
        if self.grapple_cmb is not None:
            return self.grapple_cmb
        return self.cmb + 2 * (self.improved_grapple + self.greater_grapple) + 4 * self.grab

    @property
    def unarmed_bonus(self) -> int:
        return self.cmb - 2 * SIZE_FIGURE[self.size]

    @property
    def unarmed_damage(self) -> Damage:
        sides = 3 + min(max(RANK[self.size] - RANK["M"], -1), 1)
        return Damage(1, sides, modifier(self.strength))

    @property
    def cutting_out(self) -> int:
        return self.gut_hp or (max(self.hp // 10, 1) if self.hp else 10)

    @property
    def death_margin(self) -> int:
        return self.con_score if isinstance(self.con_score, int) else 0
