"""A campaign's parts on any executor. Each comes back as its journal, and the command line merges those."""

import os
import tempfile
from concurrent.futures import Executor, as_completed
from dataclasses import replace
from pathlib import Path

from ._call import Call, InputError
from ._result import Result, result_of


def _run_part(call: Call, part: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        journal = Path(folder, "part.jsonl")
        call.adding(("--part", part), ("--journal", str(journal))).make()
        return journal.read_bytes()


def run_in_parts(call: Call, executor: Executor, parts: int) -> Result | str:
    if not hasattr(executor, "submit"):
        raise InputError(f"executor is a concurrent.futures.Executor, such as client.get_executor(), not {executor!r}")
    if not hasattr(parts, "__index__") or parts < 1:
        raise InputError(f"parts is a whole number from 1, not {parts!r}")
    if call.value_of("--part") or call.value_of("--merge"):
        raise InputError("an executor runs all parts and merges them; leave out part and merge")
    kept = call.value_of("--journal")
    for path in filter(None, (kept, call.value_of("--html"))):
        if not os.access(os.path.dirname(path) or ".", os.W_OK):
            raise InputError(f"{path}: cannot write in its folder; choose another place")
    call = call.without("--journal")
    # A worker may stand in another folder.
    absolute = tuple(
        os.path.abspath(word) if word not in call.files and os.path.isfile(word) else word for word in call.positionals
    )
    work = replace(call.without("--emit", "--html"), positionals=absolute)
    with tempfile.TemporaryDirectory() as folder:
        journals = [Path(f"{kept or Path(folder, 'part')}.{index}-of-{parts}") for index in range(parts)]
        done = [("--merge", str(journal)) for journal in journals if journal.exists()]
        # Bad input, and another campaign's journals, are refused before any work is sent.
        (work.adding(*done) if done else work.without("--trials").adding(("--emit", "campaign"))).make()
        futures = {
            executor.submit(_run_part, work, f"{index}/{parts}"): journal
            for index, journal in enumerate(journals)
            if not journal.exists()
        }
        try:
            for future in as_completed(futures):
                partial = futures[future].with_name(futures[future].name + ".partial")
                partial.write_bytes(future.result())
                partial.replace(futures[future])
        finally:
            for future in futures:
                future.cancel()
        return result_of(call.adding(*(("--merge", str(journal)) for journal in journals)))
