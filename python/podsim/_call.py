"""From Python's values to the words of a command line, and its answer."""

import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from . import _core
from ._graphs import graphml_of
from ._options import Command

_TEXT_NAMES = {"run": "program.s", "campaign": "campaign.toml", "triage": "job.log", "traffic": "traffic.csv"}


class InputError(ValueError):
    """Bad input. The message is the command line's: the place, the cause and the remedy."""

    __module__ = "podsim"


@dataclass(frozen=True)
class Reply:
    answer: _core.Answer
    folder: str  # in which the call's own files stood

    def decode(self, data: bytes) -> str:
        text = data.decode(errors="replace")
        return text.replace(self.folder + os.sep, "") if self.folder else text


@dataclass(frozen=True)
class Call:
    """It holds the text of programs and graphs that came without a file, so it can be made again anywhere."""

    command: str
    positionals: tuple[str, ...] = ()
    options: tuple[tuple[str, str | None], ...] = ()
    files: dict[str, str] = field(default_factory=dict)

    def adding(self, *options: tuple[str, str | None]) -> "Call":
        return replace(self, options=(*self.options, *options))

    def without(self, *flags: str) -> "Call":
        return replace(self, options=tuple(option for option in self.options if option[0] not in flags))

    def value_of(self, flag: str) -> str | None:
        return dict(self.options).get(flag)

    def words(self, folder: str = "") -> list[str]:
        def placed(value: str) -> str:
            return os.path.join(folder, value) if value in self.files else value

        words = [self.command, *map(placed, self.positionals)]
        for flag, value in self.options:
            words += [flag] if value is None else [f"{flag}={placed(value)}"] if value else [flag, value]
        return words

    def state_of_files(self) -> dict[str, tuple[int, int]]:
        """The time and size of each file that a word names, also as in ``table:FILE`` or ``x=FILE``."""
        values = [*self.positionals, *(value for _, value in self.options if value)]
        names = {name for value in values for name in (value, value.partition(":")[2], value.partition("=")[2])}
        stats = {name: os.stat(name) for name in names - self.files.keys() if os.path.isfile(name)}
        return {name: (stat.st_mtime_ns, stat.st_size) for name, stat in stats.items()}

    def make(self) -> Reply:
        with tempfile.TemporaryDirectory() if self.files else nullcontext("") as folder:
            try:
                for name, text in self.files.items():
                    Path(folder, name).write_text(text, encoding="utf-8")
                words = [os.fsencode(word) for word in self.words(folder)]
            except UnicodeError as error:
                raise InputError(f"{error}; remove that character") from None
            reply = Reply(_core.ask(words if self.value_of("--emit") else [*words, b"--json"]), folder)
        if message := reply.answer.error():
            raise InputError(reply.decode(message))
        return reply


class _Speller:
    def __init__(self, command: str) -> None:
        self.command = command
        self.files: dict[str, str] = {}

    def keep(self, name: str, text: str) -> str:
        name = f"{len(self.files) + 1}-{name}" if name in self.files else name
        self.files[name] = text
        return name

    def name_for(self, text: str) -> str:
        if self.command in _TEXT_NAMES:
            return _TEXT_NAMES[self.command]
        return "program.mlir" if "func.func" in text or "HloModule" in text or self.command == "shard" else "model.toml"

    def items(self, value: Any) -> list[str]:
        """One word for each use of a repeatable option."""
        if hasattr(value, "adjacency"):
            return [self.keep("graph.graphml", graphml_of(value))]
        if hasattr(value, "columns") and hasattr(value, "to_csv"):
            return [self.keep("table.csv", value.to_csv(index=False))]
        if isinstance(value, bytes | os.PathLike):
            return [os.fsdecode(value)]
        if isinstance(value, str):
            return [self.keep(self.name_for(value), value) if "\n" in value else value]
        if isinstance(value, Mapping):
            return [f"{key}={self.word(item)}" for key, item in value.items()]
        if isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0:
            return [self.word(item) for item in value]
        if isinstance(value, float) and value.is_integer():
            return [str(int(value))]
        return [str(value).lower() if isinstance(value, bool) else str(value)]

    def word(self, value: Any) -> str:
        return ",".join(self.items(value))


def call_for(command: Command, values: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
    speller = _Speller(command.name)
    if not values and command.positionals and (first := command.positionals[0].keywords[0]) in keywords:
        keywords = dict(keywords)
        values = (keywords.pop(first),)
    is_list = bool(command.positionals) and command.positionals[0].is_list
    positionals = [word for value in values for word in (speller.items(value) if is_list else [speller.word(value)])]
    options: list[tuple[str, str | None]] = []
    for keyword, value in keywords.items():
        option = command.option(keyword)
        if value is None:
            continue
        if option is None and command.takes_arguments:
            positionals.append(f"{keyword}={speller.word(value)}")
        elif option is None:
            # The command line refuses it, and suggests the nearest.
            options.append(("--" + keyword.replace("_", "-"), speller.word(value)))
        elif not option.is_flag:
            options += [
                (option.flags[0], word) for word in (speller.items(value) if option.is_list else [speller.word(value)])
            ]
        elif value not in (True, False):
            raise InputError(f"{keyword} is True or False, not {value!r}")
        elif value:
            options.append((option.flags[0], None))
    for word in [*positionals, *(flag for flag, _ in options)]:
        if word in ("-h", "--help", "--json", "--csv") or (word in positionals and word.startswith("--")):
            raise InputError(
                f"{word} has no place in a call; give options as keywords, and see help(podsim.{command.name})"
            )
    return Call(command.name, tuple(positionals), tuple(options), speller.files)
