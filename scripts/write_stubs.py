"""Prints python/podsim/__init__.pyi from the table of options. A test holds that file against it."""

import textwrap

from podsim._functions import docstring_of
from podsim._options import COMMANDS, Command

HEAD = """\
# Written by scripts/write_stubs.py.
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from os import PathLike
from typing import Any, SupportsFloat, TypeAlias, overload

from ._call import InputError as InputError
from ._graphs import to_networkx as to_networkx
from ._result import Result as Result

__version__: str
_Value: TypeAlias = str | SupportsFloat | PathLike[str] | Iterable[Any] | Mapping[Any, Any] | None
"""


def stub_of(command: Command, emit: str, returned: str) -> str:
    parameters = [f"{'*' if option.is_list else ''}{option.keywords[0]}: _Value" for option in command.positionals]
    if command.positionals and not command.positionals[0].is_list:
        parameters[0] += ", /"
    if not any(option.is_list for option in command.positionals):
        parameters.append("*")
    taken = {option.keywords[0] for option in command.positionals}
    for option in command.named:
        keywords = [keyword for keyword in option.keywords if keyword not in {*taken, "emit"}]
        parameters += [f"{keyword}: {'bool' if option.is_flag else '_Value'} = ..." for keyword in keywords]
    if command.name == "campaign":
        parameters += ["executor: Executor | None = ...", "parts: int = ..."]
    if command.emits:
        parameters.append(emit)
    if command.takes_arguments:
        parameters.append("**more: _Value")
    lines = textwrap.wrap(" ".join(parameter.replace(" ", "~") + "," for parameter in parameters), 112)
    signature = "".join(f"    {line.replace('~', ' ')}\n" for line in lines)
    body = (
        " ...\n"
        if returned == "str"
        else f'\n    """{textwrap.indent(docstring_of(command), "    ").strip()}\n    """\n'
    )
    return f"{'@overload' + chr(10) if command.emits else ''}def {command.name}(\n{signature}) -> {returned}:{body}"


def stubs() -> str:
    parts = [HEAD]
    for command in COMMANDS.values():
        parts.append(stub_of(command, "emit: None = ...", "Result"))
        if command.emits:
            parts.append(stub_of(command, "emit: str", "str"))
    return "\n".join(parts)


if __name__ == "__main__":
    print(stubs(), end="")
