"""Writes the package's type stubs: `python scripts/write_stubs.py`. A test holds them against the package.

The keywords come from the studies' tables of options, and the types of results from the samples below.
"""

import textwrap
import warnings
from pathlib import Path
from typing import Any

import podsim
from podsim._functions import docstring_of
from podsim._options import COMMANDS, Command

ROOT = Path(__file__).parents[1]
WIDTH = 120

HEAD = """\
# Written by scripts/write_stubs.py.
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from os import PathLike
from typing import Any, SupportsFloat, TypeAlias, overload

from . import _results
from . import pallas as pallas
from ._core import InputError as InputError
from ._extensions import register_algorithm as register_algorithm
from ._extensions import register_routing as register_routing
from ._graphs import to_networkx as to_networkx
from ._result import Result as Result
from ._system import BareSystem

__version__: str

_Value: TypeAlias = str | SupportsFloat | PathLike[str] | Iterable[Any] | Mapping[Any, Any] | None
"""
RESULTS_HEAD = """\
# Written by scripts/write_stubs.py. These types exist only for type checkers: at run time, each result is a Result.
from typing import Any, Literal, TypedDict, overload

from ._result import Result
"""

# Objects whose keys vary, or are no identifiers.
MAPS = {"inputs", "point", "figures", "result", "outcomes", "halt_causes", "share", "buffers", "unit_use"}

FAULTY = {"topology": "4x4x4", "fault": "ocs:z:0,0"}
PROGRAM = ROOT / "examples/sharding/mlp.mlir"
KERNELS = ROOT / "tests/data/pallas"
STEERED = KERNELS / "prefetch_blocks/input.mlir"
SAMPLES: dict[str, list[dict[str, Any]]] = {
    "compare": [
        {"slices": ["4x4x4", "4x4x8"], "fault": "link:0-1", "workload": "dlrm"},
        {"slices": ["2x2x1", "2x2x2"]},
    ],
    "topology": [FAULTY, {"topology": "2x2x1"}, {"topology": "3x6_twisted", "any_shape": True, "proof_effort": 1}],
    "rewire": [{"slice": "4x4x12", "effort": 0.001}, {"slice": "4x4x4", "survive": "any-switch"}],
    "slices": [{"chips": 64}],
    "traffic": [
        {"pattern": "tornado", **FAULTY, "model": "sim"},
        {"pattern": "tornado", "topology": "4x4x4", "routing": "optimal"},
        {"pattern": "uniform", "topology": "2x2x1", "model": "sim", "load": 0.5},
        {"pattern": "uniform", "topology": "2x2x1", "model": "sim", "load": "auto"},
        {"pattern": "src,dst,bytes,job\n0,1,8,a\n", "topology": "2x2x1"},
        {"pattern": "zipf", "topology": "2x2x1"},
    ],
    "collective": [
        {"operation": "all-to-all", **FAULTY},
        {"operation": "permute", "topology": "2x2x1", "model": "sim"},
    ],
    "mesh": [{"sizes": "16,4", "topology": "4x4x4"}],
    "run": [
        {"file": "all-reduce", "bytes": 4096, "topology": "2x2x1", "fault": "link:0-1", "check": "values"},
        {"file": "copy", "listing": True},
        {"file": ROOT / "examples/halts/hang.s"},
        {"file": "illegal\n"},
        {"file": KERNELS / "bug_dma_past_end/input.mlir"},
        {"file": KERNELS / "matmul/input.mlir"},
    ],
    "shard": [{"file": PROGRAM, "topology": "2x2x2", "why": 7}, {"file": PROGRAM}, {"file": STEERED}],
    "step": [{"workload": "maxtext-22b", "layers": 1, **FAULTY}, {"workload": PROGRAM}, {"workload": STEERED}],
    "plan": [{"workload": "dlrm", "chips": 128}],
    "campaign": [{"file": "failing-links", "trials": 2}, {"file": "failing-links", "trials": 1, "part": "1/2"}],
    "goodput": [{}],
    "uptime": [{"topology": "4x4x4", "workload": "dlrm"}, {"mtbf": "3h"}],
    "triage": [{"logs": ROOT / "examples/logs/lost_chip.log"}, {"logs": "nothing\n"}],
    "validate": [{}],
    "lab": [{"number": 3, "file": ROOT / "examples/labs/bugs_3.s"}],
    "list": [{"subject": "machines"}],
}


def type_of(name: str, values: list[Any], classes: list[str]) -> str:
    """The type that covers these values. Those of objects are added to the classes."""
    kinds = {type(value) for value in values} - {type(None)}
    if kinds == {dict}:
        members = member_types(name, [value for value in values if value], classes)
        lines = [f'"{key}": {own},' for key, own in members.items()]
        classes.append(f'{name} = TypedDict("{name}", {{\n{wrapped(lines, 4)}}})\n')
    elif kinds == {list}:
        name = f"list[{type_of(name, [item for value in values for item in value or ()], classes)}]"
    elif kinds == {int, float} or len(kinds) == 1:
        name = "float" if float in kinds else kinds.pop().__name__
    else:
        return "Any"
    return name + (" | None" if None in values else "")


def member_types(name: str, objects: list[dict[str, Any]], classes: list[str]) -> dict[str, str]:
    members = {}
    for key in dict.fromkeys(key for own in objects for key in own):
        values = [own[key] for own in objects if key in own]
        is_map = key in MAPS and isinstance(values[0], dict)
        members[key] = "dict[str, Any]" if is_map else type_of(name + key.title().replace("_", ""), values, classes)
    return members


def wrapped(pieces: list[str], indent: int) -> str:
    """No piece is broken."""
    lines = textwrap.wrap(" ".join(piece.replace(" ", "~") for piece in pieces), WIDTH - indent, break_long_words=False)
    return "".join(" " * indent + line.replace("~", " ") + "\n" for line in lines)


def result_class(name: str, samples: list[dict[str, Any]]) -> str:
    classes: list[str] = []
    keys_by_type: dict[str, list[str]] = {}
    for key, own in member_types(name, samples, classes).items():
        keys_by_type.setdefault(own, []).append(f'"{key}",')
    text = f"class {name}Result(Result):\n"
    for own, keys in keys_by_type.items():
        text += f"    @overload\n    def __getitem__(self, key: Literal[\n{wrapped(keys, 8)}    ], /) -> {own}: ...\n"
    return "".join(classes) + text + "    @overload\n    def __getitem__(self, key: str, /) -> Any: ...\n"


def result_stubs() -> str:
    with warnings.catch_warnings(action="ignore"):
        samples = {name: [getattr(podsim, name)(**keywords) for keywords in SAMPLES[name]] for name in COMMANDS}
        samples["sweep"] = [podsim.uptime(mtbf="3h", repeat=repeat) for repeat in (1, 2)]
    return "\n".join([RESULTS_HEAD, *(result_class(name.title(), own) for name, own in samples.items())])


def overloads_of(command: Command, is_method: bool) -> str:
    first = ["self"] if is_method else []
    parameters = [*first, "*values: _Value"]
    for option in command.options:
        if option.key not in ("emit", "sweep", "repeat", "arguments") and not (is_method and option.key == "machine"):
            parameters += [f"{name}: {'bool' if option.is_flag else '_Value'} = ..." for name in option.keywords]
    parameters += ["executor: Executor | None = ...", "parts: int = ..."]
    if command.takes_arguments:
        parameters.append("**arguments: _Value")

    others = {"sweep: _Value": "_results.SweepResult", "repeat: int": "_results.SweepResult"}
    if command.option("emit"):
        others["emit: str"] = "str"
    text = ""
    for keyword, returned in others.items():
        signature = ", ".join([*first, "*values: _Value", keyword, "**options: Any"])
        text += f"@overload\ndef {command.name}({signature}) -> {returned}: ...\n"
    signature = wrapped([parameter + "," for parameter in parameters], 8).replace(" " * 8, " " * 4)
    words = f"{command.summary}." if is_method else textwrap.indent(docstring_of(command), "    ").strip() + "\n    "
    text += (
        f'@overload\ndef {command.name}(\n{signature}) -> _results.{command.name.title()}Result:\n    """{words}"""\n'
    )
    return textwrap.indent(text, "    " if is_method else "")


def stubs() -> dict[str, str]:
    """By the name of the file."""
    functions = [overloads_of(command, is_method=False) for command in COMMANDS.values()]
    methods = "".join(overloads_of(command, is_method=True) for command in COMMANDS.values())
    return {
        "__init__.pyi": "\n".join([HEAD, *functions, f"class System(BareSystem):\n{methods}"]),
        "_results.pyi": result_stubs(),
    }


if __name__ == "__main__":
    for file, text in stubs().items():
        (ROOT / "apps/python/podsim" / file).write_text(text)
