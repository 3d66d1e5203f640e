"""Times Pallas kernels beside JAX's interpreter and the built-in matmul: `python benchmarks/pallas.py`."""

import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import podsim
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu
from jax.experimental.pallas.ops.tpu.flash_attention import BlockSizes, flash_attention


def seconds(work: Callable[[], object]) -> float:
    """Of the second call, so that neither side pays for its first imports, nor the interpreter for compiling."""
    work()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def matmul_text(size: int, m: int, n: int, k: int) -> str:
    def kernel(x: Any, y: Any, out: Any) -> None:
        @pl.when(pl.program_id(2) == 0)
        def _() -> None:
            out[...] = jnp.zeros_like(out)

        out[...] += jnp.dot(x[...], y[...], preferred_element_type=jnp.float32)

    call = pl.pallas_call(
        kernel,
        jax.ShapeDtypeStruct((size, size), jnp.float32),
        grid=(pl.cdiv(size, m), pl.cdiv(size, n), pl.cdiv(size, k)),
        in_specs=[
            pl.BlockSpec((m, k), lambda i, j, step: (i, step)),
            pl.BlockSpec((k, n), lambda i, j, step: (step, j)),
        ],
        out_specs=pl.BlockSpec((m, n), lambda i, j, step: (i, j)),
        compiler_params=pltpu.CompilerParams(dimension_semantics=("parallel", "parallel", "arbitrary")),
    )
    return podsim.pallas.lower(call, *[jax.ShapeDtypeStruct((size, size), jnp.bfloat16)] * 2)


def compare_attention(block: int) -> None:
    arrays = [np.random.RandomState(seed).randn(1, 2, 1024, 128).astype(jnp.bfloat16) for seed in range(3)]
    sizes = BlockSizes(block_q=block, block_k_major=block, block_k=block, block_b=1)
    f = partial(flash_attention, causal=True, sm_scale=0.1, block_sizes=sizes)
    text, fill = podsim.pallas.lower(f, *arrays), {f"arg{index}": array for index, array in enumerate(arrays)}
    own = seconds(lambda: podsim.run(text, fill=fill, check="races"))
    with pltpu.force_tpu_interpret_mode(pltpu.InterpretParams(detect_races=True)):
        peer = seconds(lambda: jax.block_until_ready(f(*arrays)))
    print(
        f"Flash attention in blocks of {block}, values and races: {own:.3f} s; interpret mode takes {peer / own:.1f}x"
    )


for block in (128, 512):
    compare_attention(block)
for size in (512, 1024, 2048, 4096, 8192):
    built_in = podsim.run("matmul", m=size, n=size, k=size)
    blocks = re.findall(r"blocks of (\d+) x (\d+) x (\d+)", " ".join(built_in["notes"]))[0]
    text = matmul_text(size, *map(int, blocks))
    ratio = podsim.run(text)["cycles"] / built_in["cycles"]
    took = seconds(partial(podsim.run, text))
    print(f"Matmul of {size} in blocks of {' x '.join(blocks)}: {ratio:.3f}x the built-in's cycles, in {took:.2f} s")
