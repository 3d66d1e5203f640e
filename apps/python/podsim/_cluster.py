"""The parts of a sweep or a campaign on any executor. Each comes back as its journal, and those are merged."""

import os
import tempfile
import uuid
from concurrent.futures import CancelledError, Executor, as_completed
from dataclasses import replace
from pathlib import Path

from ._call import Call
from ._core import InputError
from ._result import Result, result_of

# A part that has no runs, so that all input is checked and nothing else is done.
_EMPTY_PART = f"{2**31 - 2}/{2**31 - 1}"


# The calls that no longer wait for their parts, so that those on this process's threads stop too.
_ABANDONED: set[str] = set()


def _run_part(call: Call, part: str, name: str) -> bytes:
    def poll() -> None:
        if name in _ABANDONED:
            raise CancelledError

    with tempfile.TemporaryDirectory() as folder:
        journal = Path(folder, "part.jsonl")
        call.adding(("part", part), ("journal", str(journal))).make(poll)
        return journal.read_bytes()


def run_in_parts(call: Call, executor: Executor, parts: int) -> Result | str:
    if not hasattr(executor, "submit"):
        raise InputError(f"executor is a concurrent.futures.Executor, such as client.get_executor(), not {executor!r}")
    if not hasattr(parts, "__index__") or parts < 1:
        raise InputError(f"parts is a whole number from 1, not {parts!r}")
    if call.command != "campaign" and not (call.value_of("sweep") or call.value_of("repeat")):
        raise InputError("an executor shares out many runs; add sweep or repeat, or leave it out")
    if call.value_of("part") or call.value_of("merge"):
        raise InputError("an executor runs all parts and merges them; leave out part and merge")
    kept = call.value_of("journal")
    for path in filter(None, (kept, call.value_of("html"))):
        if not os.access(os.path.dirname(path) or ".", os.W_OK):
            raise InputError(f"{path}: cannot write in its folder; choose another place")
    call = call.without("journal")
    work = call.without("emit", "html")
    path = work.value_of("file") or ""
    if call.command == "campaign" and path not in work.texts and os.path.isfile(path):
        # A worker may stand in another folder.
        work = work.without("file").adding(("file", os.path.abspath(path)))
    parts = min(parts, work.adding(("part", _EMPTY_PART)).make().to_dict().get("missing_runs", parts))

    with tempfile.TemporaryDirectory() as folder:
        journals = [Path(f"{kept or Path(folder, 'part')}.{index}-of-{parts}") for index in range(parts)]
        done = [("merge", str(journal)) for journal in journals if journal.exists()]
        if done:
            # The journals of other work are refused before any is sent.
            work.adding(*done).make()
        name = uuid.uuid4().hex
        sent = replace(work, system=None) if work.recipe else work
        futures = {
            executor.submit(_run_part, sent, f"{index}/{parts}", name): journal
            for index, journal in enumerate(journals)
            if not journal.exists()
        }
        try:
            for future in as_completed(futures):
                partial = futures[future].with_name(futures[future].name + ".partial")
                partial.write_bytes(future.result())
                partial.replace(futures[future])
        except BaseException:
            _ABANDONED.add(name)
            for future in futures:
                future.cancel()
            raise
        return result_of(call.adding(*(("merge", str(journal)) for journal in journals)))
