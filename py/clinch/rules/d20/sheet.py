"""What Pathfinder's and 3.5's sheets share. Properties work out the fields that are left blank."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field

from clinch.engine.authoring import Form, Implied, Model, figure
from clinch.rules.d20 import attack_list, notation
from clinch.rules.d20.fields import WEAPONS, HitPoints, Weapon
from clinch.rules.d20.notation import LACKING, Damage, Score, modifier
from clinch.rules.d20.sizes import RANK, SIZES, Size

ATTACKS, SCORES, FEATS = "Attacks", "Scores and skills", "Feats"
ABILITIES, MORE = "Grab, constrict, rake, swallow", "More"
WORKED_OUT = "worked out"
LOWEST, HIGHEST = -99, 199

Figure = Annotated[int, Field(ge=LOWEST, le=HIGHEST)]
Derived = Annotated[int | None, Field(ge=LOWEST, le=HIGHEST)]


class CommonSheet(Model):
    """A game's own fields follow these within each group. One that it repeats keeps its place."""

    GRABS_BELOW: ClassVar[int] = 0
    """How many sizes smaller than the fighter the largest prey is, unless `grab_size` says."""

    ac: Annotated[Figure, Field(title="AC")] = 10
    hp: HitPoints = None
    weapon: Annotated[Weapon, Field(title="Weapon"), Form(labels=WEAPONS)] = "unarmed"
    size: Annotated[Size, Field(title="Size"), Form(labels=SIZES)] = "M"

    attack: Annotated[
        str | None,
        BeforeValidator(notation.bonuses),
        Field(title="Attack bonus", description="Such as +11/+6, or +8/+8 for two claws."),
        Form(ATTACKS, blank="as unarmed"),
    ] = None
    damage: Annotated[
        str | None,
        BeforeValidator(notation.dice("Damage")),
        Field(title="Damage", description="Such as 1d8+4. For a monster, the attack that grabs."),
        Form(ATTACKS, blank="as unarmed"),
    ] = None
    critical: Annotated[
        str | None,
        BeforeValidator(notation.critical),
        Field(title="Critical"),
        Form(ATTACKS, aliases=("crit",), blank="20/×2"),
    ] = None
    other_attacks: Annotated[
        str | None,
        BeforeValidator(attack_list.other_attacks),
        Field(title="Other attacks", description="Such as: 2 claws +8 1d6+4, longbow +6 1d8/x3."),
        Form(ATTACKS, blank="none"),
    ] = None

    strength: Annotated[
        Score,
        BeforeValidator(notation.score("Strength")),
        Field(title="Strength"),
        Form(SCORES, aliases=("str",)),
    ] = 10
    dexterity: Annotated[
        Score,
        BeforeValidator(notation.score("Dexterity")),
        Field(title="Dexterity"),
        Form(SCORES, aliases=("dex",)),
    ] = 10
    constitution: Annotated[
        Score,
        BeforeValidator(notation.score("Constitution")),
        Field(title="Constitution"),
        Form(SCORES, aliases=("con",)),
    ] = 10
    lifeless: Annotated[
        bool,
        Field(title="No Constitution", description="For undead and constructs."),
        Form(SCORES),
    ] = False
    escape_artist: Annotated[
        Derived, Field(title="Escape Artist"), Form(SCORES, blank="Dex", signed=True)
    ] = None
    initiative: Annotated[
        Derived,
        Field(title="Initiative"),
        Form(SCORES, aliases=("init",), blank="Dex", signed=True),
    ] = None

    improved_grapple: Annotated[bool, Field(title="Improved Grapple"), Form(FEATS)] = False
    improved_unarmed: Annotated[bool, Field(title="Improved Unarmed Strike"), Form(FEATS)] = False
    precise_shot: Annotated[bool, Field(title="Precise Shot"), Form(FEATS)] = False

    grab: Annotated[bool, Field(title="Grab"), Form(ABILITIES)] = False
    grab_size: Annotated[
        Size | None,
        Field(title="Largest prey to grab"),
        Form(ABILITIES, labels=SIZES, blank="own size", needs="grab"),
    ] = None
    constrict: Annotated[
        str | None,
        BeforeValidator(notation.dice("Constrict")),
        Field(title="Constrict damage"),
        Form(ABILITIES, blank="none"),
    ] = None
    rake: Annotated[
        str | None,
        BeforeValidator(notation.dice("Rake")),
        Field(title="Rake damage"),
        Form(ABILITIES, blank="none"),
    ] = None
    rake_attack: Annotated[
        Derived,
        Field(title="Rake attack bonus"),
        Form(ABILITIES, blank="as the attack", signed=True, needs="rake"),
    ] = None
    swallow: Annotated[
        str | None,
        BeforeValidator(notation.dice("Swallow whole")),
        Field(title="Swallow whole damage", description="What the prey takes each round inside."),
        Form(ABILITIES, blank="none"),
    ] = None
    swallow_size: Annotated[
        Size | None,
        Field(title="Largest prey to swallow"),
        Form(ABILITIES, labels=SIZES, blank="one size down", needs="swallow"),
    ] = None
    gut_ac: Annotated[Figure, Field(title="AC inside"), Form(ABILITIES, needs="swallow")] = 10

    flat_ac: Annotated[Derived, Field(title="Flat-footed AC"), Form(MORE, blank=WORKED_OUT)] = None

    @property
    @abstractmethod
    def unarmed_bonus(self) -> int:
        """The attack bonus of an unarmed strike."""

    @property
    @abstractmethod
    def unarmed_damage(self) -> Damage:
        """The damage of an unarmed strike."""

    @property
    @abstractmethod
    def cutting_out(self) -> int:
        """The damage that frees swallowed prey."""

    @property
    @abstractmethod
    def death_margin(self) -> int:
        """How far below 0 hit points is death."""

    @property
    def trained_unarmed(self) -> bool:
        return self.improved_unarmed

    @property
    def con_score(self) -> Score:
        return LACKING if self.lifeless else self.constitution

    @property
    def lacks_constitution(self) -> bool:
        """A score that nobody gave is not read, since reading it would make the app ask."""
        given = "constitution" in self.model_fields_set
        return self.lifeless or (given and self.constitution == LACKING)

    @property
    def dex_bonus(self) -> int:
        return max(modifier(self.dexterity), 0)

    @property
    def escape_bonus(self) -> int:
        return modifier(self.dexterity) if self.escape_artist is None else self.escape_artist

    @property
    def initiative_bonus(self) -> int:
        return modifier(self.dexterity) if self.initiative is None else self.initiative

    @property
    def attack_bonuses(self) -> tuple[int, ...]:
        return notation.read_bonuses(self.attack) if self.attack else (self.unarmed_bonus,)

    @property
    def rake_bonus(self) -> int:
        return self.attack_bonuses[0] if self.rake_attack is None else self.rake_attack

    def can_swallow(self, prey: Size) -> bool:
        """By size alone."""
        largest = RANK[self.swallow_size] if self.swallow_size else RANK[self.size] - 1
        return RANK[prey] <= largest

    def can_grab(self, prey: Size) -> bool:
        largest = RANK[self.grab_size] if self.grab_size else RANK[self.size] - self.GRABS_BELOW
        return self.grab and RANK[prey] <= largest

    def moved(
        self, field: str, title: str, old: Self, shift: int, words: Callable[[int], str] = figure
    ) -> Iterator[Implied]:
        """A printed figure hides the one that it was built on, so it moves with that one."""
        printed = getattr(self, field)
        if shift and printed is not None and printed == getattr(old, field):
            moved = min(max(printed + shift, LOWEST), HIGHEST)
            told = f"{{name}}'s {title} goes from {words(printed)} to {words(moved)}."
            yield Implied(field, moved, told)

    def shift(self, field: str, old: Self, assumed: Collection[str]) -> int:
        """Filling in a part that a stat block left out only explains the printed figure."""
        return 0 if field in assumed else int(getattr(self, field) - getattr(old, field))

    def implied(self, old: Self, assumed: Collection[str], /) -> Iterator[Implied]:
        return self.moved("flat_ac", "flat-footed AC", old, self.shift("ac", old, assumed))

    def remarks(self, _assumed: Collection[str], /) -> dict[str, str]:
        remarks = {"constitution": "Not used while No Constitution is on."} if self.lifeless else {}
        if self.flat_ac is not None and self.flat_ac > self.ac:
            remarks["flat_ac"] = f"Counts as {figure(self.ac)}, since it cannot be above AC."
        return remarks
