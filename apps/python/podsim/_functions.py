"""A function for each command."""

import textwrap
from collections.abc import Callable
from typing import Any

from ._call import Call, call_for
from ._cluster import run_in_parts
from ._core import InputError
from ._options import Command, Option
from ._result import Result, result_of

USUAL_PARTS = 32
EXECUTOR_OPTIONS = [
    Option("executor", [], "Do the runs of a sweep or a campaign on this concurrent.futures.Executor"),
    Option("parts", [], f"With an executor, in so many tasks (default: {USUAL_PARTS})"),
]


def docstring_of(command: Command) -> str:
    options = [*command.options, *EXECUTOR_OPTIONS]
    lines = [textwrap.fill(f"{option.keywords[0]}: {option.help}", 110, subsequent_indent="    ") for option in options]
    return "\n".join([f"{command.summary}.", "", *lines])


def answer(call: Call, executor: Any, parts: int | None) -> Result | str:
    if executor is not None:
        return run_in_parts(call, executor, USUAL_PARTS if parts is None else parts)
    if parts is not None:
        raise InputError("parts goes with an executor; add one, or leave it out")
    return result_of(call)


def function_for(command: Command) -> Callable[..., Result | str]:
    def function(*values: Any, executor: Any = None, parts: int | None = None, **keywords: Any) -> Result | str:
        return answer(call_for(command, values, keywords), executor, parts)

    function.__name__ = function.__qualname__ = command.name
    function.__module__ = "podsim"
    function.__doc__ = docstring_of(command)
    return function
