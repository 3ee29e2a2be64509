"""The base of fighter sheets, rulings and move options: forgiving to read, and fit for a form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.fields import FieldInfo

from clinch.errors import FieldError, listed, quoted
from clinch.text.numbers import figure
from clinch.text.parsing import plain, spelling, whole_number

Kind = Literal["number", "toggle", "select", "text", "fighters", "cells"]

_SWITCHED = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Cell(NamedTuple):
    """One entry of a field that is a small table."""

    key: str
    label: str
    placeholder: str = ""


@dataclass(frozen=True)
class Form:
    """`Annotated` metadata: what a form needs to know beyond the type, title and bounds."""

    group: str = ""
    """Fields with no group come first; each group is folded under its name."""
    labels: Mapping[Any, str] = field(default_factory=dict)
    """Words for each value of a `Literal`, or suggestions for text."""
    aliases: tuple[str, ...] = ()
    blank: str = ""
    """What leaving it empty means."""
    clause: str = ""
    fighters: bool = False
    """A tuple of fighters' names."""
    cells: tuple[Cell, ...] = ()
    """A mapping from these keys."""


class Spec(NamedTuple):
    id: str
    kind: Kind
    title: str
    help: str
    default: Any
    low: int | None
    high: int | None
    choices: Mapping[Any, str]
    form: Form


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def read(cls, values: Mapping[str, object], noun: str = "field") -> Self:
        """Validate values as people type them. An empty value means the default."""
        tidied = {}
        for key, value in values.items():
            spec = cls.spec(key, noun)
            tidied[spec.id] = _tidy(spec, value)
        try:
            return cls.model_validate(tidied)
        except ValidationError as error:
            raise _refusal(cls, error) from None

    @classmethod
    def specs(cls) -> dict[str, Spec]:
        return _specs(cls)

    @classmethod
    def spec(cls, key: str, noun: str = "field") -> Spec:
        specs = cls.specs()
        if key in specs:
            return specs[key]
        for spec in specs.values():
            if spelling(key[:100]) in map(spelling, (spec.id, *spec.form.aliases)):
                return spec
        known = f"Choose {listed(specs)}." if specs else "There are none here."
        raise FieldError(f"There is no {noun} {quoted(key)}. {known}", key)

    def changed(self, values: Mapping[str, object], noun: str = "field") -> Self:
        return self.read({**self.given(), **values}, noun)

    def given(self) -> dict[str, Any]:
        """The fields that were set, as JSON values."""
        return self.model_dump(mode="json", exclude_unset=True)

    def picked(self, keys: Mapping[str, object] | tuple[str, ...]) -> dict[str, Any]:
        """The named fields, however they were spelled, as JSON values."""
        return self.model_dump(mode="json", include={self.spec(key).id for key in keys})


@cache
def _specs(model: type[Model]) -> dict[str, Spec]:
    return {name: _spec(name, info) for name, info in model.model_fields.items()}


def _spec(name: str, info: FieldInfo) -> Spec:
    form = next((item for item in info.metadata if isinstance(item, Form)), Form())
    low = next((item.ge for item in info.metadata if hasattr(item, "ge")), None)
    high = next((item.le for item in info.metadata if hasattr(item, "le")), None)
    choices = form.labels
    kind: Kind = "text"
    if form.fighters:
        kind = "fighters"
    elif form.cells:
        kind = "cells"
    elif info.annotation is bool:
        kind = "toggle"
    elif get_origin(info.annotation) is Literal:
        kind = "select"
        choices = {value: form.labels.get(value, str(value)) for value in get_args(info.annotation)}
    elif low is not None and high is not None:
        kind = "number"
    default = info.get_default(call_default_factory=True)
    title = info.title or name.replace("_", " ").capitalize()
    return Spec(name, kind, title, info.description or "", default, low, high, choices, form)


def _tidy(spec: Spec, value: object) -> object:
    if value is None or (isinstance(value, str) and not value.strip()):
        return spec.default
    if spec.low is not None and spec.high is not None and spec.kind == "number":
        number = whole_number(value)
        if number is not None and spec.low <= number <= spec.high:
            return number
        wanted = f"a whole number from {figure(spec.low)} to {figure(spec.high)}"
    elif spec.kind == "toggle":
        if isinstance(value, int) and value in {0, 1}:
            return bool(value)
        if isinstance(value, str) and plain(value[:100]) in _SWITCHED:
            return _SWITCHED[plain(value[:100])]
        wanted = "on or off"
    elif spec.kind == "select":
        if (choice := _chosen(spec, value)) is not None:
            return choice
        wanted = listed(spec.choices)
    elif spec.kind == "fighters" and isinstance(value, str):
        return (value,)
    else:
        return value
    raise FieldError(f"{spec.title} must be {wanted}, not {quoted(value)}.", spec.id)


def _chosen(spec: Spec, value: object) -> object:
    number = whole_number(value)
    if number is not None:
        return number if number in spec.choices else None
    if isinstance(value, str):
        if value in spec.choices:
            return value
        for choice, label in spec.choices.items():
            if spelling(value[:100]) in {spelling(str(choice)), spelling(label)}:
                return choice
    return None


def _refusal(model: type[Model], error: ValidationError) -> FieldError:
    fault = error.errors()[0]
    name = str(fault["loc"][0]) if fault["loc"] else ""
    if fault["type"] == "value_error":
        return FieldError(str(fault["ctx"]["error"]), name)
    title = model.specs()[name].title if name in model.specs() else "That"
    return FieldError(f"{title} cannot be {quoted(fault['input'])}.", name)
