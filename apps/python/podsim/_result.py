"""What a command returns."""

import html
import inspect
import io
import time
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ._arrays import link_records
from ._call import Call
from ._core import Answer, InputError
from ._options import COMMANDS

if TYPE_CHECKING:
    import numpy
    import pandas

_WRITING_KEYS = ("html", "trace", "journal", "save")
_LONGEST_UNASKED_RERUN_S = 3


class Result(dict[str, Any]):
    """The object of ``--json``. ``print`` gives the report, and a notebook shows the page."""

    __module__ = "podsim"

    def __init__(self, call: Call, answer: Answer, seconds: float) -> None:
        super().__init__(answer.to_dict())
        self._call = call
        self._files = call.without(*_WRITING_KEYS).state_of_files()
        self._answer = answer
        self._seconds = seconds

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, or what another process gets, is the plain dict."""
        return dict, (dict(self),)

    def __str__(self) -> str:
        return self._answer.text()

    def table(self) -> "pandas.DataFrame":
        """The main table, as ``--csv`` prints it."""
        import pandas

        text = self._answer.csv()
        return pandas.read_csv(io.StringIO(text)) if text.strip() else pandas.DataFrame()

    def link_loads(self) -> "numpy.ndarray[Any, Any]":
        """Of ``traffic`` or ``collective``: ``src``, ``dst`` and ``bytes`` for each direction of each link."""
        packed = self._answer.link_loads()
        if packed is None:
            raise InputError("only one run of podsim.traffic or podsim.collective has link loads; ask one of those")
        return link_records(packed)

    def page(self) -> str:
        """The HTML of ``--html``. Without ``detail=True``, pictures of links and timelines run the command again."""
        if not self._lacks_detail():
            return self._answer.html()
        if changed := self._changed_files():
            raise InputError(f"{changed[0]} has changed since this result was made; make the call again")
        return self._call.without(*_WRITING_KEYS).adding(("detail", "true")).make().html()

    def _changed_files(self) -> list[str]:
        now = self._call.state_of_files()
        return sorted(name for name, state in self._files.items() if now.get(name) != state)

    def _lacks_detail(self) -> bool:
        has_detail = COMMANDS[self._call.command].option("detail") is not None
        return has_detail and not any(map(self._call.value_of, ("detail", "html", "sweep", "repeat")))

    def _repr_html_(self) -> str:
        if self._lacks_detail() and (self._seconds > _LONGEST_UNASKED_RERUN_S or self._changed_files()):
            return f"<pre>{html.escape(str(self))}\nFor pictures, call it with detail=True.</pre>"
        frame = 'sandbox="allow-scripts allow-downloads" title="podsim" style="width: 100%; height: 800px; border: 0"'
        return f'<iframe {frame} srcdoc="{html.escape(self.page())}"></iframe>'


def warn_caller(messages: list[str]) -> None:
    """The warnings point at the first line outside this package."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for message in messages:
        warnings.warn(message, stacklevel=level)


def result_of(call: Call, is_heard: Callable[[str], bool] = bool) -> Result | str:
    start = time.perf_counter()
    answer = call.make()
    warn_caller([text for text in answer.warnings() if is_heard(text)])
    return answer.emitted() if call.value_of("emit") else Result(call, answer, time.perf_counter() - start)
