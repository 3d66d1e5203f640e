"""A slice of a machine, with its faults and its routes."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from . import _core
from ._arrays import as_doubles, link_records
from ._call import EXTENSIONS, Call, call_for
from ._core import InputError
from ._functions import answer, docstring_of
from ._options import COMMANDS, Command
from ._result import Result, warn_caller

if TYPE_CHECKING:
    import numpy


class BareSystem:
    """All of a System but its commands, which are made from their tables."""

    _recipe: Call | None  # the options that it was made from; None for one that is handed to a callback

    def __init__(
        self,
        topology: Any,
        machine: Any = None,
        faults: Any = None,
        routing: str | None = None,
        *,
        set: Any = None,
        any_shape: bool = False,
    ) -> None:
        """Each argument takes what the keyword of that name takes in ``podsim.traffic``."""
        keywords = {"topology": topology, "machine": machine, "faults": faults, "routing": routing}
        self._open(call_for(COMMANDS["traffic"], (), {**keywords, "set": set, "any_shape": any_shape}))
        warn_caller(self._core.warnings())

    def _open(self, recipe: Call) -> None:
        # Other names than those of a later call's own texts.
        names = {name: f"slice-{name}" for name in recipe.texts}
        givens = tuple((key, names.get(value, value)) for key, value in recipe.givens)
        self._recipe = replace(recipe, givens=givens, texts={names[name]: text for name, text in recipe.texts.items()})
        self._core = _core.System(*self._recipe.encoded(), EXTENSIONS)

    @classmethod
    def _around(cls, core: _core.System, recipe: Call | None = None) -> Self:
        system = cls.__new__(cls)
        system._core, system._recipe = core, recipe
        return system

    def __getstate__(self) -> Call:
        """Another process makes it again from its options."""
        if self._recipe is None:
            raise InputError("the system that a callback is given cannot be copied; make a System of your own")
        return self._recipe

    def __setstate__(self, recipe: Call) -> None:
        self._recipe = recipe
        self._core = _core.System(*recipe.encoded(), EXTENSIONS)

    def __repr__(self) -> str:
        return f"<podsim.System {self.name}: {len(self.live_chips)} live chips, {self.routing} routing>"

    @property
    def name(self) -> str:
        return self._core.name()

    @property
    def routing(self) -> str:
        return self._core.routing()

    @property
    def chips(self) -> int:
        """Ids run from 0 to this less one, dead chips included."""
        return self._core.chips()

    @property
    def live_chips(self) -> list[int]:
        return self._core.live_chips()

    @property
    def shape(self) -> tuple[int, ...] | None:
        """The sides along x, y and z, if the chips have coordinates."""
        sides = self._core.shape()
        return None if sides is None else tuple(sides)

    @property
    def link_bytes_per_s(self) -> float:
        """The rate of the fastest link."""
        return self._core.link_rate()

    def neighbours(self, chip: int) -> list[int]:
        """One for each of the chip's live links."""
        return self._core.neighbours(chip)

    def coordinates(self, chip: int) -> tuple[int, ...]:
        return tuple(self._core.coordinates(chip))

    def chip_at(self, x: int, y: int = 0, z: int = 0) -> int:
        return self._core.chip_at((x, y, z))

    def route(self, src: int, dst: int) -> list[int]:
        """The chips from src to dst, both included, if the routing has one path for each pair."""
        return self._core.route(src, dst)

    def healthy(self) -> Self:
        """The same without faults."""
        return self._around(self._core.healthy(), self._recipe and self._recipe.without("fault"))

    def link_loads(self, demand: Any) -> "numpy.ndarray[Any, Any]":
        """``src``, ``dst`` and ``bytes`` for each direction of each live link.

        ``demand[a, b]`` is the bytes that chip a sends to chip b.
        """
        return link_records(self._core.link_loads(as_doubles(demand)))

    def _call_on(self, command: Command, call: Call) -> Call:
        """A command that chooses its own slices takes the system's other options instead of the system."""
        if self._recipe is None or command.name not in ("plan", "campaign"):
            keeps_shape = self._recipe and self._recipe.value_of("any-shape") and command.option("any_shape")
            call = call.adding(("any-shape", "true")) if keeps_shape else call
            return replace(call, system=self._core, recipe=self._recipe)

        overruled = {value.partition("=")[0] for key, value in call.givens if key in ("set", "sweep")}
        givens = []
        for key, value in self._recipe.without("topology").givens:
            if command.option(key.replace("-", "_")) is None and key in ("fault", "routing"):
                raise InputError(f"{command.name} takes no {key} from a System; call podsim.{command.name}")
            if key == "set" and value.partition("=")[0] in overruled:
                continue
            if command.option(key.replace("-", "_")) and (key != "routing" or not call.value_of(key)):
                givens.append((key, value))
        return replace(call, givens=(*givens, *call.givens), texts={**self._recipe.texts, **call.texts})


class System(BareSystem):
    """A slice of a machine, with its faults. It keeps its routes, and each command is one of its methods.

    ``System("4x4x8", faults=["link:0-1"]).traffic("tornado")["time_s"]``
    """

    __module__ = "podsim"


def _method_for(command: Command) -> Callable[..., Result | str]:
    def method(self: System, *values: Any, executor: Any = None, parts: int | None = None, **keywords: Any) -> Any:
        call = self._call_on(command, call_for(command, values, keywords))
        return answer(call, executor, parts)

    method.__name__ = command.name
    method.__qualname__ = f"System.{command.name}"
    method.__doc__ = docstring_of(command)
    return method


for _command in COMMANDS.values():
    setattr(System, _command.name, _method_for(_command))
