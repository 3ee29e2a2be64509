"""How far long work has come. Each report also tells the page that the work is alive."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Protocol, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Listener = Callable[[str, float], object]
"""Takes what is being done, and the share of it that is done."""

_STEPS_PER_REPORT = 16


class Many(Protocol[T_co]):
    """A list, or a stand-in for one that is too long to hold."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T_co]: ...


@dataclass
class _Meter:
    listener: Listener
    label: str = "Opening the fight"
    part: int = 0
    parts: int = 1

    def report(self, share_of_part: float) -> None:
        self.listener(self.label, (self.part + share_of_part) / self.parts)


_meter: ContextVar[_Meter | None] = ContextVar("meter", default=None)


@contextmanager
def reported_to(listener: Listener | None) -> Iterator[None]:
    token = _meter.set(_Meter(listener) if listener else None)
    try:
        yield
    finally:
        _meter.reset(token)


def begin(label: str, part: int = 0, parts: int = 1) -> None:
    if meter := _meter.get():
        meter.label, meter.part, meter.parts = label, part, parts
        meter.report(0)


def at(share: float) -> None:
    if meter := _meter.get():
        meter.report(share)


def stage(label: str, fights: Many[T]) -> Iterator[T]:
    """Each fight is an equal part of the stage."""
    for index, fight in enumerate(fights):
        begin(label, index, len(fights))
        yield fight


def within(steps: Many[T]) -> Iterator[T]:
    """The steps of the fight that the stage has reached."""
    meter = _meter.get()
    for index, step in enumerate(steps):
        yield step
        if meter and (index + 1) % _STEPS_PER_REPORT == 0:
            meter.report((index + 1) / len(steps))
