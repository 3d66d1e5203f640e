"""What a command returns."""

import html
import io
import json
import os
import shlex
import time
import warnings
from typing import TYPE_CHECKING, Any

from ._call import Call, InputError, Reply

if TYPE_CHECKING:
    import numpy
    import pandas

_DRAWN_FROM_DETAIL = ("topology", "compare", "traffic", "run", "step")
_WRITING_FLAGS = ("--html", "--trace", "--journal")
_LONGEST_UNASKED_RERUN_S = 3


class Result(dict[str, Any]):
    """The object of ``--json``. ``print`` gives the report, and a notebook shows the page."""

    __module__ = "podsim"

    def __init__(self, call: Call, reply: Reply, seconds: float) -> None:
        super().__init__(json.loads(reply.decode(reply.answer.output())))
        self._call = call
        self._files = call.without(*_WRITING_FLAGS).state_of_files()
        self._reply = reply
        self._seconds = seconds

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, or what another process gets, is the plain dict."""
        return dict, (dict(self),)

    def __str__(self) -> str:
        return self._reply.decode(self._reply.answer.text())

    def table(self) -> "pandas.DataFrame":
        """The main table, as ``--csv`` prints it."""
        import pandas

        text = self._reply.decode(self._reply.answer.csv())
        return pandas.read_csv(io.StringIO(text)) if text.strip() else pandas.DataFrame()

    def link_loads(self) -> "numpy.ndarray[Any, Any]":
        """Of ``traffic`` or ``collective``: ``src``, ``dst`` and ``bytes`` for each direction of each link.

        It runs the command again.
        """
        import numpy

        if self._call.command not in ("traffic", "collective"):
            raise InputError(f"{self._call.command} has no link loads; ask podsim.traffic or podsim.collective")
        reply = self._again_with("--emit", "links")
        rows = [line.split(",")[:3] for line in reply.decode(reply.answer.output()).splitlines()[1:]]
        return numpy.array(
            [(int(src), int(dst), float(size)) for src, dst, size in rows],
            dtype=[("src", int), ("dst", int), ("bytes", float)],
        )

    def page(self) -> str:
        """The HTML of ``--html``. Without ``detail=True``, pictures of links and timelines run the command again."""
        reply = self._again_with("--detail", None) if self._lacks_detail() else self._reply
        return reply.decode(reply.answer.html(os.fsencode(shlex.join(["podsim", *self._call.words()]))))

    def _changed_files(self) -> list[str]:
        now = self._call.state_of_files()
        return sorted(name for name, state in self._files.items() if now.get(name) != state)

    def _again_with(self, flag: str, value: str | None) -> Reply:
        if changed := self._changed_files():
            raise InputError(f"{changed[0]} has changed since this result was made; make the call again")
        return self._call.without(*_WRITING_FLAGS).adding((flag, value)).make()

    def _lacks_detail(self) -> bool:
        return self._call.command in _DRAWN_FROM_DETAIL and not {"--detail", "--html"} & dict(self._call.options).keys()

    def _repr_html_(self) -> str:
        if self._lacks_detail() and (self._seconds > _LONGEST_UNASKED_RERUN_S or self._changed_files()):
            return f"<pre>{html.escape(str(self))}\nFor pictures, call it with detail=True.</pre>"
        frame = 'sandbox="allow-scripts allow-downloads" title="podsim" style="width: 100%; height: 800px; border: 0"'
        return f'<iframe {frame} srcdoc="{html.escape(self.page())}"></iframe>'


def result_of(call: Call) -> Result | str:
    start = time.perf_counter()
    reply = call.make()
    for warning in reply.answer.warnings():
        warnings.warn(reply.decode(warning), stacklevel=3)
    if call.value_of("--emit"):
        return reply.decode(reply.answer.output())
    return Result(call, reply, time.perf_counter() - start)
