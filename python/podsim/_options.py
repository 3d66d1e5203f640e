"""The commands and their options, from the command line's own table."""

from dataclasses import dataclass

from . import _core


@dataclass(frozen=True)
class Option:
    flags: tuple[str, ...]
    help: str
    is_flag: bool = False
    is_list: bool = False

    @property
    def keywords(self) -> list[str]:
        """The usual one first. A repeatable option also answers to its plural, as in ``faults``."""
        names = [flag.lstrip("-").replace("-", "_") for flag in self.flags]
        if self.is_list and not names[0].endswith(("s", "ed")):
            names.append(names[0] + "s")
        return names


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    positionals: list[Option]
    named: list[Option]
    emits: str

    @property
    def takes_arguments(self) -> bool:
        """Whether other keywords are KEY=VALUE arguments of a kernel or a model."""
        return self.positionals[-1].flags == ("arguments",) if self.positionals else False

    def option(self, keyword: str) -> Option | None:
        return next((option for option in self.named if keyword in option.keywords), None)


def _read_command(
    name: str, summary: str, emits: str, has_detail: bool, table: list[tuple[str, str, bool, bool]]
) -> Command:
    options = [Option(tuple(names.split(",")), text, is_flag, is_list) for names, text, is_flag, is_list in table]
    named = [
        Option(flags, option.help, option.is_flag, option.is_list)
        for option in options
        if (flags := tuple(flag for flag in option.flags if flag.startswith("-")))
    ]
    if has_detail:
        named.append(Option(("--detail",), "Add every link's load, and timelines", is_flag=True))
    named.append(Option(("--html",), "Also write a page with pictures to this file"))
    if emits:
        named.append(Option(("--emit",), f"Return a file's text instead: {emits}"))
    return Command(name, summary, [option for option in options if not option.flags[0].startswith("-")], named, emits)


COMMANDS = {row[0]: _read_command(*row) for row in _core.commands()}
