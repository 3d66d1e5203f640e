"""Routings and collective algorithms that are written in Python."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from . import _core
from ._call import EXTENSIONS
from ._core import InputError
from ._system import System

_COLUMNS = ("step", "src", "dst", "chunk", "action", "from", "to")
_LARGEST = 2**31 - 1


def _whole(value: Any) -> int:
    number = operator.index(value)
    if abs(number) > _LARGEST:
        raise ValueError(value)
    return number


def _check_callable(function: Any) -> None:
    if not callable(function):
        raise InputError(f"{function!r} is not a function; give one")


def register_routing(name: str, find_path: Callable[[Any, int, int], Iterable[int]]) -> None:
    """Adds a routing that every command and System knows by this name.

    ``find_path(system, src, dst)`` returns the chips from src to dst, both included. It is asked for every pair of live
    chips, and again for each state of health. Its system has the default routing, so ``system.route`` is there to fall
    back on.
    """
    _check_callable(find_path)

    def finder_for(core: _core.System) -> Callable[[int, int], list[int]]:
        system = System._around(core)

        def find(src: int, dst: int) -> list[int]:
            path = find_path(system, src, dst)
            chips: Any = list(path) if isinstance(path, Iterable) else path
            try:
                return [_whole(chip) for chip in chips]
            except (TypeError, ValueError):
                raise InputError(
                    f"the routing {name} gave {chips!r} from chip {src} to chip {dst}; return a list of chips' ids"
                ) from None

        return find

    EXTENSIONS.add_routing(name, finder_for)


def _transfer(name: str, row: Any) -> tuple[int, int, int, int, bool, float, float]:
    try:
        cells = dict(row) if isinstance(row, Mapping) else dict(zip(_COLUMNS[: len(row)], row, strict=True))
        step, src, dst, chunk = (_whole(cells.pop(column)) for column in _COLUMNS[:4])
        reduces = {"copy": False, "reduce": True}[cells.pop("action")]
        transfer = (step, src, dst, chunk, reduces, float(cells.pop("from", 0)), float(cells.pop("to", 1)))
        if not cells:
            return transfer
    except (KeyError, TypeError, ValueError):
        pass
    raise InputError(f"the algorithm {name} gave {row!r}; give rows of step, src, dst, chunk and 'copy' or 'reduce'")


def register_algorithm(name: str, collective: str, make_schedule: Callable[[Any, list[int]], Iterable[Any]]) -> None:
    """Adds an algorithm for one collective, such as "all-reduce", that every command knows by this name.

    ``make_schedule(system, chips)`` gets the chips of one group in order of rank. It returns or yields the rows of a
    schedule file, as tuples, dicts or a DataFrame: step, src, dst, chunk, action, and optionally from and to.
    """
    _check_callable(make_schedule)

    def rows_for(core: _core.System, chips: list[int]) -> list[tuple[int, int, int, int, bool, float, float]]:
        rows: Any = make_schedule(System._around(core), chips)
        rows = rows.to_dict("records") if hasattr(rows, "columns") else rows
        return [_transfer(name, row) for row in (rows if isinstance(rows, Iterable) else [rows])]

    EXTENSIONS.add_algorithm(name, collective, rows_for)
