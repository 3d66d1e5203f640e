"""Runs the Pallas kernels of a JAX function on the simulated cores. JAX is imported only when it is called.

out, reports = podsim.pallas.run(f, x, y)
print(reports)
"""

import tempfile
import threading
from pathlib import Path
from typing import Any, SupportsIndex, overload

from ._call import call_for
from ._core import InputError
from ._options import COMMANDS
from ._result import Result, result_of

__all__ = ["Reports", "lower", "run"]

_TOTALS = ("time_s", "cycles", "flops", "hbm_bytes", "instructions", "energy_j")


class Reports(list[Result]):
    """The report of each kernel, in the order in which they ran.

    A key gives the total of a time or a count. Any other key is that of the first report with a halt, a hang or a
    race, or else of the last report: so ``reports["outcome"]`` is "completed" only if all kernels completed.
    """

    @overload
    def __getitem__(self, key: SupportsIndex) -> Result: ...
    @overload
    def __getitem__(self, key: slice) -> list[Result]: ...
    @overload
    def __getitem__(self, key: str) -> Any: ...
    def __getitem__(self, key: SupportsIndex | slice | str) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if key in _TOTALS:
            return sum(report[key] for report in self)
        troubled = [report for report in self if report["outcome"] != "completed"] or [
            report for report in self if report["races"]
        ]
        return (troubled[0] if troubled else self[-1])[key]

    def __str__(self) -> str:
        return "\n".join(map(str, self))


class _Session:
    """Runs each kernel when JAX reaches it. After one has failed, the rest are skipped."""

    def __init__(self, topology: Any, options: dict[str, Any]) -> None:
        self.topology = topology
        self.options = options
        self.reports = Reports()
        self.error: BaseException | None = None
        self.lock = threading.Lock()

    def has_failed(self) -> bool:
        return self.error is not None or any(report["outcome"] != "completed" for report in self.reports)

    def run_kernel(self, text: str, devices: int, operands: list[Any], results: int) -> list[Any] | None:
        import numpy

        with self.lock, tempfile.TemporaryDirectory() as folder:
            if self.has_failed():
                return None
            files = {f"result{index}": Path(folder, f"{index}.npy") for index in range(results)}
            fill = {f"arg{index}": numpy.atleast_1d(operand) for index, operand in enumerate(operands)}
            keywords = {**self.options, "fill": fill, "save": files, "topology": self.topology if devices > 1 else None}
            try:
                report = result_of(
                    call_for(COMMANDS["run"], (text,), keywords), is_heard=lambda text: "nothing is saved" not in text
                )
            except BaseException as error:
                self.error = error
                return None
            assert isinstance(report, Result)
            self.reports.append(report)
            return None if self.has_failed() else [numpy.load(file) for file in files.values()]


def lower(f: Any, *arrays: Any, machine: str = "v4") -> str:
    """The text that ``podsim run``, ``step`` and ``shard`` read. The arrays may be ``jax.ShapeDtypeStruct``."""
    from . import _jax

    with _jax.as_if_on_tpu(machine):
        return _jax.lowered_for_tpu(f, arrays)


def run(f: Any, *arrays: Any, topology: Any = None, check: Any = "races", **options: Any) -> tuple[Any, Reports]:
    """Calls ``f(*arrays)``, with its Pallas kernels on the simulated cores and all else in JAX on this computer.

    It returns the outputs, or None if a kernel halted or hung, and the kernels' reports. Kernels in a ``shard_map``
    run on the slice ``topology``. The other keywords are those of ``podsim.run``.
    """
    from . import _jax

    for key in {"fill", "save", "expect", "emit", "kernel", "sweep", "repeat"}.intersection(options):
        raise InputError(f"{key} is for one kernel; give podsim.run the text from podsim.pallas.lower")
    session = _Session(topology, {"check": check, **options})
    with _jax.as_if_on_tpu(options.get("machine", "v4")):
        outputs = _jax.call_with_kernels(f, arrays, session.run_kernel)
    if session.error is not None:
        raise session.error
    if not session.reports:
        raise InputError("the function ran no Pallas kernel whose results are used; call it directly")
    return None if session.has_failed() else outputs, session.reports
