"""From Python's values to the options of a command, and its answer."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from . import _core
from ._arrays import as_doubles
from ._core import InputError
from ._graphs import graphml_of
from ._options import Command, Option

# What register_routing and register_algorithm add to.
EXTENSIONS = _core.Extensions()

_TEXT_NAMES = {"run": "program.s", "campaign": "campaign.toml", "triage": "job.log", "traffic": "traffic.csv"}


@dataclass(frozen=True)
class Call:
    """It holds the programs, graphs and arrays that came without a file."""

    command: str
    givens: tuple[tuple[str, str], ...] = ()
    texts: dict[str, str] = field(default_factory=dict)
    arrays: dict[str, Any] = field(default_factory=dict)
    system: _core.System | None = None  # which cannot go to another process
    recipe: "Call | None" = None  # the options that the system is made from

    def adding(self, *givens: tuple[str, str]) -> "Call":
        return replace(self, givens=(*self.givens, *givens))

    def without(self, *keys: str) -> "Call":
        return replace(self, givens=tuple(given for given in self.givens if given[0] not in keys))

    def value_of(self, key: str) -> str | None:
        return dict(self.givens).get(key)

    def state_of_files(self) -> dict[str, tuple[int, int]]:
        """The time and size of each file that a value names, also as in ``table:FILE`` or ``x=FILE``."""
        names = {name for _, value in self.givens for name in (value, value.partition(":")[2], value.partition("=")[2])}
        stats = {name: os.stat(name) for name in names - {*self.texts, *self.arrays} if os.path.isfile(name)}
        return {name: (stat.st_mtime_ns, stat.st_size) for name, stat in stats.items()}

    def encoded(self) -> tuple[list[tuple[bytes, bytes]], dict[str, bytes]]:
        try:
            givens = [(os.fsencode(key), os.fsencode(value)) for key, value in self.givens]
            return givens, {name: text.encode() for name, text in self.texts.items()}
        except UnicodeError as error:
            raise InputError(f"{error}; remove that character") from None

    def make(self, poll: Callable[[], None] | None = None) -> _core.Answer:
        """An exception from ``poll`` stops the work."""
        options, texts = self.recipe.encoded() if self.recipe else ([], {})
        system = self.system or (_core.System(options, texts, EXTENSIONS) if self.recipe else None)
        return _core.perform(self.command, *self.encoded(), self.arrays, system, options, EXTENSIONS, poll)


def _is_many(value: Any) -> bool:
    is_file = hasattr(value, "adjacency") or hasattr(value, "columns")
    return isinstance(value, Iterable) and not (
        is_file or isinstance(value, str | bytes | Mapping) or getattr(value, "ndim", 1) == 0
    )


class _Speller:
    """Gives each value the text that its option reads, and names for those that stand in for files."""

    def __init__(self, command: Command) -> None:
        self.command = command.name
        self.option = command.option
        self.texts: dict[str, str] = {}
        self.arrays: dict[str, Any] = {}

    def keep(self, store: dict[str, Any], name: str, content: Any) -> str:
        name = f"{len(store) + 1}-{name}" if name in store else name
        store[name] = content
        return name

    def name_for(self, text: str) -> str:
        if self.command in _TEXT_NAMES and not (self.command == "run" and "func.func" in text):
            return _TEXT_NAMES[self.command]
        return "program.mlir" if "func.func" in text or "HloModule" in text or self.command == "shard" else "model.toml"

    def items(self, value: Any) -> list[str]:
        """One for each use of a repeatable option."""
        if _is_many(value):
            return [self.word(item) for item in value]
        if hasattr(value, "adjacency"):
            return [self.keep(self.texts, "graph.graphml", graphml_of(value))]
        if hasattr(value, "columns"):
            return [self.keep(self.texts, "table.csv", value.to_csv(index=False))]
        if isinstance(value, bytes | os.PathLike):
            return [os.fsdecode(value)]
        if isinstance(value, str):
            return [self.keep(self.texts, self.name_for(value), value) if "\n" in value else value]
        if isinstance(value, Mapping):
            return [f"{key}={self.word(item)}" for key, item in value.items()]
        if isinstance(value, float) and value.is_integer():
            return [str(int(value))]
        return [str(value).lower() if isinstance(value, bool) else str(value)]

    def word(self, value: Any) -> str:
        return ",".join(self.items(value))

    def numbers_or_word(self, value: Any) -> str:
        return self.keep(self.arrays, "array", as_doubles(value)) if _is_many(value) else self.word(value)

    def swept(self, key: str, values: Any) -> str:
        option = self.option(key)
        repeats = option is not None and option.repeats
        if option is not None and repeats and key == option.key + "s":
            key = option.key
        if not _is_many(values):
            return f"{key}={self.word(values)}"

        def spell(value: Any) -> str:
            if repeats:
                return " + ".join([] if value is None else self.items(value)) or "none"
            return self.numbers_or_word(value) if key == "pattern" else self.word("none" if value is None else value)

        return f"{key}=" + "".join(f"{spell(value)};" for value in values)

    def values(self, option: Option, value: Any) -> list[str]:
        if option.is_flag:
            if _is_many(value) or value not in (True, False):
                raise InputError(f"{option.keywords[0]} is True or False, not {value!r}")
            return ["true"] if value else []
        if option.key == "pattern":
            return [self.numbers_or_word(value)]
        if option.key in ("fill", "expect") and isinstance(value, Mapping):
            return [f"{buffer}={self.numbers_or_word(item)}" for buffer, item in value.items()]
        if option.key == "sweep" and isinstance(value, Mapping):
            return [self.swept(key, items) for key, items in value.items()]
        return self.items(value) if option.repeats else [self.word(value)]


def call_for(command: Command, values: tuple[Any, ...], keywords: Mapping[str, Any]) -> Call:
    speller = _Speller(command)
    positionals = command.positionals
    givens: list[tuple[str, str]] = []
    for place, value in enumerate(values):
        if place >= len(positionals) and not (positionals and positionals[-1].repeats):
            raise InputError(f"{command.name} has no place for {value!r}; give options as keywords")
        positional = positionals[min(place, len(positionals) - 1)]
        givens += [(positional.key, word) for word in speller.values(positional, value)]
    for keyword, value in keywords.items():
        option = command.option(keyword)
        if value is None:
            continue
        if option is not None:
            givens += [(option.key, word) for word in speller.values(option, value)]
        elif command.takes_arguments:
            givens.append(("arguments", f"{keyword}={speller.word(value)}"))
        else:
            # The command refuses it, and suggests the nearest.
            givens.append((keyword.replace("_", "-"), speller.word(value)))
    return Call(command.name, tuple(givens), speller.texts, speller.arrays)
