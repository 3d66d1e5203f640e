"""The commands and their options, from the studies' own tables."""

from dataclasses import dataclass

from . import _core


@dataclass(frozen=True)
class Option:
    key: str
    aliases: list[str]
    help: str
    is_positional: bool = False
    is_flag: bool = False
    repeats: bool = False

    @property
    def keywords(self) -> list[str]:
        """The usual one first. A repeatable option also answers to its plural, as in ``faults``."""
        names = [name.replace("-", "_") for name in (self.key, *self.aliases)]
        if self.repeats and not names[0].endswith(("s", "ed")):
            names.append(names[0] + "s")
        return names


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    options: list[Option]

    @property
    def positionals(self) -> list[Option]:
        return [option for option in self.options if option.is_positional]

    @property
    def takes_arguments(self) -> bool:
        """Whether other keywords are KEY=VALUE arguments of a kernel or a model."""
        return self.option("arguments") is not None

    def option(self, keyword: str) -> Option | None:
        return next((option for option in self.options if keyword in option.keywords), None)


COMMANDS = {
    name: Command(name, summary, [Option(*option) for option in options]) for name, summary, options in _core.commands()
}
