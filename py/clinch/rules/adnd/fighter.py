"""An AD&D fighter's sheet."""

from collections.abc import Collection, Iterator
from typing import Annotated, Self

from pydantic import BeforeValidator, Field

from clinch.engine.authoring import Form, Implied, ListedAttack, Model, figure, signed
from clinch.rules.adnd import spellings, tables, values
from clinch.rules.adnd.spellings import Damage
from clinch.rules.adnd.tables import Size, Strength

BEST_AC, WORST_AC = -40, 20

_MORE = "More"
_IN_AC = ("dexterity", "armour", "shield", "magic")


class Sheet(Model):
    thac0: Annotated[int, Field(title="THAC0", ge=-30, le=30), Form(aliases=("thaco",))] = 20
    hp: Annotated[
        int | None,
        Field(title="Hit points", ge=1, le=9999),
        Form(aliases=("hit points",), blank="on paper"),
    ] = None
    strength: Annotated[
        int | str, BeforeValidator(values.strength), Field(title="Strength"), Form(aliases=("str",))
    ] = 10
    dexterity: Annotated[int, Field(title="Dexterity", ge=1, le=25), Form(aliases=("dex",))] = 10
    armour: Annotated[
        int | str,
        BeforeValidator(values.armour),
        Field(title="Armour"),
        Form(aliases=("armor",), labels={name: name for name in tables.ARMOUR}),
    ] = "none"
    weapon: Annotated[
        str | None,
        BeforeValidator(values.weapon),
        Field(title="Weapon in hand"),
        Form(labels={name: name for name in tables.ALL_WEAPONS}, blank="none"),
    ] = None
    shield: Annotated[int, Field(title="Shield bonus", ge=0, le=20)] = 0
    size: Annotated[Size, Field(title="Size"), Form(labels=tables.SIZES)] = "M"
    surprised: Annotated[bool, Field(title="Surprised"), Form(passing=True)] = False
    oiled: Annotated[bool, Field(title="Oiled or slimy"), Form(aliases=("slimy",))] = False
    magic: Annotated[int, Field(title="Magic bonus to AC", ge=0, le=20), Form(_MORE)] = 0
    ac: Annotated[
        int | None,
        Field(
            title="Printed AC",
            description="Counts against blows, not grabs.",
            ge=BEST_AC,
            le=WORST_AC,
        ),
        Form(_MORE, blank="worked out"),
    ] = None
    weapon_bonus: Annotated[int, Field(title="Weapon bonus", ge=-20, le=20), Form(_MORE)] = 0
    natural_attack: Annotated[
        str | None,
        BeforeValidator(values.natural_attack),
        Field(title="Claw or bite", description="Dice, such as 1d6+1 or 2-8."),
        Form(_MORE, blank="none"),
    ] = None
    initiative: Annotated[
        int,
        Field(
            title="Initiative modifier", description="Weapon speed or casting time.", ge=-99, le=99
        ),
        Form(_MORE),
    ] = 0
    other_attacks: Annotated[
        str | None,
        BeforeValidator(values.other_attacks),
        Field(
            title="Other attacks",
            description="Such as: 2 claws 1d6 seizes on 18, beak 2d6, long bow +1.",
        ),
        Form(_MORE, blank="none"),
    ] = None
    hug: Annotated[
        str | None,
        BeforeValidator(values.hug),
        Field(title="Hug", description="Dice of real damage, once a round, from any hold."),
        Form(_MORE, blank="none"),
    ] = None
    hands: Annotated[
        int,
        Field(title="Hands", description="Jaws or a coil count as two.", ge=0, le=20),
        Form(_MORE),
    ] = 2
    two_handed: Annotated[bool, Field(title="The weapon needs both hands"), Form(_MORE)] = False
    strength_estimated: Annotated[
        bool,
        Field(
            title="Strength is an estimate",
            description="It then counts only in opposed Strength and lock damage.",
        ),
        Form(_MORE),
    ] = False

    def implied(self, old: Self, assumed: Collection[str], /) -> Iterator[Implied]:
        if self.strength_estimated and self.strength != old.strength:
            told = "{name}'s Strength is no longer an estimate, so it counts to hit and for damage."
            yield Implied("strength_estimated", False, told)
        if self.ac is None:
            return
        # Filling in a part that a stat block left out only explains its printed AC.
        explained = old.changed(self.picked(tuple(part for part in _IN_AC if part in assumed)))
        if self.armour != explained.armour:
            told = f"{{name}}'s AC is now {figure(self.worked_out_ac)}, from the new armour."
            yield Implied("ac", None, told)
        elif shift := self.worked_out_ac - explained.worked_out_ac:
            ac = min(max(self.ac + shift, BEST_AC), WORST_AC)
            told = f"{{name}}'s printed AC goes from {figure(self.ac)} to {figure(ac)}."
            yield Implied("ac", ac, told)

    def remarks(self, assumed: Collection[str], /) -> dict[str, str]:
        remarks = {}
        if self.strength_estimated:
            remarks["strength"] = "An estimate: it adds nothing to attacks until you change it."
        if self.ac is not None:
            included = f"The printed AC of {figure(self.ac)} is taken to include it."
            remarks |= {part: included for part in _IN_AC if part in assumed}
        if not self.weapon:
            remarks["weapon_bonus"] = "Counts only with a weapon in hand."
        elif self.natural_attack:
            remarks["natural_attack"] = "Used only when the weapon in hand cannot be."
        if self.typed_bonus:
            typed = signed(self.typed_bonus)
            remarks["weapon_bonus"] = f"The weapon's own {typed} counts until you change this."
        return remarks

    @property
    def worked_out_ac(self) -> int:
        return self.armour_class + self.dexterity_adjustment - self.shield - self.magic

    @property
    def strength_rating(self) -> Strength:
        strength = spellings.read_strength(self.strength)
        assert strength
        return strength

    @property
    def blow_bonus(self) -> tables.StrengthBonus:
        """A monster's printed THAC0 and damage already include an estimated Strength."""
        if self.strength_estimated:
            return tables.StrengthBonus(0, 0)
        return tables.strength_bonus(self.strength_rating)

    @property
    def dexterity_adjustment(self) -> int:
        return tables.dexterity_adjustment(self.dexterity)

    @property
    def armour_class(self) -> int:
        """The AC of the armour alone."""
        return self.armour if isinstance(self.armour, int) else tables.ARMOUR[self.armour]

    @property
    def weapon_hands(self) -> int:
        if not self.weapon:
            return 0
        return 2 if self.two_handed or self.weapon_kind in tables.TWO_HANDED else 1

    @property
    def weapon_name(self) -> str:
        kind = self.weapon_kind
        return kind if kind in tables.ALL_WEAPONS else f"weapon ({kind})"

    @property
    def weapon_kind(self) -> str:
        """The weapon's name in the tables, or its dice, without any bonus typed after the name."""
        named = spellings.read_weapon_and_bonus(self.weapon or "")
        return named[0] if named else self.weapon or ""

    @property
    def typed_bonus(self) -> int:
        named = spellings.read_weapon_and_bonus(self.weapon or "")
        return named[1] if named else 0

    @property
    def bonus_in_hand(self) -> int:
        return self.typed_bonus or self.weapon_bonus

    @property
    def listed_attacks(self) -> tuple[ListedAttack, ...]:
        return values.attacks_in(self.other_attacks)


def damage_against(written: str, size: Size) -> Damage:
    """The dice of a weapon's name, or of written dice, for a target of this size."""
    rolls = spellings.read_damage(tables.ALL_WEAPONS.get(written, written))
    assert rolls
    return rolls[-1] if tables.size_class(size) >= tables.size_class("L") else rolls[0]
