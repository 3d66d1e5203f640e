"""Four attempts to mend pages.py, of which one is right. `python mends.py a > mend_a.mlir` lowers the first."""

import sys
from typing import Any

import jax
import jax.numpy as jnp
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

PAGE = (8, 128)

# When each starts the first fetch, and when it fetches ahead in round i, for a length of n.
MENDS: dict[str, Any] = {
    "a": (lambda n: True, lambda i, n: i + 1 < n),
    "b": (lambda n: n > 0, lambda i, n: i < n),
    "c": (lambda n: n > 0, lambda i, n: i + 1 < n),
    "d": (lambda n: n > 1, lambda i, n: i + 1 < n),
}
fetches_first, fetches_ahead = MENDS[sys.argv[1]]


def sum_pages(length: Any, table: Any, cache: Any, total: Any, inbox: Any, arrived: Any) -> None:
    def fetch(i: Any) -> Any:
        return pltpu.make_async_copy(cache.at[table[i]], inbox.at[i % 2], arrived.at[i % 2])

    total[...] = jnp.zeros_like(total)
    pl.when(fetches_first(length[0]))(lambda: fetch(0).start())

    @pl.loop(0, length[0])
    def _(i: Any) -> None:
        pl.when(fetches_ahead(i, length[0]))(lambda: fetch(i + 1).start())
        fetch(i).wait()
        total[...] += inbox[i % 2]


call = pl.pallas_call(
    sum_pages,
    jax.ShapeDtypeStruct(PAGE, jnp.float32),
    in_specs=[pl.BlockSpec(memory_space=space) for space in (pltpu.SMEM, pltpu.SMEM, pl.ANY)],
    scratch_shapes=[pltpu.VMEM((2, *PAGE), jnp.float32), pltpu.SemaphoreType.DMA((2,))],
)

if __name__ == "__main__":
    arrays = jnp.zeros(1, jnp.int32), jnp.zeros(6, jnp.int32), jnp.zeros((4, *PAGE))
    print(jax.jit(call).trace(*arrays).lower(lowering_platforms=("tpu",)).as_text())
