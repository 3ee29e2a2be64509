"""Remembers work on states and steps, which never change but are slow or impossible to hash."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
A = TypeVar("A")

_MOST_KEPT = 512


class Same(Generic[T]):
    """A cache's key for this very object. It keeps the object alive, and so its id unique."""

    __slots__ = ("it",)

    def __init__(self, it: T) -> None:
        self.it = it

    def __hash__(self) -> int:
        return id(self.it)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.it is self.it


def per_position(work: Callable[Concatenate[A, P], T]) -> Callable[Concatenate[A, P], T]:
    """For a slow function of a state or sheet, and hashable arguments. Never change its result."""
    loosely: Any = work

    @lru_cache(maxsize=_MOST_KEPT)
    def kept(state: Same[A], /, *arguments: Any, **named: Any) -> Any:
        return loosely(state.it, *arguments, **named)

    @wraps(work)
    def remembering(state: A, /, *arguments: Any, **named: Any) -> Any:
        return kept(Same(state), *arguments, **named)

    return cast("Callable[Concatenate[A, P], T]", remembering)
