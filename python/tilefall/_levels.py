"""The ways in which levels can be given."""

import os
from collections.abc import Iterable
from os import PathLike
from typing import TypeAlias

from ._native import Level

OneLevel: TypeAlias = Level | str | PathLike[str]
Levels: TypeAlias = OneLevel | Iterable[OneLevel]


def load_levels(levels: Levels) -> list[Level]:
    """One level or several, with each folder replaced by its level files as `tilefall playtest` finds them."""
    given = [levels] if isinstance(levels, Level | str | PathLike) else levels
    return [Level._given(level) for item in given for level in _expand(item)]


def _expand(level: OneLevel) -> Iterable[OneLevel]:
    if isinstance(level, Level) or level in Level.built_in_names() or not os.path.isdir(level):
        return [level]
    return Level._files_in(level)
