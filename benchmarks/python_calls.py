"""What a Python call adds to the C++ one, and what a second thread gains. The best of several runs each."""

import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import podsim
from podsim import _core


def best(work: Callable[[], object], runs: int) -> float:
    return min(timeit.repeat(work, number=1, repeat=runs))


def simulate(_: int) -> None:
    podsim.collective("all-to-all", topology="4x4x8", bytes="16MiB", model="sim", threads=1)


givens = [(b"pattern", b"all-to-all"), (b"topology", b"4x4x8"), (b"routing", b"spread")]
extensions = _core.Extensions()
whole = best(lambda: podsim.traffic("all-to-all", topology="4x4x8", routing="spread"), 300)
native = best(lambda: _core.perform("traffic", givens, {}, {}, None, [], extensions, None), 300)
print(f"A call on 4x4x8: {whole * 1e3:.2f} ms, of which C++ takes {native * 1e3:.2f} ms")
for threads in (1, 2):
    with ThreadPoolExecutor(threads) as pool:
        print(
            f"Four simulations on {threads} Python threads: {best(lambda: list(pool.map(simulate, range(4))), 3):.2f} s"
        )
