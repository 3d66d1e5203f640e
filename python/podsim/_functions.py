"""A function for each command."""

import textwrap
from collections.abc import Callable
from typing import Any

from ._call import call_for
from ._cluster import run_in_parts
from ._options import Command, Option
from ._result import Result, result_of

USUAL_PARTS = 32
EXECUTOR_OPTIONS = [
    Option(("executor",), "Run the trials on this concurrent.futures.Executor"),
    Option(("parts",), f"With an executor, in so many tasks (default: {USUAL_PARTS})"),
]


def docstring_of(command: Command) -> str:
    options = [*command.positionals, *command.named, *(EXECUTOR_OPTIONS if command.name == "campaign" else [])]
    lines = [textwrap.fill(f"{option.keywords[0]}: {option.help}", 110, subsequent_indent="    ") for option in options]
    return "\n".join([f"{command.summary}.", "", *lines])


def function_for(command: Command) -> Callable[..., Result | str]:
    def function(*values: Any, **keywords: Any) -> Result | str:
        if command.name == "campaign" and (executor := keywords.pop("executor", None)) is not None:
            parts = keywords.pop("parts", USUAL_PARTS)
            return run_in_parts(call_for(command, values, keywords), executor, parts)
        return result_of(call_for(command, values, keywords))

    function.__name__ = function.__qualname__ = command.name
    function.__module__ = "podsim"
    function.__doc__ = docstring_of(command)
    return function
